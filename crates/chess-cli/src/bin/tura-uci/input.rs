//! Lines of input, of a bounded length.

use std::{
    io::{BufRead, Read},
    iter,
};

/// Over ten times the `position` command of the longest game that the rules allow.
pub const LONGEST_LINE: usize = 1 << 20;

pub struct Line {
    pub text: String,
    /// If so, `text` is only its beginning.
    pub is_too_long: bool,
}

pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = Line> {
    let mut is_in_long_line = false;
    iter::from_fn(move || {
        // Skipping waits until now, so that the refusal does not wait for the line's end.
        if is_in_long_line {
            input.skip_until(b'\n').ok()?;
        }
        let mut bytes = Vec::new();
        input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes).ok()?;
        is_in_long_line = bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n");
        let line = Line { text: String::from_utf8_lossy(&bytes).into_owned(), is_too_long: is_in_long_line };
        (!bytes.is_empty()).then_some(line)
    })
}
