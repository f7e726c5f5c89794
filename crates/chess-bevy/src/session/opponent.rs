//! Who plays which side, and how a save remembers it.

use chess_ai::Level;
use chess_core::{Color, Record};

use crate::text::chess::side_key;

/// The app's extension section in saves.
pub const SECTION: &str = "tura";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Two people share the board.
    Friend,
    Computer {
        side: Color,
        level: Level,
    },
}

impl Opponent {
    /// The opponent that a save names. Any other game is between two people.
    pub fn of(record: &Record) -> Opponent {
        let named = record.extension(SECTION, "computer");
        let Some(side) = Color::ALL.into_iter().find(|&side| named == Some(side_key(side))) else {
            return Opponent::Friend;
        };
        let level = record.extension(SECTION, "level").and_then(|text| Level::new(text.parse().ok()?));
        Opponent::Computer { side, level: level.unwrap_or(Level::MIN) }
    }

    pub(super) fn write_to(self, record: &mut Record) {
        let level = self.level().map(|level| level.number().to_string());
        record.set_extension(SECTION, "computer", self.computer_side().map(side_key));
        record.set_extension(SECTION, "level", level.as_deref());
    }

    pub fn computer_side(self) -> Option<Color> {
        match self {
            Opponent::Friend => None,
            Opponent::Computer { side, .. } => Some(side),
        }
    }

    /// The side of the person who plays the computer.
    pub fn person_side(self) -> Option<Color> {
        self.computer_side().map(|side| !side)
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Opponent::Friend => None,
            Opponent::Computer { level, .. } => Some(level),
        }
    }
}
