//! The player's openings, kept in `repertoires.ron`: the one on the board, the drill, import and export.

mod drill;
mod editor;
mod transfer;

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_coach::{
    Board, Frame, PlayedLine,
    repertoire::{Aim, Repertoire},
};
use chess_core::{Color, Move, Position};
use chess_store::{Versioned, games::Source, results::Results, terms::side_key};
pub use drill::{DrillBoard, DrillCommand, Phase};
pub use editor::{LineCommand, RepertoireEditor};
use serde::{Deserialize, Serialize};
pub use transfer::Transfers;

use crate::{
    base::{
        Go, Navigation, Notice, Notices, Question, Questions, Screen, Step, Tone,
        profiles::InUse,
        storage::{ProfileChanged, Stored, Writer, forget},
        text::{Strings, say},
    },
    board::{Gesture, Selection},
    game::{Activity, BoardCommand},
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

/// What the player does at the board, by mouse or by keys.
#[derive(SystemParam)]
struct BoardInput<'w, 's> {
    gestures: MessageReader<'w, 's, Gesture>,
    commands: MessageReader<'w, 's, BoardCommand>,
    navigation: Res<'w, Navigation>,
    selection: ResMut<'w, Selection>,
    notices: ResMut<'w, Notices>,
}

impl BoardInput<'_, '_> {
    /// The legal move that was made on this screen, if it takes one, and the other commands. An
    /// illegal one is explained.
    fn read(&mut self, screen: Screen, position: Option<&Position>) -> (Option<Move>, Vec<BoardCommand>) {
        let is_shown = self.navigation.screen() == screen;
        let gestures: Vec<_> = self.gestures.read().copied().filter(|_| is_shown).collect();
        let commands: Vec<_> = self.commands.read().filter(|_| is_shown).cloned().collect();
        let Some(position) = position else { return (None, commands) };
        let mut attempt = None;
        for gesture in gestures {
            if gesture.pressed().is_some() {
                self.notices.clear_refusal();
            }
            if let Some(ply) = self.selection.feed(gesture, &Board::Chess(*position)) {
                attempt = Some(ply.in_position(position).map_err(|refusal| Notice::illegal(&refusal)));
            }
        }
        for command in &commands {
            if let BoardCommand::Typed(text) = command {
                let found = position.parse_move(text);
                attempt = Some(found.map_err(|error| Notice::not_a_move(&error, text, position)));
            }
        }
        (attempt.and_then(|it| it.map_err(|notice| self.notices.show(notice)).ok()), commands)
    }

    /// For when the position changes.
    fn let_go(&mut self) {
        *self.selection = Selection::Empty;
        self.notices.current.take_if(|notice| notice.tone != Tone::Failure);
    }
}

/// The board after so many half-moves of a line.
fn frame_of(line: &PlayedLine, plies: usize) -> Frame {
    match plies.checked_sub(1) {
        Some(last) => Frame::after(&line.positions[last], line.moves[last]),
        None => Frame::still(Board::Chess(line.positions[0])),
    }
}
