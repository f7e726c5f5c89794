//! The player's openings, kept in `repertoires.ron`: the one on the board, the drill, import and export.

mod drill;
mod editor;
mod input;
mod transfer;

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_coach::{
    Board, Frame, PlayedLine,
    repertoire::{Aim, Repertoire},
};
use chess_core::Color;
use chess_store::{Versioned, games::Source, results::Results};
use chess_text::side_key;
pub use drill::{DrillBoard, DrillCommand, Phase};
pub use editor::{LineCommand, RepertoireEditor};
use serde::{Deserialize, Serialize};
pub use transfer::Transfers;

use crate::{
    base::{
        Go, Question, Questions, Screen, Step,
        profiles::InUse,
        storage::{ProfileChanged, Stored, Writer, forget},
        text::{Strings, say},
    },
    game::Activity,
};

/// The opponents of a player who has no rating yet.
const USUAL_RATING: u16 = 1400;

pub(super) fn plugin(app: &mut App) {
    let repertoires = Stored::<Repertoires>::load(app);
    Activity::Preparing.follow(app, Screen::Repertoire);
    Activity::Preparing.follow(app, Screen::Drill);
    let apply = (run_commands, transfer::run_commands, editor::run_commands, drill::run_commands);
    app.insert_resource(repertoires)
        .init_resource::<RepertoireEditor>()
        .init_resource::<DrillBoard>()
        .init_resource::<Transfers>()
        .add_message::<RepertoireCommand>()
        .add_message::<LineCommand>()
        .add_message::<DrillCommand>()
        .add_systems(ProfileChanged, (forget::<RepertoireEditor>, forget::<DrillBoard>))
        .add_systems(Update, apply.chain().in_set(Step::Apply))
        .add_systems(
            Update,
            (
                (editor::show, editor::consult_model).run_if(in_state(Screen::Repertoire)),
                drill::show.run_if(in_state(Screen::Drill)),
            )
                .in_set(Step::Show),
        );
}

#[derive(Clone, Default, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Repertoires(Vec<Repertoire>);

impl Versioned for Repertoires {
    const NAME: &'static str = "repertoires";
    const VERSION: u64 = 1;
    const IS_PERSONAL: bool = true;
}

impl Repertoires {
    pub fn with_id(&self, id: u32) -> Option<&Repertoire> {
        self.iter().find(|repertoire| repertoire.id == id)
    }

    /// The moves that are due in all of them.
    pub fn due(&self, today: u32) -> usize {
        self.iter().map(|repertoire| repertoire.due(today)).sum()
    }

    pub fn were_drilled(&self, today: u32) -> bool {
        self.iter().any(|repertoire| repertoire.was_drilled(today))
    }
}

/// A number is a repertoire's id.
#[derive(Message, Clone, Debug)]
pub enum RepertoireCommand {
    New(Color),
    Rename(u32, String),
    SetSide(u32, Color),
    SetAim(u32, Aim),
    AskToDelete(u32),
    Delete(u32),
    /// Into this one. Else it makes a new one, unless there is one of the same name and side.
    Import(Source, Option<u32>),
    CancelImport,
    Export(u32, PathBuf),
}

/// The repertoires, to be changed.
#[derive(SystemParam)]
struct RepertoireStore<'w> {
    all: ResMut<'w, Stored<Repertoires>>,
    writer: Res<'w, Writer>,
    results: Res<'w, Stored<Results>>,
    in_use: InUse<'w>,
}

impl RepertoireStore<'_> {
    fn blank(&self, name: &str, side: Color) -> Repertoire {
        let rating = self.results.totals_of(self.in_use.profile()).ratings().last().copied();
        Repertoire::new(fastrand::u32(1..), name, side, Aim::at(rating.unwrap_or(USUAL_RATING)))
    }

    fn add(&mut self, new: Repertoire) {
        self.all.change(&self.writer, move |all| {
            all.retain(|it| it.id != new.id);
            all.push(new.clone());
        });
    }

    fn edit(&mut self, id: u32, change: impl Fn(&mut Repertoire) + Send + 'static) {
        self.all.change(&self.writer, move |all| all.iter_mut().filter(|it| it.id == id).for_each(&change));
    }
}

fn run_commands(
    mut commands: MessageReader<RepertoireCommand>,
    mut store: RepertoireStore,
    (strings, mut questions): (Res<Strings>, ResMut<Questions>),
    (mut lines, mut go): (MessageWriter<LineCommand>, MessageWriter<Go>),
) {
    for command in commands.read().cloned() {
        match command {
            RepertoireCommand::New(side) => {
                let stem = strings.get(&say("repertoire-new-name").with("side", side_key(side)));
                let mut names = std::iter::once(stem.clone()).chain((2..).map(|it| format!("{stem} {it}")));
                let name = names.find(|name| store.all.iter().all(|it| it.name() != name));
                let new = store.blank(&name.unwrap_or_default(), side);
                lines.write(LineCommand::Open(new.id, Vec::new()));
                store.add(new);
            }
            RepertoireCommand::Rename(id, name) => store.edit(id, move |it| it.rename(&name)),
            RepertoireCommand::SetSide(id, side) => store.edit(id, move |it| it.set_side(side)),
            RepertoireCommand::SetAim(id, aim) => store.edit(id, move |it| it.aim = aim),
            RepertoireCommand::AskToDelete(id) => {
                let Some(name) = store.all.with_id(id).map(Repertoire::name) else { continue };
                let question = Question::new(say("repertoire-delete-question").with("name", name));
                questions.ask(question.choice(say("library-delete"), RepertoireCommand::Delete(id)));
            }
            RepertoireCommand::Delete(id) => {
                store.all.change(&store.writer, move |all| all.retain(|it| it.id != id));
                go.write(Go::Forget(Screen::Repertoire));
            }
            _ => {}
        }
    }
}

/// The board after so many half-moves of a line.
fn frame_of(line: &PlayedLine, plies: usize) -> Frame {
    match plies.checked_sub(1) {
        Some(last) => Frame::after(&line.positions[last], line.moves[last]),
        None => Frame::still(Board::Chess(line.positions[0])),
    }
}
