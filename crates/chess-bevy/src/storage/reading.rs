//! Reading games from a file or from pasted text. All of it blocks, so it runs on other threads.

use std::{
    fs::{self, File},
    io::{self, Cursor, Read},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use chess_core::{Position, Reader, Record};

use super::{DataFolder, Format};
use crate::text::{Phrase, causes, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    Pasted(Arc<str>),
}

impl Source {
    /// Its games in order, each a record or the reason why it cannot be read.
    pub fn games(&self) -> Box<dyn Iterator<Item = Result<Record, Phrase>>> {
        self.games_counting(Arc::default())
    }

    /// Its [games](Source::games), adding to `bytes_read` on the way.
    pub fn games_counting(
        &self,
        bytes_read: Arc<AtomicU64>,
    ) -> Box<dyn Iterator<Item = Result<Record, Phrase>>> {
        let input: Box<dyn Read> = match self {
            Source::File(path) => match File::open(path) {
                Ok(file) => Box::new(file),
                Err(error) => return Box::new([Err(causes::io(&error))].into_iter()),
            },
            Source::Pasted(text) if is_fen_like(text) => {
                let position = Position::from_fen(text).map_err(|error| causes::fen(&error));
                return Box::new([position.map(Record::from_position)].into_iter());
            }
            Source::Pasted(text) => Box::new(Cursor::new(text.as_bytes().to_vec())),
        };
        Box::new(
            Reader::new(Counted(input, bytes_read)).map(|game| game.map_err(|error| causes::read(&error))),
        )
    }

    /// In bytes, or 0 if that is not known.
    pub fn size(&self) -> u64 {
        match self {
            Source::File(path) => fs::metadata(path).map_or(0, |file| file.len()),
            Source::Pasted(text) => text.len() as u64,
        }
    }

    /// A message that this source could not be opened.
    pub fn failure(&self, cause: Phrase) -> Phrase {
        match self {
            Source::File(path) => say("open-failed").with("file", super::file_name(path)),
            Source::Pasted(_) => say("paste-failed"),
        }
        .nest("cause", cause)
    }

    /// The file that Save may write, given that it holds just one game. Writing a save over PGN,
    /// or over a file of the autosave's, would lose something.
    pub fn save_target(&self, folder: &DataFolder) -> Option<PathBuf> {
        let Source::File(path) = self else { return None };
        let is_save = Format::named_by(path) == Some(Format::Save);
        (is_save && !folder.manages(path)).then(|| path.clone())
    }
}

/// Whether the text is one line that begins with ranks, so that its errors should be a FEN's.
fn is_fen_like(text: &str) -> bool {
    let text = text.trim();
    Position::from_fen(text).is_ok()
        || (text.lines().count() == 1
            && text.split(' ').next().is_some_and(|word| word.matches('/').count() > 2))
}

/// Counts the bytes that pass through it.
struct Counted(Box<dyn Read>, Arc<AtomicU64>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| {
            self.1.fetch_add(count as u64, Ordering::Relaxed);
        })
    }
}
