//! Format version 1. Released files must keep opening: change this only by adding a version.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{MapAccess, Visitor},
};

use crate::{game::Termination, record::Extensions};

pub(super) const VERSION: u64 = 1;
pub(super) const CHESS960: &str = "chess960";

/// The endings that a save names, by [`Termination::code`].
pub(super) const ENDINGS: [Termination; 10] = [
    Termination::Checkmate,
    Termination::Resignation,
    Termination::Timeout,
    Termination::Stalemate,
    Termination::InsufficientMaterial,
    Termination::FivefoldRepetition,
    Termination::SeventyFiveMoves,
    Termination::ThreefoldRepetition,
    Termination::FiftyMoves,
    Termination::Agreement,
];

// A misspelt field is refused, because skipping it would lose what it holds.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save {
    pub(super) version: u64,
    #[serde(default)]
    pub(super) tags: Tags,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) variant: String,
    pub(super) start: String,
    /// Rows such as `1. e4 e5`. The numbers are for the reader's eye.
    pub(super) moves: Vec<String>,
    pub(super) result: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) ending: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) variations: Vec<Variation>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) notes: Vec<Note>,
    #[serde(default, skip_serializing_if = "Extensions::is_empty")]
    pub(super) extensions: Extensions,
}

/// Lines are numbered: 0 is the main line, and the variations follow from 1 in the order listed.
/// That keeps the file flat however deep they nest.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Variation {
    /// The earlier line that it branches from.
    pub(super) line: usize,
    /// The half-move of that line, from 1, that it replaces.
    pub(super) ply: usize,
    pub(super) moves: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Note {
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) line: usize,
    /// The half-move of that line, from 1; 0 on the main line is the start of the game.
    pub(super) ply: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) before: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) marks: Vec<u8>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) comment: String,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

/// A map that keeps its order and any repeated name.
#[derive(Default)]
pub(super) struct Tags(pub(super) Vec<(String, String)>);

impl Serialize for Tags {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl<'de> Deserialize<'de> for Tags {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tags, D::Error> {
        deserializer.deserialize_map(Tags::default())
    }
}

impl<'de> Visitor<'de> for Tags {
    type Value = Tags;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map of tag names to values")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Tags, A::Error> {
        while let Some(tag) = map.next_entry()? {
            self.0.push(tag);
        }
        Ok(self)
    }
}
