//! The course, and the judging of its exercises.

mod attempt;
mod correction;
mod exercise;
mod judge;
pub(crate) mod mate;
mod question;
mod route;
pub mod writing;

use std::sync::LazyLock;

pub use attempt::{Attempt, Fault, Mistake, Turn, Verdict};
pub use correction::Correction;
pub use exercise::{Escape, Exercise, Goal};
use include_dir::{Dir, include_dir};
pub(crate) use judge::{DECISIVE, ENDGAME_NODES};
pub use question::{Answer, Objection, Question};
use serde::Deserialize;

use crate::{Text, content};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/lessons");

#[derive(Debug)]
pub struct Chapter {
    pub title: Text,
    pub lessons: Vec<Lesson>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// What saved progress calls it.
    pub id: String,
    pub title: Text,
    pub text: Text,
    /// The diagram in whose section of the help there is more.
    #[serde(default)]
    pub help: Option<String>,
    pub exercises: Vec<Task>,
}

/// An exercise and its words.
#[derive(Debug, Deserialize)]
#[serde(try_from = "exercise::Written")]
pub struct Task {
    pub exercise: Exercise,
    pub text: Text,
}

pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        let mut folders: Vec<_> = FILES.dirs().collect();
        folders.sort_by_key(|folder| folder.path());
        folders.into_iter().map(chapter).collect()
    });
    &CHAPTERS
}

/// Every lesson, in the order of the course.
pub fn lessons() -> impl Iterator<Item = &'static Lesson> + Clone {
    chapters().iter().flat_map(|chapter| &chapter.lessons)
}

fn chapter(folder: &Dir<'static>) -> Chapter {
    let files = content::files_of(folder, "ron").into_iter();
    let (titles, lessons): (Vec<_>, Vec<_>) = files.partition(|file| file.path().ends_with("chapter.ron"));
    let title = titles.first().unwrap_or_else(|| panic!("{} has no chapter.ron", folder.path().display()));
    Chapter { title: content::embedded(title), lessons: lessons.into_iter().map(content::embedded).collect() }
}
