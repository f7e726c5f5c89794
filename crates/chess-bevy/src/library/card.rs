//! What the list of games knows about each.

use chess_core::{Position, Record};
use serde::{Deserialize, Serialize};

use crate::{
    opening::Opening,
    session::{Aids, fingerprint},
    storage::{IMPORTED, Summary},
    terms::SECTION,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Card {
    pub summary: Summary,
    /// Where the main line ends.
    pub position: Position,
    /// The code and the English name.
    opening: Option<(String, String)>,
    pub is_aided: bool,
    pub is_imported: bool,
    pub fingerprint: u64,
}

impl Card {
    pub fn of(record: &Record) -> Card {
        Card {
            summary: Summary::of(record),
            position: record.end().position(),
            opening: Opening::of(record).map(|opening| (opening.eco.to_owned(), opening.english.to_owned())),
            is_aided: Aids::of(record) != Aids::default(),
            is_imported: record.extension(SECTION, IMPORTED).is_some(),
            fingerprint: fingerprint(record),
        }
    }

    pub fn opening(&self) -> Option<Opening<'_>> {
        self.opening.as_ref().map(|(eco, english)| Opening { eco, english })
    }
}
