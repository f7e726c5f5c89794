//! Proves that lessons can be finished and that diagrams show what they claim.

mod example;
mod exercise;

use std::collections::BTreeMap;

pub use example::example;

use crate::{
    Analyst, Text,
    content::{self, LANGUAGES},
    help::Example,
    lesson::Lesson,
};

/// The faults of a lesson's file, a file of diagrams or a chapter's title, told apart by content.
pub fn file(text: &str, analyst: &mut Analyst) -> Vec<String> {
    let is_map = text.lines().find(|line| !line.starts_with("//")).is_some_and(|line| line.starts_with('{'));
    let faults = if is_map {
        content::from_ron(text).map(|examples| self::examples(&examples, analyst))
    } else if text.contains("exercises") {
        content::from_ron(text).map(|it| lesson(&it, analyst))
    } else {
        content::from_ron(text).map(|title| too_long("the title", &title, 28).collect())
    };
    faults.unwrap_or_else(|error| vec![error])
}

pub fn examples(examples: &BTreeMap<String, Example>, analyst: &mut Analyst) -> Vec<String> {
    let fault = |(name, it)| example(it, analyst).err().map(|fault| format!("{name}: {fault}"));
    examples.iter().filter_map(fault).collect()
}

pub fn lesson(lesson: &Lesson, analyst: &mut Analyst) -> Vec<String> {
    let mut faults: Vec<_> =
        too_long("the title", &lesson.title, 28).chain(too_long("the text", &lesson.text, 260)).collect();
    faults.extend((lesson.exercises.len() < 3).then(|| "there are fewer than three exercises".to_owned()));
    for (number, task) in (1..).zip(&lesson.exercises) {
        let own = too_long("the task", &task.text, 130).chain(exercise::prove(&task.exercise, analyst).err());
        faults.extend(own.map(|fault| format!("exercise {number}: {fault}")));
    }
    faults
}

fn too_long(what: &'static str, text: &Text, most: usize) -> impl Iterator<Item = String> {
    LANGUAGES.into_iter().filter_map(move |language| {
        let length = text.get(language).chars().count();
        (!(1..=most).contains(&length))
            .then(|| format!("{what} has {length} characters in {language:?}, not 1 to {most}"))
    })
}

fn ensure(holds: bool, fault: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}
