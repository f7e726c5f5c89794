//! Whether the player is playing or analysing, and the commands that mean something in both.

use bevy::prelude::*;
use chess_core::Record;
use chess_store::{SeenFile, game_setup::Opponent, games::GameDetails};

use crate::{
    base::Screen,
    game::{analysis::EditCommand, session::GameCommand},
};

/// The screens say which it is.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    Playing,
    Analysing,
    /// At a repertoire, which takes the board's commands itself. The game waits.
    Preparing,
    /// The clock stands and the computer waits.
    #[default]
    Away,
}

impl Activity {
    /// Has the player do this for as long as the screen is shown.
    pub fn follow(self, app: &mut App, screen: Screen) {
        app.add_systems(OnEnter(screen), move |mut activity: ResMut<Activity>| *activity = self)
            .add_systems(OnExit(screen), |mut activity: ResMut<Activity>| *activity = Activity::Away);
    }
}

/// What keys and buttons ask of whichever record is on the board.
#[derive(Message, Clone, Debug)]
pub enum BoardCommand {
    Typed(String),
    Seek(Seek),
    Flip,
    Undo,
    Redo,
}

/// Which position of a record to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Start,
    Back,
    Forward,
    End,
    /// The position after this many half-moves of the main line.
    Ply(usize),
}

/// A record that was read.
#[derive(Clone, Debug)]
pub struct Opened {
    pub record: Record,
    /// The file that Save may write.
    pub file: Option<SeenFile>,
    /// An opponent in place of the one that the record names.
    pub opponent: Option<Opponent>,
}

impl From<Record> for Opened {
    fn from(record: Record) -> Opened {
        Opened { record, file: None, opponent: None }
    }
}

/// Opens an analysis on the analysis board, and anything else as a game.
#[derive(Message, Clone, Debug)]
pub struct OpenRecord(pub Box<Opened>);

pub(super) fn route(
    (mut commands, mut opened): (MessageReader<BoardCommand>, MessageReader<OpenRecord>),
    activity: Res<Activity>,
    (mut game, mut edits): (MessageWriter<GameCommand>, MessageWriter<EditCommand>),
) {
    for command in commands.read().filter(|_| *activity != Activity::Preparing).cloned() {
        if *activity == Activity::Analysing {
            edits.write(match command {
                BoardCommand::Typed(text) => EditCommand::Typed(text),
                BoardCommand::Seek(seek) => EditCommand::Seek(seek),
                BoardCommand::Flip => EditCommand::Flip,
                BoardCommand::Undo => EditCommand::Undo,
                BoardCommand::Redo => EditCommand::Redo,
            });
        } else {
            game.write(match command {
                BoardCommand::Typed(text) => GameCommand::Typed(text),
                BoardCommand::Seek(seek) => GameCommand::Seek(seek),
                BoardCommand::Flip => GameCommand::Flip,
                BoardCommand::Undo => GameCommand::Undo,
                BoardCommand::Redo => GameCommand::Redo,
            });
        }
    }
    for OpenRecord(opened) in opened.read().cloned() {
        if GameDetails::of(&opened.record).is_analysis && opened.opponent.is_none() {
            edits.write(EditCommand::Open(opened));
        } else {
            game.write(GameCommand::Open(opened));
        }
    }
}
