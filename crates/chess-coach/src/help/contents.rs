//! The groups of the contents, and the order of the pages in them.

use chess_text::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    FirstSteps,
    Skill,
    Program,
    Reference,
}

pub(super) const GLOSSARY: &str = "glossary";

const CONTENTS: [(Group, &[&str]); 4] = [
    (Group::FirstSteps, &["playing", "board", "pieces", "check", "special-moves", "endings", GLOSSARY]),
    (Group::Program, &["improving", "repertoires", "records", "saving", "network", "settings", "keys"]),
    (Group::Skill, &["tactics", "combinations", "strategy", "openings", "endgames"]),
    (Group::Reference, &["notation", "clocks", "classics", "history", "computer"]),
];

impl Group {
    pub fn title(self) -> Phrase {
        match self {
            Group::FirstSteps => say("help-first-steps"),
            Group::Skill => say("help-skill"),
            Group::Program => say("help-program"),
            Group::Reference => say("help-reference"),
        }
    }
}

/// A page's position in the contents, and its group. One that is not listed comes last.
pub(super) fn entry(page: &str) -> (usize, Group) {
    let listed = CONTENTS.iter().flat_map(|&(group, pages)| pages.iter().map(move |&name| (group, name)));
    let found = listed.enumerate().find(|&(_, (_, name))| name == page);
    found.map_or((usize::MAX, Group::Reference), |(position, (group, _))| (position, group))
}
