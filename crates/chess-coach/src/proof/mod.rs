//! Proves that lessons can be finished and that diagrams show what they claim.

mod example;
mod exercise;

use std::collections::BTreeMap;

use chess_text::{Locale, Strings};
pub use example::example;

use crate::{
    Analyst, Text, content,
    help::Example,
    lesson::{Heading, Lesson, Role},
};

/// The faults of a lesson's file, a file of diagrams or a stage's heading, told apart by content.
/// The words that it names are those that were built in.
pub fn file(text: &str, analyst: &mut Analyst) -> Vec<String> {
    let is_map = text.lines().find(|line| !line.starts_with("//")).is_some_and(|line| line.starts_with('{'));
    let faults = if is_map {
        content::from_ron(text).map(|examples| self::examples(&examples, analyst))
    } else if text.contains("exercises") {
        content::from_ron(text).map(|it| lesson(&it, analyst))
    } else {
        content::from_ron(text).map(|it| heading(&it))
    };
    faults.unwrap_or_else(|error| vec![error])
}

/// For an author: the first moves that each exercise of a lesson's file accepts, and what its hints play.
pub fn solutions(text: &str, analyst: &mut Analyst) -> Vec<String> {
    let Ok(lesson) = content::from_ron::<Lesson>(text) else { return Vec::new() };
    let played = lesson.exercises.iter().filter(|task| task.exercise.goal.takes_moves());
    played.map(|task| format!("{}: {}", task.id(), exercise::solution(&task.exercise, analyst))).collect()
}

pub fn examples(examples: &BTreeMap<String, Example>, analyst: &mut Analyst) -> Vec<String> {
    let fault = |(name, it)| example(it, analyst).err().map(|fault| format!("{name}: {fault}"));
    examples.iter().filter_map(fault).collect()
}

pub fn heading(heading: &Heading) -> Vec<String> {
    [text_faults("the title", &heading.title, 28), text_faults("the summary", &heading.summary, 32)].concat()
}

pub fn lesson(lesson: &Lesson, analyst: &mut Analyst) -> Vec<String> {
    let mut faults = text_faults("the title", &lesson.title, 28);
    faults.extend(text_faults("the text", &lesson.text, 260));
    let count = lesson.exercises.len();
    let are_games = lesson.exercises.iter().all(|task| task.exercise.goal.opponent().is_some());
    let shape = match lesson.role {
        Role::Lesson => ensure(count >= 3, "there are fewer than three exercises"),
        Role::MiniGame => ensure(count >= 2 && are_games, "a mini-game is two or more games"),
        Role::Final => ensure(count == 1 && are_games, "a stage ends with one game"),
    };
    faults.extend(shape.err());
    for (number, task) in (1..).zip(&lesson.exercises) {
        let mut own = text_faults("the task", &task.text, 130);
        let proof = match lesson.whole_game() {
            // The first opponent must fall to the hints. The later ones are meant to be hard.
            Some(level) if level > chess_ai::Level::MIN => ensure(
                task.exercise.board.position() == Some(&chess_core::Position::new()),
                "a whole game begins from the starting position",
            ),
            _ => exercise::prove(task, analyst),
        };
        own.extend(proof.err());
        faults.extend(own.iter().map(|fault| format!("exercise {number}: {fault}")));
    }
    faults
}

/// The faults of a text that must exist, and have at most this many characters in every language.
fn text_faults(what: &str, text: &Text, most: usize) -> Vec<String> {
    if !Strings::new(Locale::ENGLISH).has(&text.id) {
        return vec![format!("{what} is {}, and English has no such message", text.id)];
    }
    let fault = |locale: Locale| {
        let length = text.get(locale).chars().count();
        (length > most).then(|| format!("{what} has {length} characters in {}, over {most}", locale.code()))
    };
    Locale::all().filter_map(fault).collect()
}

fn ensure(holds: bool, fault: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}
