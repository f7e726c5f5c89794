//! The rules of chess and Chess960 on a mailbox board, with every common notation, PGN and RON
//! saves.
//!
//! | To | Use |
//! |---|---|
//! | List, judge and make moves | [`Position`] |
//! | Play a game with undo, repetition, claims and endings | [`Game`] |
//! | Hold tags, comments and variations | [`Record`] |
//! | Read PGN, score sheets and saves | [`Reader`] |
//! | Build a position piece by piece | [`Setup`] |
//!
//! ```
//! use chess_core::{Game, Record};
//!
//! let mut game = Game::new();
//! for text in ["e4", "e7-e5", "g1f3", "Кc6"] {
//!     game.play_text(text)?;
//! }
//! assert!(Record::try_from(&game)?.to_pgn().ends_with("1. e4 e5 2. Nf3 Nc6 *\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate opens no file and has no clock, thread or random source.
//!
//! # Features
//!
//! - `ron` (default): saves in RON.
//! - `encodings` (default): input in older encodings, such as Windows-1251, detected or named.
//!   Without it, bytes that are not UTF-8 or UTF-16 are read as Latin-1.
//! - `serde`: `Serialize` and `Deserialize`, as text, for [`Color`], [`Square`], [`Piece`] and
//!   [`Position`].

#![deny(missing_docs, unreachable_pub, unnameable_types)]

mod board;
mod format;
mod game;
pub mod limits;
mod notation;
mod position;
mod record;

pub use board::{
    Color, Move, MoveIter, MoveList, ParseSquareError, Piece, PieceKind, Square, SquareIter, SquareSet,
};
#[cfg(feature = "encodings")]
pub use format::{Encoding, UnknownEncoding};
pub use format::{MainLine, ReadError, ReadErrorKind, Reader};
#[cfg(feature = "ron")]
pub use format::{SaveListWriter, SaveTooLarge};
pub use game::{Game, GameError, GameResult, Outcome, Status, Termination};
pub use notation::{Epd, FenError, Language, MoveError, MoveReader, Notation, PieceListError};
pub use position::{IllegalMove, IllegalReason, Position, Setup, SetupError, Variant, Wing};
pub use record::{Node, NodeId, ReadWarning, ReadWarningKind, Record, RecordError};
