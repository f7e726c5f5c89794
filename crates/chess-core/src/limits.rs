//! The largest games that are read and written. Later releases may raise these, never lower them.

/// Bytes of PGN text in one game, counted as UTF-8.
pub const MAX_GAME_BYTES: usize = 8 << 20;

/// Bytes of RON text in one save. A list may hold any number of saves.
pub const MAX_SAVE_BYTES: usize = 32 << 20;

/// Half-moves in one record, variations included. The longest legal game has under 18,000.
pub const MAX_MOVES: usize = 100_000;

/// Variations nested inside one another.
pub const MAX_VARIATION_DEPTH: usize = 255;

/// Tags in one record, besides the seven that every game has and those that give its start.
pub const MAX_TAGS: usize = 1_000;

/// Comments, marks and brackets in one game as PGN.
pub const MAX_NOTES: usize = 800_000;

/// Bytes of text before the first game. The reader gives up on an input that has more.
pub(crate) const MAX_PREFACE_BYTES: usize = 8 << 20;

/// Bytes of text between two games, the rest of one that is too large included.
pub(crate) const MAX_GAP_BYTES: usize = 64 << 20;

/// Warnings kept for one game. Any more flaws are repaired all the same.
pub(crate) const MAX_WARNINGS: usize = 100;
