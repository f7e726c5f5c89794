//! Reading games from a file or from pasted text. All of it blocks, so it runs on other threads.

use std::{
    fs::{self, File},
    io::{Cursor, Read},
    path::PathBuf,
    sync::Arc,
};

use chess_core::{Color, GameResult, Position, Reader, Record};

use super::{DataFolder, Format};
use crate::{
    session::Opponent,
    text::{Phrase, causes, chess, say},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    Pasted(Arc<str>),
}

impl Source {
    /// Its games in order, each a record or the reason why it cannot be read.
    pub fn games(&self) -> Box<dyn Iterator<Item = Result<Record, Phrase>>> {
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
        Box::new(Reader::new(input).map(|game| game.map_err(|error| causes::read(&error))))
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

/// A row of a list of games. The game itself is read again when picked, so a list of a hundred
/// thousand stays small.
pub struct Entry {
    pub source: Arc<Source>,
    /// The game's place in its source, from 0.
    pub index: usize,
    pub summary: Result<Summary, Phrase>,
}

pub struct Summary {
    pub names: [Option<String>; 2],
    pub opponent: Opponent,
    /// The event and the date, where known.
    pub occasion: Vec<String>,
    pub plies: usize,
    pub result: Option<GameResult>,
}

impl Summary {
    pub fn of(record: &Record) -> Summary {
        Summary {
            names: Color::ALL.map(|side| player_name(record, side).map(str::to_owned)),
            opponent: Opponent::of(record),
            occasion: ["Event", "Date"]
                .iter()
                .filter_map(|tag| known_tag(record, tag))
                .map(str::to_owned)
                .collect(),
            plies: record.main_line().count(),
            result: record.result(),
        }
    }

    /// Who played whom.
    pub fn players(&self) -> Phrase {
        if let Some(level) = self.opponent.level() {
            return say("players-computer").number("level", level.number());
        }
        [("white", Color::White), ("black", Color::Black)].into_iter().fold(
            say("players"),
            |phrase, (key, side)| match &self.names[side.index()] {
                Some(name) => phrase.with(key, name),
                None => phrase.nest(key, chess::side(side)),
            },
        )
    }
}

pub fn player_name(record: &Record, side: Color) -> Option<&str> {
    let tag = if side == Color::White { "White" } else { "Black" };
    // Some saves name a nameless player after the side.
    known_tag(record, tag).filter(|name| *name != tag)
}

/// PGN writes an unknown value with question marks.
fn known_tag<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    record.tag(name).map(|value| value.trim_end_matches(['?', '.', ' '])).filter(|value| !value.is_empty())
}

/// The games of the data folder, the latest first.
pub(super) fn kept_games(folder: &DataFolder) -> impl Iterator<Item = Entry> + use<> {
    let files = fs::read_dir(folder.games()).into_iter().flatten().flatten();
    let mut files: Vec<_> = files
        .filter(|file| Format::named_by(&file.path()) == Some(Format::Save))
        .map(|file| (file.metadata().and_then(|data| data.modified()).ok(), file.path()))
        .collect();
    files.sort();
    files.into_iter().rev().map(|(modified, path)| {
        let source = Source::File(path);
        let game = source.games().next().unwrap_or_else(|| Err(say("read-no-game")));
        let played =
            modified.map(|time| chrono::DateTime::<chrono::Local>::from(time).format("%Y-%m-%d %H:%M"));
        let summary = game
            .map(|record| Summary {
                occasion: played.iter().map(ToString::to_string).collect(),
                ..Summary::of(&record)
            })
            .map_err(|cause| source.failure(cause));
        Entry { source: Arc::new(source), index: 0, summary }
    })
}
