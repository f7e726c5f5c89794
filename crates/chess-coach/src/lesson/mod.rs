//! The course, and the judging of its exercises.

mod attempt;
mod correction;
mod exercise;
mod judge;
pub(crate) mod mate;
mod picture;
mod plan;
mod question;
mod rival;
pub(crate) mod route;
mod stars;
mod vocabulary;
pub mod writing;

use std::{ops::Range, sync::LazyLock};

pub use attempt::{Attempt, Fault, Mistake, Turn, Verdict};
use chess_ai::Level;
pub use correction::Correction;
pub use exercise::{Escape, Exercise, Goal};
use include_dir::{Dir, include_dir};
pub(crate) use judge::{DECISIVE, ENDGAME_NODES};
pub use picture::{Cell, Picture};
pub use plan::Plan;
pub use question::{Answer, Objection, Question};
use serde::Deserialize;
pub use stars::{Blemish, MOST_STARS, Shortfall, Tally};
pub use vocabulary::{Term, Vocabulary};

use crate::{Text, content};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/lessons");

#[derive(Debug)]
pub struct Stage {
    pub heading: Heading,
    pub lessons: Vec<Lesson>,
    /// The indices of its lessons in the whole course.
    pub span: Range<usize>,
}

/// `stage.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Heading {
    pub title: Text,
    pub summary: Text,
    pub picture: Picture,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// What links call it.
    pub id: String,
    #[serde(default)]
    pub role: Role,
    pub title: Text,
    pub text: Text,
    pub picture: Picture,
    /// The diagram in whose section of the help there is more.
    #[serde(default)]
    pub help: Option<String>,
    #[serde(default)]
    pub teaches: Vec<Term>,
    pub exercises: Vec<Task>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Role {
    #[default]
    Lesson,
    /// Its exercises are rounds against the computer.
    MiniGame,
    /// The one game that closes a stage.
    Final,
}

/// An exercise and its words.
#[derive(Debug, Deserialize)]
#[serde(try_from = "exercise::Written")]
pub struct Task {
    pub exercise: Exercise,
    pub text: Text,
    /// The most moves for three stars, where moves count.
    pub par: Option<usize>,
}

impl Task {
    /// What saved progress calls it, wherever in the course it stands.
    pub fn id(&self) -> &str {
        self.text.id.strip_prefix("course-").unwrap_or(&self.text.id)
    }
}

impl Lesson {
    /// Who is played, in a mini-game or a stage's last game.
    pub fn opponent(&self) -> Option<Level> {
        self.exercises.first()?.exercise.goal.opponent()
    }

    /// The opponent, if this is a stage's whole game of chess, which is played as any other game is.
    pub fn whole_game(&self) -> Option<Level> {
        match (self.role, &self.exercises.first()?.exercise.goal) {
            (Role::Final, &Goal::Game(level)) => Level::new(level),
            _ => None,
        }
    }
}

pub fn stages() -> &'static [Stage] {
    static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        let mut folders: Vec<_> = FILES.dirs().collect();
        folders.sort_by_key(|folder| folder.path());
        let mut stages: Vec<Stage> = Vec::new();
        for folder in folders {
            stages.push(stage(folder, stages.last().map_or(0, |stage| stage.span.end)));
        }
        stages
    });
    &STAGES
}

/// Every lesson and game, in the order of the course.
pub fn lessons() -> impl Iterator<Item = &'static Lesson> + Clone {
    stages().iter().flat_map(|stage| &stage.lessons)
}

/// The index of the stage that holds the lesson with this index.
pub fn stage_of(lesson: usize) -> usize {
    stages().iter().position(|stage| stage.span.contains(&lesson)).unwrap_or_default()
}

fn stage(folder: &Dir<'static>, first: usize) -> Stage {
    let files = content::files_of(folder, "ron").into_iter();
    let (headings, lessons): (Vec<_>, Vec<_>) = files.partition(|file| file.path().ends_with("stage.ron"));
    let heading = headings.first().unwrap_or_else(|| panic!("{} has no stage.ron", folder.path().display()));
    Stage {
        heading: content::embedded(heading),
        span: first..first + lessons.len(),
        lessons: lessons.into_iter().map(content::embedded).collect(),
    }
}
