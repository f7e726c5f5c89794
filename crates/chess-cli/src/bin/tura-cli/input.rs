//! Reading the games of a file, and reporting the bad and the repaired ones.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use chess_core::{Encoding, ReadError, ReadWarning, ReadWarningKind, Reader, Record};

use crate::progress::Progress;

const ENCODING_ADVICE: &str = "; --encoding names another";

#[derive(clap::Args)]
pub struct Input {
    /// PGN, a score sheet, lines of FEN or EPD, or RON, told apart by content; - is standard input
    file: PathBuf,
    /// The file's encoding, such as windows-1250, koi8-u or cp866 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl Input {
    /// The bytes, and their number if that is known.
    pub fn open(&self) -> anyhow::Result<(Box<dyn Read>, Option<u64>)> {
        open(&self.file)
    }

    pub fn reader<R: Read>(&self, bytes: R) -> Reader<R> {
        match self.encoding {
            Some(encoding) => Reader::with_encoding(bytes, encoding),
            None => Reader::new(bytes),
        }
    }
}

/// Why a game was refused, and what may help.
pub fn refusal(error: &ReadError) -> String {
    format!("{error}{}", error.encoding().map_or("", |_| ENCODING_ADVICE))
}

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> anyhow::Result<(Box<dyn Read>, Option<u64>)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin().lock()), None));
    }
    let opened = File::open(path).and_then(|file| Ok((file.metadata()?, file)));
    let (metadata, file) = opened.with_context(|| format!("cannot open {}", path.display()))?;
    ensure!(!metadata.is_dir(), "cannot open {}: {}", path.display(), io::ErrorKind::IsADirectory);
    Ok((Box::new(file), metadata.is_file().then_some(metadata.len())))
}

pub fn report_warnings(record: &Record, progress: &Progress) {
    for warning in record.warnings() {
        progress.report(&format!("warning: {}", with_advice(warning)));
    }
}

pub fn with_advice(warning: &ReadWarning) -> String {
    let is_guess = matches!(warning.kind(), ReadWarningKind::Encoding(_));
    format!("{warning}{}", if is_guess { ENCODING_ADVICE } else { "" })
}

/// How many games there were, and how many of them were bad.
pub struct GameCounts {
    count: usize,
    bad: usize,
}

impl GameCounts {
    /// Fails unless there were games, and all were `done`.
    pub fn check(self, done: &str) -> anyhow::Result<()> {
        ensure!(self.count > 0, "no game was found: the input is empty");
        ensure!(self.bad == 0, "{} of {} games could not be {done}", self.bad, self.count);
        Ok(())
    }
}

/// Hands `write` each good game, its number, and whether it is the only one. An error of the kind
/// `InvalidData` concerns that game alone.
pub fn write_each(
    games: impl Iterator<Item = Result<Record, ReadError>>,
    progress: &Progress,
    mut write: impl FnMut(Record, usize, bool) -> io::Result<()>,
) -> anyhow::Result<GameCounts> {
    let (mut count, mut bad) = (0, 0);
    let mut games = games.peekable();
    while let Some(game) = games.next() {
        count += 1;
        let is_alone = count == 1 && games.peek().is_none();
        if let Ok(record) = &game {
            report_warnings(record, progress);
        }
        let complaint = match game.map(|record| write(record, count, is_alone)) {
            Ok(Ok(())) => continue,
            Ok(Err(error)) if error.kind() == io::ErrorKind::InvalidData => format!("game {count}: {error}"),
            Ok(Err(error)) => return Err(error).context("writing failed"),
            Err(error) => refusal(&error),
        };
        ensure!(!is_alone, complaint);
        progress.report(&complaint);
        bad += 1;
    }
    Ok(GameCounts { count, bad })
}
