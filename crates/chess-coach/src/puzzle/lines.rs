//! The lines of a stream, with any line ends and in bounded memory.

use std::io::{self, BufRead};

/// The rest of a longer line is dropped. Lichess's longest rows are a tenth of this.
const LONGEST: usize = 8_192;

pub(super) struct Lines<R> {
    input: R,
    line: Vec<u8>,
    number: u64,
    follows_return: bool,
}

pub(super) struct Line<'a> {
    /// From 1, as an editor counts.
    pub number: u64,
    pub bytes: &'a [u8],
    pub is_whole: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        Lines { input, line: Vec::new(), number: 0, follows_return: false }
    }

    /// The next line that is not blank.
    pub fn read(&mut self) -> io::Result<Option<Line<'_>>> {
        while self.advance()? {
            if !self.line.trim_ascii().is_empty() {
                let is_whole = self.line.len() < LONGEST;
                return Ok(Some(Line { number: self.number, bytes: &self.line, is_whole }));
            }
        }
        Ok(None)
    }

    fn advance(&mut self) -> io::Result<bool> {
        self.line.clear();
        self.number += 1;
        if self.follows_return && self.input.fill_buf()?.first() == Some(&b'\n') {
            self.input.consume(1);
        }
        loop {
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                return Ok(!self.line.is_empty());
            }
            let end = buffer.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let length = end.unwrap_or(buffer.len());
            self.line.extend_from_slice(&buffer[..length.min(LONGEST - self.line.len())]);
            self.follows_return = buffer.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}
