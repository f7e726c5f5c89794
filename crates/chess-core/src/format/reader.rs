use std::{
    fmt,
    io::{self, Read},
};

use super::{
    ReadError, ReadErrorKind,
    error::Fault,
    pgn::PgnParser,
    text::{Parser, Step, Window},
};
use crate::record::Record;

/// Reads games one at a time from PGN, a typed score sheet or RON saves, which it tells apart by
/// content. It holds one game in memory, and buffers for itself.
///
/// A bad game gives one error, and reading goes on with the next. Input that is not blank and
/// holds no game gives [`ReadErrorKind::NoGame`].
///
/// ```
/// use chess_core::Reader;
///
/// let file = "1. e4 e5 1-0\n\n1. e5 e6 0-1\n\n1. d4 d5 *";
/// let games: Vec<_> = Reader::new(file.as_bytes()).collect();
/// assert!(games[0].is_ok() && games[2].is_ok());
/// assert_eq!(games[1].as_ref().unwrap_err().line(), 3);
/// ```
pub struct Reader<R> {
    window: Window<R>,
    parser: Option<Box<dyn Parser + Send + Sync>>,
    games: usize,
    has_failed: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of UTF-8, UTF-16, Windows-1251 or Windows-1252 text, even mixed.
    pub fn new(input: R) -> Reader<R> {
        Reader { window: Window::new(input), parser: None, games: 0, has_failed: false }
    }

    fn next_game(&mut self) -> io::Result<Option<Result<Record, ReadError>>> {
        let parser = match &mut self.parser {
            Some(parser) => parser,
            none => {
                self.window.skip_blanks()?;
                if self.window.text().is_empty() {
                    return Ok(None);
                }
                none.insert(parser_for(self.window.text()))
            }
        };
        loop {
            self.window.fill_ahead()?;
            let step = parser.step(self.window.text(), self.window.is_last());
            let (length, outcome) = match step {
                Step::Skip(length) => (length, None),
                Step::Game(length, outcome) => (length, Some(outcome)),
                Step::NeedMore => {
                    self.window.grow()?;
                    continue;
                }
                Step::End => {
                    let is_empty_handed = self.games == 0;
                    self.games = self.games.max(1);
                    return Ok(is_empty_handed.then(|| Err(whole_input(ReadErrorKind::NoGame))));
                }
            };
            self.games += usize::from(outcome.is_some());
            let outcome = outcome.map(|outcome| {
                outcome.map_err(|fault| {
                    let line = self.window.line_at(fault.remaining);
                    fault.locate(self.games, line)
                })
            });
            self.window.consume(length);
            if outcome.is_some() {
                return Ok(outcome);
            }
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("games", &self.games).finish_non_exhaustive()
    }
}

fn parser_for(opening: &str) -> Box<dyn Parser + Send + Sync> {
    #[cfg(feature = "ron")]
    if super::save::looks_like_save(opening) {
        return Box::new(super::save::SaveParser::default());
    }
    Box::new(PgnParser::for_text(opening))
}

fn whole_input(kind: ReadErrorKind) -> ReadError {
    Fault::new(kind, 0, "").locate(1, 1)
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        self.next_game().unwrap_or_else(|error| {
            self.has_failed = true;
            let line = self.window.line_at(0);
            Some(Err(Fault::new(ReadErrorKind::Io(error), 0, "").locate(self.games + 1, line)))
        })
    }
}

impl Record {
    /// Reads exactly one game, in any format and encoding that a [`Reader`] reads.
    ///
    /// ```
    /// let record = chess_core::Record::parse("1. e2 – e4 e7 – e5 2. Kg1 – f3")?;
    /// assert_eq!(record.main_line().count(), 3);
    /// # Ok::<(), chess_core::ReadError>(())
    /// ```
    pub fn parse(input: impl AsRef<[u8]>) -> Result<Record, ReadError> {
        let mut games = Reader::new(input.as_ref());
        let record = games.next().unwrap_or_else(|| Err(whole_input(ReadErrorKind::NoGame)))?;
        match games.next() {
            None => Ok(record),
            Some(Ok(_)) => Err(whole_input(ReadErrorKind::SeveralGames)),
            Some(Err(error)) => Err(error),
        }
    }
}
