//! Proves that lessons can be finished and that diagrams show what they claim.

mod example;
mod exercise;

use std::collections::BTreeMap;

use chess_text::{Locale, Strings};
pub use example::example;

use crate::{Analyst, Text, content, help::Example, lesson::Lesson};

/// The faults of a lesson's file, a file of diagrams or a chapter's title, told apart by content.
/// The words that it names are those that were built in.
pub fn file(text: &str, analyst: &mut Analyst) -> Vec<String> {
    let is_map = text.lines().find(|line| !line.starts_with("//")).is_some_and(|line| line.starts_with('{'));
    let faults = if is_map {
        content::from_ron(text).map(|examples| self::examples(&examples, analyst))
    } else if text.contains("exercises") {
        content::from_ron(text).map(|it| lesson(&it, analyst))
    } else {
        content::from_ron(text).map(|title| text_faults("the title", &title, 28))
    };
    faults.unwrap_or_else(|error| vec![error])
}

pub fn examples(examples: &BTreeMap<String, Example>, analyst: &mut Analyst) -> Vec<String> {
    let fault = |(name, it)| example(it, analyst).err().map(|fault| format!("{name}: {fault}"));
    examples.iter().filter_map(fault).collect()
}

pub fn lesson(lesson: &Lesson, analyst: &mut Analyst) -> Vec<String> {
    let mut faults = text_faults("the title", &lesson.title, 28);
    faults.extend(text_faults("the text", &lesson.text, 260));
    faults.extend((lesson.exercises.len() < 3).then(|| "there are fewer than three exercises".to_owned()));
    for (number, task) in (1..).zip(&lesson.exercises) {
        let mut own = text_faults("the task", &task.text, 130);
        own.extend(exercise::prove(&task.exercise, analyst).err());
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
