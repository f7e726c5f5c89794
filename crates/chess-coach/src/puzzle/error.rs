use std::{fmt, io};

/// Why puzzles could not be read or imported. The game words these itself.
#[derive(Debug)]
pub enum Error {
    /// Damaged data has the kind `InvalidData`.
    Io(io::Error),
    MissingColumn(&'static str),
    NoPuzzles,
    Cancelled,
    /// The imported puzzles are stored in this later version of the format.
    Newer(u64),
}

pub(super) fn damaged(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Io(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Io(error) => error.fmt(f),
            Error::MissingColumn(name) => write!(f, "there is no column {name}"),
            Error::NoPuzzles => f.write_str("there are no puzzles"),
            Error::Cancelled => f.write_str("cancelled"),
            Error::Newer(version) => write!(f, "format version {version} is too new"),
        }
    }
}

impl std::error::Error for Error {}
