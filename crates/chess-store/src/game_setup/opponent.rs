//! Who plays which side.

use chess_ai::Level;
use chess_core::Color;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    /// Two people share the board.
    #[default]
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

impl Opponent {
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
