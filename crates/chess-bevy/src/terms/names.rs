//! The names that the people at this computer gave themselves.

use chess_core::{Color, Record};

use super::SECTION;

/// By side. Unlike the `White` and `Black` tags, these never hold a stand-in such as "Player", or
/// the name of someone whose game was only imported.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names([Option<String>; 2]);

const KEYS: [&str; 2] = ["white-name", "black-name"];

impl Names {
    pub const MAX_CHARS: usize = 40;

    /// White's and Black's as typed. A blank one is no name.
    pub fn new(typed: [&str; 2]) -> Names {
        Names(typed.map(|name| {
            let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
            let name: String = name.chars().filter(|c| !c.is_control()).take(Names::MAX_CHARS).collect();
            (!name.is_empty()).then_some(name)
        }))
    }

    pub fn of(record: &Record) -> Names {
        Names::new(KEYS.map(|key| record.extension(SECTION, key).unwrap_or_default()))
    }

    pub fn get(&self, side: Color) -> Option<&str> {
        self.0[side.index()].as_deref()
    }

    pub(crate) fn write_to(&self, record: &mut Record) {
        for side in Color::ALL {
            record.set_extension(SECTION, KEYS[side.index()], self.get(side));
        }
    }
}
