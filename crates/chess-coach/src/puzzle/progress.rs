//! How far an import has got, by the bytes that it has read.

use std::{
    cell::Cell,
    io::{self, Read},
};

use chess_ai::Stop;

use super::Error;

pub(super) struct Progress<'a> {
    done: Cell<f64>,
    stop: &'a Stop,
    on_progress: &'a dyn Fn(f32),
}

impl<'a> Progress<'a> {
    pub fn new(stop: &'a Stop, on_progress: &'a dyn Fn(f32)) -> Progress<'a> {
        Progress { done: Cell::new(0.0), stop, on_progress }
    }

    /// Counts reading `size` bytes as this share of the work, and fails the reading on a stop.
    pub fn watch(&self, input: impl Read, size: u64, share: f64) -> impl Read {
        Watched { input, progress: self, share_of_byte: share / size.max(1) as f64 }
    }

    fn advance(&self, share: f64) {
        let before = self.done.get();
        let now = (before + share).min(1.0);
        self.done.set(now);
        // Each report wakes the window.
        if (now * 500.0).floor() > (before * 500.0).floor() {
            (self.on_progress)(now as f32);
        }
    }
}

struct Watched<'a, R> {
    input: R,
    progress: &'a Progress<'a>,
    share_of_byte: f64,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.progress.stop.is_requested() {
            return Err(io::Error::other(Error::Cancelled));
        }
        self.input.read(buffer).inspect(|&length| self.progress.advance(length as f64 * self.share_of_byte))
    }
}
