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
