//! The help that a player has had in a game.

use chess_core::{Move, Record};

use crate::terms::SECTION;

/// How often hints and undo were used. A save keeps the counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    /// One for each turn on which a hint was shown.
    pub hints: u32,
    pub undos: u32,
}

impl Aids {
    pub fn of(record: &Record) -> Aids {
        // A count that does not read still says that help was had.
        let count = |key| record.extension(SECTION, key).map_or(0, |text| text.parse().unwrap_or(1));
        Aids { hints: count("hints"), undos: count("undos") }
    }

    /// Adds these counts to the record's.
    pub(super) fn add_to(self, record: &mut Record) {
        let old = Aids::of(record);
        for (key, old, more) in [("hints", old.hints, self.hints), ("undos", old.undos, self.undos)] {
            if more > 0 {
                record.set_extension(SECTION, key, Some(&old.saturating_add(more).to_string()));
            }
        }
    }
}

/// A hint for the current position. It marks the piece, and when asked again shows the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// `None` while the engine looks for it.
    pub mv: Option<Move>,
    pub shows_move: bool,
}
