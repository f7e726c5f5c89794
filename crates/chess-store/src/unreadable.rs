//! Why a file, or a pasted text, gave nothing.

use std::io;

use chess_core::{FenError, ReadError, ReadErrorKind};

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Game(#[from] ReadError),
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("it holds no game")]
    NoGame,
    #[error("it is not a text file")]
    NotText,
    #[error("it has format version {0}, which needs a newer Tura")]
    Newer(u64),
    #[error("it is damaged at line {line}: {cause}")]
    Damaged { line: usize, cause: String },
}

/// Whether the fault is in the input as a whole, and not in one of its games.
pub fn concerns_whole_input(error: &ReadError) -> bool {
    matches!(error.kind(), ReadErrorKind::NoGame | ReadErrorKind::NoGameWithin(_) | ReadErrorKind::Io(_))
}
