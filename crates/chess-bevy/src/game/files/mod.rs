//! Saving and opening the game and the analysis.

mod collection_game;
mod reading;
mod saving;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_core::Record;
use chess_store::{
    SeenFile,
    game_setup::Opponent,
    games::{Change, Format, GameDetails, RecordId, Snapshot, Source},
};
pub use collection_game::{CollectionGame, CollectionGameChanged};
pub use reading::{Listing, ManyGames, Readable, is_packed};

use super::Activity;
use crate::{
    base::{
        Notice, Notices, Step,
        storage::{Folder, ProfileChanged, Writer},
        text::{causes, say},
    },
    game::{analysis::Analysis, session::Session},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .init_resource::<FileNames>()
        .add_message::<FileCommand>()
        .add_message::<RecordChanged>()
        .add_message::<CollectionGameChanged>()
        .add_message::<ManyGames>()
        .add_message::<SaveAs>()
        .add_systems(ProfileChanged, resume)
        .add_systems(Update, reading::take_events.in_set(Step::Command))
        .add_systems(
            Update,
            (
                saving::autosave_changes,
                collection_game::save_changes,
                saving::write_files,
                reading::read_files,
                forget_names,
            )
                .chain()
                .in_set(Step::Follow),
        );
    resume(app.world_mut());
}

#[derive(Message, Clone, Debug)]
pub enum FileCommand {
    /// Opens a source's game, or lists them if it has several. The opponent replaces the saved one.
    Open(Source, Option<Opponent>),
    /// Opens this row of the [`Listing`].
    Pick(usize),
    StopReading,
    /// Writes the record on the board. It asks first if that would lose something in the file.
    Write(PathBuf, Format),
    /// Writes it without asking.
    Replace(PathBuf, Format),
}

/// Asks the player where to save the record on the board.
#[derive(Message, Clone, Copy, Debug)]
pub struct SaveAs;

/// Every change to the game or the analysis sends one.
#[derive(Message, Clone)]
pub struct RecordChanged(pub Snapshot);

/// The files that the open records have been written to.
#[derive(Resource, Default)]
struct FileNames {
    in_my_games: HashMap<RecordId, PathBuf>,
    saved_as: HashMap<RecordId, PathBuf>,
}

/// The game and the analysis, as files see them.
#[derive(SystemParam)]
pub struct OpenRecords<'w> {
    session: Res<'w, Session>,
    analysis: Res<'w, Analysis>,
    activity: Res<'w, Activity>,
    names: Res<'w, FileNames>,
}

impl OpenRecords<'_> {
    /// Notes that are being made on the game belong to the game.
    fn is_analysis_in_front(&self) -> bool {
        self.analysis.own_id().is_some()
            && (*self.activity == Activity::Analysing || self.session.is_placeholder())
    }

    /// The record on the board, and the file from which it was read.
    fn in_front(&self) -> (RecordId, Option<&SeenFile>) {
        match self.analysis.own_id().filter(|_| self.is_analysis_in_front()) {
            Some(id) => (id, self.analysis.file()),
            None => (self.session.id(), self.session.file()),
        }
    }

    pub fn record_to_save(&self) -> Record {
        if self.is_analysis_in_front() {
            self.analysis.record().clone()
        } else {
            self.session.record_to_save()
        }
    }

    /// The file that Save writes.
    pub fn save_path(&self) -> Option<PathBuf> {
        let (id, opened) = self.in_front();
        self.names.saved_as.get(&id).or(opened.map(|file| &file.path)).cloned()
    }

    /// Whether this file of My games is the game's.
    pub fn is_game(&self, file: &Path) -> bool {
        self.is_in(self.session.id(), file)
    }

    pub fn is_analysis(&self, file: &Path) -> bool {
        self.analysis.own_id().is_some_and(|id| self.is_in(id, file))
    }

    fn is_in(&self, id: RecordId, file: &Path) -> bool {
        self.names.in_my_games.get(&id).is_some_and(|own| own == file)
    }
}

fn forget_names(mut names: ResMut<FileNames>, session: Res<Session>, analysis: Res<Analysis>) {
    let is_open = |id: &RecordId, _: &mut PathBuf| *id == session.id() || Some(*id) == analysis.own_id();
    names.in_my_games.retain(is_open);
    names.saved_as.retain(is_open);
}

/// Waits until the game and all else has been written, or tried again.
pub fn write_everything(session: &Session, writer: &Writer) {
    if session.is_clock_running() {
        saving::autosave(writer, session.snapshot(Change::Play));
    }
    writer.barrier()();
}

/// Brings back what the profile had open when it was last in use.
fn resume(world: &mut World) {
    world.resource_mut::<Session>().resume(Session::default());
    world.resource_mut::<Analysis>().replace_with(Analysis::default());
    let folder = world.resource::<Folder>().clone();
    let latest = folder.read_autosave().unwrap_or_else(|cause| {
        let phrase = say("autosave-unreadable").nest("cause", causes::unreadable(&cause));
        world.resource_mut::<Notices>().show(Notice::failure(phrase));
        None
    });
    let waiting = latest.as_ref().and_then(|record| chess_store::games::waiting_game(record, &folder));
    for mut record in waiting.into_iter().chain(latest) {
        GameDetails::change(&mut record, |details| details.waiting_game = None);
        let id = RecordId::fresh();
        if GameDetails::of(&record).is_analysis {
            world.resource_mut::<Analysis>().replace_with(Analysis::own(id, record.clone().into()));
        } else {
            world.resource_mut::<Session>().resume(Session::open(id, record.clone().into()));
        }
        world.resource::<Writer>().run(move |disk| {
            let file = disk.autosaver.resume(id, &record);
            disk.report(saving::note_filed(id, file));
        });
    }
}
