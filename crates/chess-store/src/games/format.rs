//! The formats in which a game is written.

use std::{io, path::Path};

use chess_core::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Save,
    Pgn,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Format::Save => "ron",
            Format::Pgn => "pgn",
        }
    }

    /// The format that a file's name promises.
    pub fn named_by(path: &Path) -> Option<Format> {
        let extension = path.extension()?;
        [Format::Save, Format::Pgn]
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    pub fn write(self, record: &Record) -> io::Result<String> {
        match self {
            Format::Save => save_text(record),
            Format::Pgn => Ok(record.to_pgn()),
        }
    }
}

pub fn save_text(record: &Record) -> io::Result<String> {
    record.to_ron().map_err(io::Error::other)
}
