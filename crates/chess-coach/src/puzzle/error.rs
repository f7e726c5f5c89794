use std::io;

/// Why puzzles could not be read or imported. The game words these itself.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Damaged data has the kind `InvalidData`.
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("there is no column {0}")]
    MissingColumn(&'static str),
    #[error("there are no puzzles")]
    NoPuzzles,
    #[error("cancelled")]
    Cancelled,
    /// The imported puzzles are stored in this later version of the format.
    #[error("format version {0} is too new")]
    Newer(u64),
}

pub(super) fn damaged(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}
