//! Who plays which side, and how a save remembers it.

use chess_ai::Level;
use chess_core::{Color, Record};
use serde::{Deserialize, Serialize};

use super::{SECTION, side_key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    /// Two people share the board.
    Friend,
    Computer {
        side: Color,
        #[serde(with = "level_number")]
        level: Level,
    },
    /// A UCI program. A save has only its name, as that side's: a path in a save would let a file
    /// choose what runs.
    Engine { side: Color },
    /// A person at another computer.
    Remote { side: Color },
}

/// The keys whose value is the opponent's side.
const KEYS: [&str; 3] = ["computer", "engine", "remote"];

impl Opponent {
    /// The opponent that a save names. Any other game is between two people.
    pub fn of(record: &Record) -> Opponent {
        let side =
            |key| Color::ALL.into_iter().find(|&side| record.extension(SECTION, key) == Some(side_key(side)));
        let level = record.extension(SECTION, "level").and_then(|text| Level::new(text.parse().ok()?));
        match KEYS.map(side) {
            [Some(side), ..] => Opponent::Computer { side, level: level.unwrap_or(Level::MIN) },
            [_, Some(side), _] => Opponent::Engine { side },
            [.., Some(side)] => Opponent::Remote { side },
            _ => Opponent::Friend,
        }
    }

    pub(crate) fn write_to(self, record: &mut Record) {
        let applies = [self.level().is_some(), matches!(self, Opponent::Engine { .. }), self.is_remote()];
        for (key, applies) in KEYS.into_iter().zip(applies) {
            record.set_extension(SECTION, key, self.side().filter(|_| applies).map(side_key));
        }
        let level = self.level().map(|level| level.number().to_string());
        record.set_extension(SECTION, "level", level.as_deref());
    }

    /// The side that is not played on this board.
    pub fn side(self) -> Option<Color> {
        match self {
            Opponent::Friend => None,
            Opponent::Computer { side, .. } | Opponent::Engine { side } | Opponent::Remote { side } => {
                Some(side)
            }
        }
    }

    pub fn is_remote(self) -> bool {
        matches!(self, Opponent::Remote { .. })
    }

    pub fn computer_side(self) -> Option<Color> {
        self.side().filter(|_| !self.is_remote())
    }

    /// The side of the one person at this board, if there is only one.
    pub fn person_side(self) -> Option<Color> {
        self.side().map(|side| !side)
    }

    pub fn level(self) -> Option<Level> {
        if let Opponent::Computer { level, .. } = self { Some(level) } else { None }
    }
}

mod level_number {
    use chess_ai::Level;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(level.number())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        u8::deserialize(deserializer).map(|number| Level::new(number).unwrap_or(Level::MIN))
    }
}
