//! Reading games from a file or from pasted text.

use std::{
    fs::{self, File},
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use chess_core::{Position, Reader, Record};

use super::Format;
use crate::{DataFolder, SeenFile, Unreadable};

/// How much of a file decides whether it is worth reading.
const HEAD_BYTES: u64 = 64 << 10;

type Games<'a> = Box<dyn Iterator<Item = Result<Record, Unreadable>> + 'a>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    Pasted(Arc<str>),
}

impl Source {
    /// Its games in order, each a record or the reason why it cannot be read.
    pub fn games(&self) -> Games<'static> {
        self.games_while(|_| true)
    }

    /// Its [games](Source::games). `go_on` is told the share read so far, and can end the reading.
    pub fn games_while<'a>(&self, go_on: impl FnMut(f32) -> bool + 'a) -> Games<'a> {
        let only = |game| -> Games<'a> { Box::new(std::iter::once(game)) };
        let (input, size): (Box<dyn Read>, _) = match self {
            Source::File(path) => match open_text(path) {
                Ok((input, size)) => (Box::new(input), size),
                Err(cause) => return only(Err(cause)),
            },
            Source::Pasted(text) if is_fen_like(text) => {
                return only(Position::from_fen(text).map(Record::from_position).map_err(Unreadable::from));
            }
            Source::Pasted(text) => (Box::new(Cursor::new(text.as_bytes().to_vec())), text.len() as u64),
        };
        Box::new(
            Reader::new(Watched { input, done: 0, size, go_on }).map(|game| game.map_err(Unreadable::from)),
        )
    }

    /// The file that Save may write, given that it holds just this game. Writing a save over PGN,
    /// or over a file of the autosave's, would lose something.
    pub fn save_target(&self, record: &Record, folder: &DataFolder) -> Option<SeenFile> {
        let Source::File(path) = self else { return None };
        let is_save = Format::named_by(path) == Some(Format::Save) && !folder.manages(path);
        let bytes = is_save.then(|| fs::read(path).ok())??;
        (Record::parse(&bytes).ok()? == *record).then(|| SeenFile::new(path, &bytes, record))
    }
}

/// The file and its length.
fn open_text(path: &Path) -> Result<(impl Read + use<>, u64), Unreadable> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    Ok((as_text(file)?, size))
}

/// Text has no zero bytes unless it is UTF-16, and then it reads as a game.
pub(crate) fn as_text(mut input: impl Read) -> Result<impl Read, Unreadable> {
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let has_utf16_mark = head.starts_with(b"\xff\xfe") || head.starts_with(b"\xfe\xff");
    let has_a_game = || {
        Reader::new(&head[..])
            .flatten()
            .any(|game| game.main_line().nth(1).is_some() || game.tags().next().is_some())
    };
    if head.contains(&0) && !has_utf16_mark && !has_a_game() {
        return Err(Unreadable::NotText);
    }
    Ok(Cursor::new(head).chain(input))
}

/// Whether the text is one line that begins with ranks, so that its errors should be a FEN's.
fn is_fen_like(text: &str) -> bool {
    let text = text.trim();
    let is_ranks = |word: &str| word.matches('/').count() > 2 && !word.contains(['(', '[', '{', '"', ':']);
    Position::from_fen(text).is_ok()
        || (text.lines().count() == 1 && text.split(' ').next().is_some_and(is_ranks))
}

/// Input that ends early when `go_on` says so.
struct Watched<F> {
    input: Box<dyn Read>,
    done: u64,
    size: u64,
    go_on: F,
}

impl<F: FnMut(f32) -> bool> Read for Watched<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !(self.go_on)(self.done as f32 / self.size.max(1) as f32) {
            // An early end would pass half a game off as a whole one.
            return Err(io::Error::other("the reading was cancelled"));
        }
        let count = self.input.read(buffer)?;
        self.done += count as u64;
        Ok(count)
    }
}
