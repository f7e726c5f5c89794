//! Progress through a long input, on standard error: a bar on a terminal, plain lines elsewhere.

use std::{
    cell::Cell,
    io::{self, IsTerminal, Read},
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::report;

/// Less than this is read in a blink.
const LONG_INPUT_BYTES: u64 = 4 << 20;

pub struct Progress {
    bar: ProgressBar,
    is_terminal: bool,
    length: Option<u64>,
    bytes: Cell<u64>,
    games: Cell<u64>,
    /// The number of bytes at which the next plain line is due.
    next_line: Cell<u64>,
}

impl Progress {
    pub fn new(length: Option<u64>) -> Progress {
        let template = match length {
            Some(_) => "{wide_bar} {percent}%  {msg} games  {eta} left",
            None => "{spinner} {bytes}  {msg} games",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are well formed");
        let bar = length.map_or_else(ProgressBar::no_length, ProgressBar::new);
        Progress {
            bar: bar.with_style(style).with_finish(ProgressFinish::AndClear),
            is_terminal: io::stderr().is_terminal(),
            length,
            bytes: Cell::new(0),
            games: Cell::new(0),
            next_line: Cell::new(LONG_INPUT_BYTES),
        }
    }

    /// Wraps the input, so that reading it moves the progress on.
    pub fn watch(&self, input: impl Read) -> impl Read {
        Watched { input, progress: self }
    }

    pub fn count_game(&self) {
        self.games.update(|games| games + 1);
    }

    /// For input that is read elsewhere.
    pub fn reach(&self, bytes: u64, games: usize) {
        self.games.set(games as u64);
        self.advance(bytes - self.bytes.get());
    }

    /// Prints a line without tearing the bar.
    pub fn report(&self, message: &str) {
        if self.is_bar_shown() { self.bar.suspend(|| report(message)) } else { report(message) }
    }

    fn is_bar_shown(&self) -> bool {
        self.is_terminal && self.bytes.get() >= LONG_INPUT_BYTES
    }

    fn advance(&self, more: u64) {
        self.bytes.update(|bytes| bytes + more);
        let (bytes, games) = (self.bytes.get(), self.games.get());
        if self.is_bar_shown() {
            self.bar.set_position(bytes);
            self.bar.set_message(games.to_string());
        } else if bytes >= self.next_line.get() {
            let whole = self.length.unwrap_or(bytes).max(bytes);
            let share = self.length.map_or(String::new(), |_| format!(" ({}%)", bytes * 100 / whole));
            report(format_args!("read {} MB{share}, {games} games", bytes / 1_000_000));
            self.next_line.set(bytes + LONG_INPUT_BYTES.max(whole / 10));
        }
    }
}

struct Watched<'a, R> {
    input: R,
    progress: &'a Progress,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.progress.advance(length as u64);
        Ok(length)
    }
}
