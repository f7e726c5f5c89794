//! Puzzles: the one on the board, the history kept in `puzzles.ron`, and the import.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use chess_coach::puzzle::{self, Collection, History, Imported, Puzzle};
use chess_store::{Versioned, file_name};
use serde::{Deserialize, Serialize};

use crate::{
    base::{
        Navigation, Notice, Notices, Screen, Step,
        jobs::{Job, Jobs},
        storage::{Folder, Stored, Writer},
        text::{causes, say},
    },
    board::exercise::{ExerciseBoard, ExerciseCommand, ExerciseState},
};

pub(super) fn plugin(app: &mut App) {
    let history = Stored::<PuzzleHistory>::load(app);
    app.insert_resource(history)
        .init_resource::<Puzzles>()
        .add_message::<PuzzleCommand>()
        .add_systems(Update, (run_commands, take_findings).chain().in_set(Step::Command))
        .add_systems(Update, note_result.in_set(Step::Follow));
}

#[derive(Clone, Default, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PuzzleHistory(History);

impl Versioned for PuzzleHistory {
    const IS_PERSONAL: bool = true;
    const NAME: &'static str = "puzzles";
    const VERSION: u64 = 1;
}

#[derive(Message, Clone, Debug)]
pub enum PuzzleCommand {
    /// Begins solving puzzles of this theme, or of any.
    Choose(Option<&'static str>),
    Next,
    Count,
    AddOwn(Vec<Puzzle>),
    Import(PathBuf),
    CancelImport,
}

/// The puzzle on the board.
pub struct Current {
    pub puzzle: Puzzle,
    /// The change of rating, once the first try is over.
    pub change: Option<i32>,
}

#[derive(Resource, Default)]
pub struct Puzzles {
    /// How many there are, once they have been counted.
    pub count: Option<u64>,
    pub theme: Option<&'static str>,
    pub current: Option<Current>,
    /// With the screen on which the puzzle was asked for.
    picking: Job<(Screen, Result<Puzzle, Notice>)>,
    counting: Job<(u64, Option<Notice>)>,
    importing: Job<Notice>,
}

impl Puzzles {
    /// From 0 to 1, while an import runs.
    pub fn import_progress(&self) -> Option<f32> {
        self.importing.progress()
    }

    pub fn is_picking(&self) -> bool {
        self.picking.is_running()
    }
}

/// Days since 1970, by the local calendar.
pub fn today() -> u32 {
    chrono::Local::now().date_naive().to_epoch_days().try_into().unwrap_or(0)
}

fn unreadable(error: &puzzle::Error) -> Notice {
    Notice::failure(say("puzzles-unreadable").nest("cause", causes::puzzles(error)))
}

fn run_commands(
    mut commands: MessageReader<PuzzleCommand>,
    (mut puzzles, mut history): (ResMut<Puzzles>, ResMut<Stored<PuzzleHistory>>),
    (writer, jobs, folder, navigation): (Res<Writer>, Res<Jobs>, Res<Folder>, Res<Navigation>),
    mut notices: ResMut<Notices>,
) {
    for command in commands.read().cloned() {
        let collection = Collection::new(folder.puzzles());
        match command {
            PuzzleCommand::Choose(_) | PuzzleCommand::Next => {
                if let PuzzleCommand::Choose(theme) = command {
                    puzzles.theme = theme;
                }
                let last = puzzles.current.as_ref().map(|current| current.puzzle.id.clone());
                let (history, theme, screen) = (History::clone(&history), puzzles.theme, navigation.screen());
                puzzles.picking = jobs.compute(say("job-puzzles"), move |_| {
                    let picked =
                        collection.pick(&history, theme, last.as_deref(), today(), fastrand::u64(..));
                    let none = Notice::refusal(say("puzzles-none"));
                    (screen, picked.map_err(|error| unreadable(&error)).and_then(|puzzle| puzzle.ok_or(none)))
                });
            }
            PuzzleCommand::Count => {
                puzzles.counting = jobs.compute(say("job-puzzles"), move |_| {
                    (collection.count(), collection.check().err().map(|error| unreadable(&error)))
                });
            }
            PuzzleCommand::AddOwn(own) if own.is_empty() => {}
            PuzzleCommand::AddOwn(own) => history.change(&writer, move |history| {
                own.iter().for_each(|puzzle| history.add_own(puzzle.clone(), today()));
            }),
            PuzzleCommand::Import(file) => {
                notices.current = None;
                puzzles.importing = jobs.start_awaited(say("job-import"), move |work| {
                    let result = collection.import(&file, work.stop(), &|share| {
                        work.report(share);
                    });
                    work.send(import_notice(&file, result));
                });
            }
            PuzzleCommand::CancelImport => puzzles.importing = Job::default(),
        }
    }
}

fn import_notice(file: &Path, result: Result<Imported, puzzle::Error>) -> Notice {
    match result {
        Ok(Imported { puzzles, skipped, first_skipped_line }) => {
            let phrase = if skipped == 0 { say("puzzles-imported") } else { say("puzzles-imported-some") };
            let phrase = phrase.number("count", puzzles).number("skipped", skipped);
            Notice::info(phrase.number("line", first_skipped_line.unwrap_or(0)))
        }
        Err(error) => {
            let phrase = say("puzzles-import-failed").with("file", file_name(file));
            Notice::failure(phrase.nest("cause", causes::puzzles(&error)))
        }
    }
}

fn take_findings(
    (mut puzzles, mut notices, navigation): (ResMut<Puzzles>, ResMut<Notices>, Res<Navigation>),
    (mut exercises, mut commands): (MessageWriter<ExerciseCommand>, MessageWriter<PuzzleCommand>),
) {
    // A player who has gone elsewhere meanwhile is not pulled back.
    match puzzles.picking.poll().filter(|(screen, _)| *screen == navigation.screen()) {
        Some((_, Ok(puzzle))) => {
            exercises.write(ExerciseCommand::Begin(Screen::Puzzle, Box::new(puzzle.exercise())));
            puzzles.current = Some(Current { puzzle, change: None });
            notices.current = None;
        }
        Some((_, Err(notice))) => notices.show(notice),
        None => {}
    }
    if let Some((count, fault)) = puzzles.counting.poll() {
        puzzles.count = Some(count);
        notices.current = fault.or(notices.current.take());
    }
    if let Some(notice) = puzzles.importing.poll() {
        notices.show(notice);
        commands.write(PuzzleCommand::Count);
    }
}

/// A puzzle counts as solved if that is done at the first try, with no hint.
fn note_result(
    (mut puzzles, mut history): (ResMut<Puzzles>, ResMut<Stored<PuzzleHistory>>),
    (board, writer): (Res<ExerciseBoard>, Res<Writer>),
) {
    let is_solved = *board.state() == ExerciseState::Solved;
    let is_over =
        is_solved || board.has_asked_for_hint() || matches!(board.state(), ExerciseState::Refuted(_));
    let open = puzzles
        .current
        .as_mut()
        .filter(|it| it.change.is_none() && is_over && board.owner() == Screen::Puzzle);
    if let Some(current) = open {
        let (before, puzzle) = (history.rating(), current.puzzle.clone());
        history.change(&writer, move |history| history.record(&puzzle, is_solved, today()));
        current.change = Some(i32::from(history.rating()) - i32::from(before));
    }
}
