//! From bytes in any encoding to a sliding window of clean text.

mod decoder;
#[cfg(feature = "encodings")]
mod encoding;
#[cfg_attr(not(feature = "encodings"), path = "latin1.rs")]
mod legacy;
mod utf16;

use std::{
    collections::VecDeque,
    io::{self, Read},
    ops::Range,
};

#[cfg(feature = "encodings")]
pub use encoding::{Encoding, UnknownEncoding};

use decoder::Decoder;

/// A stretch of text whose encoding was guessed, or did not fit its bytes.
struct Guess {
    place: Range<usize>,
    encoding: &'static str,
    /// Whether it may be wrong though the game reads.
    is_doubtful: bool,
}

/// The text shown to a parser at first: enough that few games have to be scanned twice, and so
/// little that no search through it makes a long file slow.
const AHEAD_BYTES: usize = 32 << 10;
/// Bounds memory. Only a game of megabytes has more.
const MAX_GUESSES: usize = 1 << 17;

/// The unread text, with `\n` line ends and no byte order or end-of-file marks.
pub(super) struct Window<R> {
    input: R,
    decoder: Decoder,
    buffer: String,
    /// Those that reach past `start`, with their places in `buffer`.
    guesses: VecDeque<Guess>,
    /// The part of `buffer` that is shown.
    start: usize,
    end: usize,
    /// The line on which that part begins.
    line: usize,
}

impl<R: Read> Window<R> {
    pub(super) fn new(input: R) -> Window<R> {
        Window {
            input,
            decoder: Decoder::default(),
            buffer: String::new(),
            guesses: VecDeque::new(),
            start: 0,
            end: 0,
            line: 1,
        }
    }

    #[cfg(feature = "encodings")]
    pub(super) fn with_encoding(input: R, encoding: Encoding) -> Window<R> {
        let mut window = Window::new(input);
        window.decoder.named = Some(encoding.0.new_decoder());
        window
    }

    /// The first text within `length` bytes that may have been decoded wrongly: its encoding, its
    /// words, and the bytes from there on.
    pub(super) fn doubt_within(&self, length: usize) -> Option<(&'static str, &str, usize)> {
        let mut guesses = self.guesses().take_while(|(place, _)| place.start < length);
        let (place, guess) = guesses.find(|(_, guess)| guess.is_doubtful)?;
        let words =
            self.text()[place.clone()].trim_matches(|c: char| c.is_whitespace() || "\"{}".contains(c));
        Some((guess.encoding, words, self.text().len() - place.start))
    }

    /// The encoding, if it is in question at the place that has `remaining` bytes after it.
    pub(super) fn guess_at(&self, remaining: usize) -> Option<&'static str> {
        let at = self.text().len() - remaining;
        // The fault may begin with a tag's name, which is no part of its value's guess.
        let line_end = at + self.text()[at..].find('\n').unwrap_or(remaining);
        let (_, guess) = self.guesses().find(|(place, _)| place.end > at && place.start < line_end)?;
        Some(guess.encoding)
    }

    /// The guesses about the text that is shown, with their places in it.
    fn guesses(&self) -> impl Iterator<Item = (Range<usize>, &Guess)> {
        let shown = |at: usize| at.clamp(self.start, self.end) - self.start;
        let guesses = self.guesses.iter().take_while(|guess| guess.place.start < self.end);
        guesses.map(move |guess| (shown(guess.place.start)..shown(guess.place.end), guess))
    }

    /// The line on which the text begins.
    pub(super) fn line(&self) -> usize {
        self.line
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
        while self.guesses.pop_front_if(|guess| guess.place.end <= self.start).is_some() {}
    }

    pub(super) fn fill_ahead(&mut self) -> io::Result<()> {
        self.show(self.text().len().max(AHEAD_BYTES))
    }

    /// Grows by a fixed share, which keeps the rescanning of a long game linear.
    pub(super) fn grow(&mut self) -> io::Result<()> {
        self.show(self.text().len() * 3 / 2 + 1)
    }

    fn show(&mut self, bytes: usize) -> io::Result<()> {
        if self.buffer.len() - self.start < bytes && !self.decoder.is_done() {
            self.buffer.drain(..self.start);
            for Guess { place, .. } in &mut self.guesses {
                *place = place.start.saturating_sub(self.start)..place.end - self.start;
            }
            (self.start, self.end) = (0, 0);
            while self.buffer.len() < bytes && !self.decoder.is_done() {
                let guesses = self.decoder.read_into(&mut self.input, &mut self.buffer)?;
                self.guesses.extend(guesses.into_iter().take(MAX_GUESSES - self.guesses.len()));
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
    const BLOCK: usize = 64;
    let has_one =
        |block: &[u8; BLOCK]| block.iter().fold(0, |found, &byte| found | u8::from(wanted(byte))) != 0;
    let start = bytes.as_chunks().0.iter().take_while(|block| !has_one(block)).count() * BLOCK;
    bytes[start..].iter().position(|&byte| wanted(byte)).map(|at| start + at)
}
