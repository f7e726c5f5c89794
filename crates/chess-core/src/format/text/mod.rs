//! From bytes in any encoding to a sliding window of clean text.

mod decoder;
mod legacy;
mod utf16;

use std::io::{self, Read};

use super::error::Fault;
use crate::{notation::is_blank, record::Record};
use decoder::Decoder;

/// A format's reader, shown the unread text again and again.
pub(super) trait Parser {
    /// Deals with the start of `text`. More follows it unless `is_last`.
    fn step(&mut self, text: &str, is_last: bool) -> Step;
}

// A step is made once a game and never stored, so boxing the record would only cost time.
#[allow(clippy::large_enum_variant)]
pub(super) enum Step {
    /// This many bytes hold no game.
    Skip(usize),
    /// This many bytes hold a game, good or bad.
    Game(usize, Result<Record, Fault>),
    /// The text ends too soon to tell.
    NeedMore,
    End,
}

/// The text shown to a parser at first: enough that few games have to be scanned twice, and so
/// little that no search through it makes a long file slow.
const AHEAD_BYTES: usize = 32 << 10;

/// The unread text, with `\n` line ends and no byte order or end-of-file marks.
pub(super) struct Window<R> {
    decoder: Decoder<R>,
    buffer: String,
    /// The part of `buffer` that is shown.
    start: usize,
    end: usize,
    /// The line on which that part begins.
    line: usize,
}

impl<R: Read> Window<R> {
    pub(super) fn new(input: R) -> Window<R> {
        Window { decoder: Decoder::new(input), buffer: String::new(), start: 0, end: 0, line: 1 }
    }

    pub(super) fn text(&self) -> &str {
        &self.buffer[self.start..self.end]
    }

    pub(super) fn is_last(&self) -> bool {
        self.decoder.is_done() && self.end == self.buffer.len()
    }

    /// The line of the place that has `remaining` bytes after it.
    pub(super) fn line_at(&self, remaining: usize) -> usize {
        self.line + count_lines(&self.buffer.as_bytes()[self.start..self.end - remaining])
    }

    /// Moves on, and shows the usual amount of text again.
    pub(super) fn consume(&mut self, bytes: usize) {
        self.line += count_lines(&self.text().as_bytes()[..bytes]);
        self.start += bytes;
        self.end = self.start;
    }

    pub(super) fn fill_ahead(&mut self) -> io::Result<()> {
        self.show(self.text().len().max(AHEAD_BYTES))
    }

    /// Grows by a fixed share, which keeps the rescanning of a long game linear.
    pub(super) fn grow(&mut self) -> io::Result<()> {
        self.show(self.text().len() * 3 / 2 + 1)
    }

    pub(super) fn skip_blanks(&mut self) -> io::Result<()> {
        loop {
            self.fill_ahead()?;
            let blanks = self.text().len() - self.text().trim_start_matches(is_blank).len();
            if blanks == 0 {
                return Ok(());
            }
            self.consume(blanks);
        }
    }

    fn show(&mut self, bytes: usize) -> io::Result<()> {
        if self.buffer.len() - self.start < bytes && !self.decoder.is_done() {
            self.buffer.drain(..self.start);
            (self.start, self.end) = (0, 0);
            while self.buffer.len() < bytes && !self.decoder.is_done() {
                self.decoder.read_into(&mut self.buffer)?;
            }
        }
        self.end = self.buffer.ceil_char_boundary(self.start + bytes);
        Ok(())
    }
}

fn count_lines(bytes: &[u8]) -> usize {
    // Sums that fit a byte let the compiler use vector instructions.
    let in_chunk = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    bytes.chunks(192).map(|chunk| usize::from(in_chunk(chunk))).sum()
}

/// The place of the first byte that `wanted` accepts. Blocks are tested whole, which is several
/// times faster than a plain search when such bytes are rare.
fn find_rare(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> Option<usize> {
    const BLOCK: usize = 128;
    let block = bytes
        .chunks(BLOCK)
        .position(|block| block.iter().fold(false, |found, &byte| found | wanted(byte)))?;
    bytes[block * BLOCK..].iter().position(|&byte| wanted(byte)).map(|at| block * BLOCK + at)
}
