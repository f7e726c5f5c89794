//! Puzzles: the one on the board, the history kept in `puzzles.ron`, and the import.

mod collection;
mod results;
mod solving;

use std::path::PathBuf;

use bevy::prelude::*;
use chess_coach::puzzle::{Counts, Difficulty, History, Puzzle, rush::Rush};
use chess_store::Versioned;
use serde::{Deserialize, Serialize};

use crate::{
    base::{
        Notice, Screen, Step,
        jobs::Job,
        storage::{Stored, Writer},
    },
    player::today,
};

pub(super) fn plugin(app: &mut App) {
    let history = Stored::<PuzzleHistory>::load(app);
    let systems = (change_history, collection::run_commands, results::time_rush, solving::run_commands);
    app.insert_resource(history)
        .init_resource::<Puzzles>()
        .add_message::<PuzzleCommand>()
        .add_systems(Update, systems.chain().in_set(Step::Command))
        .add_systems(Update, results::note_result.in_set(Step::Follow));
}

#[derive(Clone, Default, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PuzzleHistory(History);

impl Versioned for PuzzleHistory {
    const NAME: &'static str = "puzzles";
    const VERSION: u64 = 2;
    const IS_PERSONAL: bool = true;
}

#[derive(Message, Clone, Debug)]
pub enum PuzzleCommand {
    /// Begins solving puzzles of this theme, or of any.
    Choose(Option<&'static str>),
    /// The same for a theme that may be an imported one.
    ChooseTheme(String),
    /// Begins on the puzzles that are due.
    Repeat,
    /// Begins on the ladder's first unsolved puzzle, or shows the ladder if there is none.
    Ladder,
    /// Begins this step of the ladder.
    Climb(usize),
    Rush,
    /// Shows a puzzle of the last rush, with no clock.
    LookAgain(usize),
    Next,
    /// Opens the puzzle on the analysis board, once its first try is over.
    Analyse,

    /// Sets the rating of somebody who has solved none.
    StartFrom(u16),
    SetDifficulty(Difficulty),
    AddOwn(Vec<Puzzle>),

    Count,
    Import(PathBuf),
    CancelImport,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Of a theme, or of any.
    Rated(Option<String>),
    Repeat,
    /// At this index among the ladder's puzzles.
    Ladder(usize),
    Rush,
    AfterRush,
}

/// The puzzle on the board.
pub struct Current {
    pub puzzle: Puzzle,
    pub mode: Mode,
    /// Whether the first try solved it, once that is over.
    pub first_try: Option<bool>,
    /// What that did to the rating.
    pub change: i32,
}

impl Current {
    pub fn can_be_analysed(&self) -> bool {
        match self.mode {
            Mode::Rush => false,
            Mode::AfterRush => true,
            _ => self.first_try.is_some(),
        }
    }
}

/// The rush that is under way, or else the last one.
pub struct LastRush {
    pub rush: Rush,
    pub best_before: usize,
    /// When the board gives way to the next puzzle or the score, on the clock of real time.
    goes_on_at: Option<f64>,
}

enum Pick {
    Puzzle(Puzzle, Mode),
    Rush(Rush),
    Failed(Notice),
}

#[derive(Resource, Default)]
pub struct Puzzles {
    /// How many there are, once they have been counted.
    pub counts: Option<Counts>,
    pub current: Option<Current>,
    pub last_rush: Option<LastRush>,
    /// The first tries since the player last chose what to solve.
    pub results: Vec<bool>,
    /// The puzzles last shown, the latest last.
    recent: Vec<Puzzle>,
    /// With the screen on which it was asked for.
    picking: Job<(Screen, Pick)>,
    counting: Job<(Counts, Option<Notice>)>,
    importing: Job<Notice>,
}

impl Puzzles {
    /// Drops the puzzle or rush in hand, with no result. It is for when another player takes over.
    pub fn put_away(&mut self) {
        self.current = None;
        self.last_rush = None;
        self.results.clear();
        self.recent.clear();
        self.picking = Job::default();
    }

    /// From 0 to 1, while an import runs.
    pub fn import_progress(&self) -> Option<f32> {
        self.importing.progress()
    }

    pub fn is_picking(&self) -> bool {
        self.picking.is_running()
    }
}

fn change_history(
    mut commands: MessageReader<PuzzleCommand>,
    mut history: ResMut<Stored<PuzzleHistory>>,
    writer: Res<Writer>,
) {
    for command in commands.read().cloned() {
        match command {
            PuzzleCommand::StartFrom(rating) => history.change(&writer, move |it| it.start_from(rating)),
            PuzzleCommand::SetDifficulty(chosen) => history.change(&writer, move |it| it.difficulty = chosen),
            PuzzleCommand::AddOwn(own) if !own.is_empty() => history.change(&writer, move |history| {
                own.iter().for_each(|puzzle| history.add_own(puzzle.clone(), today()));
            }),
            _ => {}
        }
    }
}
