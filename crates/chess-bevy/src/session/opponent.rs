//! Who plays which side, and how a save remembers it.

use chess_ai::Level;
use chess_core::{Color, Record};
use serde::{Deserialize, Serialize};

use crate::text::chess::side_key;

/// The app's extension section in saves.
pub const SECTION: &str = "tura";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<(Color, u8)>", into = "Option<(Color, u8)>")]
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
        let side = Color::ALL.into_iter().find(|&side| named == Some(side_key(side)));
        let level = record.extension(SECTION, "level").and_then(|text| text.parse().ok());
        side.map(|side| (side, level.unwrap_or_default())).into()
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

/// From the computer's side and the number of its level.
impl From<Option<(Color, u8)>> for Opponent {
    fn from(computer: Option<(Color, u8)>) -> Opponent {
        computer.map_or(Opponent::Friend, |(side, number)| Opponent::Computer {
            side,
            level: Level::new(number).unwrap_or(Level::MIN),
        })
    }
}

impl From<Opponent> for Option<(Color, u8)> {
    fn from(opponent: Opponent) -> Self {
        opponent.computer_side().zip(opponent.level().map(Level::number))
    }
}
