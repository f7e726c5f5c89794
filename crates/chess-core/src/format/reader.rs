use std::{
    fmt,
    io::{self, Read},
    iter,
};

use super::{
    MainLine, ReadError, ReadErrorKind,
    error::{Fault, Repair},
    parser::{Parsed, Parser, Step, Wanted},
    pgn::{self, PgnParser},
    text::Window,
};
use crate::{
    limits::{MAX_GAP_BYTES, MAX_PREFACE_BYTES, MAX_WARNINGS},
    notation::is_blank,
    record::{ReadWarning, ReadWarningKind, Record},
};

/// Reads games one at a time from PGN, a typed score sheet, lines of FEN or EPD, or RON saves,
/// which it tells apart by content. It holds one game in memory, and buffers for itself.
///
/// A bad game gives one error, and reading goes on with the next. A flaw that leaves the main line
/// sound is repaired, and listed in the record's [warnings](Record::warnings). Input that is not
/// blank and holds no game gives [`ReadErrorKind::NoGame`].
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
    /// Bytes passed over since the last game.
    gap: usize,
    /// Warnings about the text between games, which go with the next game, or else the last.
    waiting: Vec<ReadWarning>,
    /// Why reading stopped, until that has been reported.
    failure: Option<ReadErrorKind>,
    is_done: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of UTF-8, UTF-16 or an older encoding, which it works out for itself.
    pub fn new(input: R) -> Reader<R> {
        Reader::of(Window::new(input))
    }

    /// A reader of text whose encoding is known. A byte order mark outranks it.
    ///
    /// ```
    /// let bytes = b"[White \"Gda\xf1sk\"] 1. e4";
    /// let mut games = chess_core::Reader::with_encoding(&bytes[..], "windows-1250".parse()?);
    /// assert_eq!(games.next().unwrap()?.tag("White"), Some("Gdańsk"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "encodings")]
    pub fn with_encoding(input: R, encoding: super::Encoding) -> Reader<R> {
        Reader::of(Window::with_encoding(input, encoding))
    }

    /// The same games and errors, with each game's tags and main line alone. It builds no tree and
    /// keeps no comment, so it is the faster way through a large file.
    ///
    /// ```
    /// let file = "[White \"Ada\"] 1. e4 {Open} (1. d4) e5 1-0";
    /// for game in chess_core::Reader::new(file.as_bytes()).main_lines() {
    ///     let game = game?;
    ///     assert_eq!((game.tag("White"), game.moves().len()), (Some("Ada"), 2));
    /// }
    /// # Ok::<(), chess_core::ReadError>(())
    /// ```
    pub fn main_lines(mut self) -> impl Iterator<Item = Result<MainLine, ReadError>> {
        iter::from_fn(move || Some(self.next_game(Wanted::MainLine)?.map(MainLine::new)))
    }

    fn of(window: Window<R>) -> Reader<R> {
        Reader { window, parser: None, games: 0, gap: 0, waiting: Vec::new(), failure: None, is_done: false }
    }

    fn next_game(&mut self, wanted: Wanted) -> Option<Result<Parsed, ReadError>> {
        let Step::Game(length, outcome) = self.skip_to_game(wanted) else {
            let kind = self.failure.take()?;
            // What looked most like a game is the place to show.
            let chess = self.waiting.first().filter(|_| matches!(kind, ReadErrorKind::NoGame));
            let (line, token) = chess.map_or((self.window.line(), ""), |it| (it.line, &it.token));
            return Some(Err(Fault::new(kind, 0, token).locate(self.games + 1, line)));
        };
        self.games += 1;
        self.gap = 0;
        let mut parsed = match outcome {
            Ok(parsed) => parsed,
            Err(fault) => {
                let line = self.window.line_at(fault.remaining);
                let encoding = self.window.guess_at(fault.remaining);
                self.window.consume(length);
                return Some(Err(fault.locate(self.games, line).read_as(encoding)));
            }
        };
        let doubt = self.window.doubt_within(length).map(|(encoding, words, remaining)| {
            Repair::new(ReadWarningKind::Encoding(encoding), remaining, words)
        });
        for repair in parsed.repairs.drain(..).chain(doubt) {
            self.note(repair);
        }
        self.window.consume(length);

        let own = self.waiting.len();
        let is_last = matches!(self.skip_to_game(Wanted::Nothing), Step::End);
        let warnings = self.waiting.drain(..if is_last { self.waiting.len() } else { own });
        parsed.record.warnings.extend(warnings.map(|warning| ReadWarning { game: self.games, ..warning }));
        parsed.record.warnings.sort_by_key(ReadWarning::line);
        Some(Ok(parsed))
    }

    /// The step at the next game, or [`Step::End`].
    fn skip_to_game(&mut self, wanted: Wanted) -> Step {
        while !self.is_done {
            let skipped = match self.step(wanted) {
                Ok(Step::Skip(length)) => length,
                Ok(Step::SkipChess(length, repair)) => {
                    self.note(repair);
                    length
                }
                Ok(Step::End) => {
                    let holds_no_game = self.games == 0 && self.parser.is_some();
                    self.stop(holds_no_game.then_some(ReadErrorKind::NoGame));
                    break;
                }
                Ok(step) => return step,
                Err(error) => {
                    self.stop(Some(ReadErrorKind::Io(error)));
                    break;
                }
            };
            self.window.consume(skipped);
            self.gap += skipped;
            let limit = if self.games == 0 { MAX_PREFACE_BYTES } else { MAX_GAP_BYTES };
            if self.gap > limit {
                self.stop(Some(ReadErrorKind::NoGameWithin(limit)));
            }
        }
        Step::End
    }

    fn step(&mut self, wanted: Wanted) -> io::Result<Step> {
        self.window.fill_ahead()?;
        let parser = match &mut self.parser {
            Some(parser) => parser,
            none => {
                let text = self.window.text();
                match text.len() - text.trim_start_matches(is_blank).len() {
                    0 if text.is_empty() => return Ok(Step::End),
                    0 => none.insert(parser_for(text)),
                    blanks => return Ok(Step::Skip(blanks)),
                }
            }
        };
        loop {
            match parser.step(self.window.text(), self.window.is_last(), wanted) {
                Step::NeedMore => self.window.grow()?,
                step => return Ok(step),
            }
        }
    }

    fn note(&mut self, repair: Repair) {
        if self.waiting.len() < MAX_WARNINGS {
            let line = self.window.line_at(repair.remaining);
            self.waiting.push(ReadWarning { kind: repair.kind, game: self.games, line, token: repair.token });
        }
    }

    fn stop(&mut self, failure: Option<ReadErrorKind>) {
        self.is_done = true;
        self.failure = failure;
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("games", &self.games).finish_non_exhaustive()
    }
}

/// The parser of text that is in none of the formats.
struct NoFormat;

impl Parser for NoFormat {
    fn step(&mut self, _: &str, _: bool, _: Wanted) -> Step {
        Step::End
    }
}

fn parser_for(opening: &str) -> Box<dyn Parser + Send + Sync> {
    #[cfg(feature = "ron")]
    if super::save::looks_like_save(opening) {
        return Box::new(super::save::SaveParser::default());
    }
    if pgn::is_table(opening) { Box::new(NoFormat) } else { Box::new(PgnParser::for_text(opening)) }
}

fn whole_input(kind: ReadErrorKind) -> ReadError {
    Fault::new(kind, 0, "").locate(1, 1)
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_game(Wanted::Record)?.map(|parsed| parsed.record))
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
