//! Puzzles: the one on the desk, the history kept in `puzzles.ron`, and the import.

use std::path::PathBuf;

use bevy::prelude::*;
use chess_coach::puzzle::{self, Collection, History, Imported, Puzzle};

use crate::{
    Screen, Step, Waker,
    desk::{Desk, DeskCommand, Standing},
    job::Job,
    notice::{Notice, Notices},
    storage::{DataFolder, Versioned, Writer, file_name},
    text::{causes, say},
};

pub(crate) fn plugin(app: &mut App) {
    let history = History::load(app);
    let collection = Collection::new(app.world().resource::<DataFolder>().0.join("puzzles"));
    app.insert_resource(Training {
        history,
        collection,
        count: None,
        theme: None,
        current: None,
        import: None,
    })
    .add_message::<TrainingCommand>()
    .add_systems(Update, (run_commands, follow_import).in_set(Step::Command))
    .add_systems(Update, (note_result, count.run_if(resource_equals(Screen::Puzzles))).in_set(Step::Follow));
}

impl Versioned for History {
    const NAME: &'static str = "puzzles";
    const VERSION: u64 = 1;
}

#[derive(Message, Clone, Debug)]
pub enum TrainingCommand {
    /// Begins solving puzzles of this theme, or of any.
    Choose(Option<&'static str>),
    Next,
    AddOwn(Vec<Puzzle>),
    Import(PathBuf),
    CancelImport,
}

/// The puzzle on the desk.
pub struct Current {
    pub puzzle: Puzzle,
    /// The change of rating, once the first try is over.
    pub change: Option<i32>,
}

enum News {
    Progress(f32),
    Done(PathBuf, Result<Imported, puzzle::Error>),
}

#[derive(Resource)]
pub struct Training {
    pub history: History,
    /// How many puzzles there are. They are counted when first asked for, and not at launch.
    pub count: Option<u64>,
    pub theme: Option<&'static str>,
    pub current: Option<Current>,
    collection: Collection,
    import: Option<(Job<News>, f32)>,
}

impl Training {
    /// From 0 to 1, while an import runs.
    pub fn import_progress(&self) -> Option<f32> {
        self.import.as_ref().map(|&(_, progress)| progress)
    }

    fn change_history(&mut self, writer: &Writer, change: impl Fn(&mut History) + Send + 'static) {
        change(&mut self.history);
        writer.update(change);
    }

    fn pick(&self) -> Result<Puzzle, Notice> {
        let last = self.current.as_ref().map(|current| &*current.puzzle.id);
        let picked = self.collection.pick(&self.history, self.theme, last, today(), fastrand::u64(..));
        picked.map_err(|error| unreadable(&error))?.ok_or(Notice::info(say("puzzles-none")))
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
    mut commands: MessageReader<TrainingCommand>,
    (mut training, mut notices): (ResMut<Training>, ResMut<Notices>),
    (writer, waker): (Res<Writer>, Res<Waker>),
    mut desk: MessageWriter<DeskCommand>,
) {
    for command in commands.read().cloned() {
        match command {
            TrainingCommand::Choose(_) | TrainingCommand::Next => {
                if let TrainingCommand::Choose(theme) = command {
                    training.theme = theme;
                }
                let picked = training.pick().map(|puzzle| {
                    desk.write(DeskCommand::Begin(Screen::Puzzle, Box::new(puzzle.exercise())));
                    training.current = Some(Current { puzzle, change: None });
                });
                notices.current = picked.err();
            }
            TrainingCommand::AddOwn(puzzles) if puzzles.is_empty() => {}
            TrainingCommand::AddOwn(puzzles) => training.change_history(&writer, move |history| {
                puzzles.iter().for_each(|puzzle| history.add_own(puzzle.clone(), today()));
            }),
            TrainingCommand::Import(file) => {
                let collection = training.collection.clone();
                let job = Job::stream(&waker, move |stop, send| {
                    let result = collection.import(&file, &stop, &|share| send(News::Progress(share)));
                    send(News::Done(file, result));
                });
                (training.import, notices.current) = (Some((job, 0.0)), None);
            }
            TrainingCommand::CancelImport => training.import = None,
        }
    }
}

fn follow_import(mut training: ResMut<Training>, mut notices: ResMut<Notices>) {
    while let Some((job, progress)) = &mut training.import
        && let Some(news) = job.poll()
    {
        match news {
            News::Progress(share) => *progress = share,
            News::Done(file, result) => {
                (training.import, training.count) = (None, None);
                notices.show(match result {
                    Ok(Imported { puzzles, skipped, first_skipped_line }) => {
                        let phrase =
                            if skipped == 0 { say("puzzles-imported") } else { say("puzzles-imported-some") };
                        let phrase = phrase.number("count", puzzles).number("skipped", skipped);
                        Notice::info(phrase.number("line", first_skipped_line.unwrap_or(0)))
                    }
                    Err(error) => {
                        let phrase = say("puzzles-import-failed").with("file", file_name(&file));
                        Notice::failure(phrase.nest("cause", causes::puzzles(&error)))
                    }
                });
            }
        }
    }
}

fn count(mut training: ResMut<Training>, mut notices: ResMut<Notices>) {
    if training.count.is_none() {
        training.count = Some(training.collection.count());
        training.collection.check().err().into_iter().for_each(|error| notices.show(unreadable(&error)));
    }
}

/// A puzzle counts as solved if that is done at the first try, with no hint.
fn note_result(mut training: ResMut<Training>, desk: Res<Desk>, writer: Res<Writer>) {
    let is_solved = *desk.standing() == Standing::Solved;
    let is_over = is_solved || desk.has_asked_for_hint() || matches!(desk.standing(), Standing::Refuted(_));
    let open = training
        .current
        .as_ref()
        .filter(|it| it.change.is_none() && is_over && desk.owner() == Screen::Puzzle);
    let Some(puzzle) = open.map(|current| current.puzzle.clone()) else { return };
    let (before, recorded) = (training.history.rating(), puzzle.clone());
    training.change_history(&writer, move |history| history.record(&recorded, is_solved, today()));
    training.current =
        Some(Current { puzzle, change: Some(i32::from(training.history.rating()) - i32::from(before)) });
}
