//! What the site's thread sends, as one PGN text that ends after a whole game.

use std::{
    io::{self, Cursor, Read},
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use super::{FetchError, FetchProgress};

pub const TICK: Duration = Duration::from_millis(100);

pub enum Event {
    Game(String),
    OtherVariant,
    /// Where the next fetch goes on, given that the games sent so far are stored.
    Bookmark(String),
    Share(f32),
    Waiting(Option<Duration>),
    End(Result<(), FetchError>),
}

pub struct Feed<F> {
    events: Receiver<Event>,
    go_on: F,
    game: Cursor<String>,
    progress: FetchProgress,
    bookmark: Option<String>,
    other_variants: usize,
    outcome: Option<Result<(), FetchError>>,
}

impl<F: FnMut(FetchProgress) -> bool> Feed<F> {
    pub fn new(events: Receiver<Event>, go_on: F) -> Feed<F> {
        let (game, progress) = Default::default();
        Feed { events, go_on, game, progress, bookmark: None, other_variants: 0, outcome: None }
    }

    /// The last bookmark, the number of games of other variants, and how it ended if it was read to its end.
    pub fn finish(self) -> (Option<String>, usize, Option<Result<(), FetchError>>) {
        (self.bookmark, self.other_variants, self.outcome)
    }

    fn take(&mut self, event: Event) {
        match event {
            Event::Game(text) => {
                self.progress.games += 1;
                self.game = Cursor::new(text + "\n\n");
            }
            Event::OtherVariant => self.other_variants += 1,
            Event::Bookmark(bookmark) => self.bookmark = Some(bookmark),
            Event::Share(share) => self.progress.share = Some(share),
            Event::Waiting(left) => self.progress.waiting = left,
            Event::End(outcome) => self.outcome = Some(outcome),
        }
    }
}

impl<F: FnMut(FetchProgress) -> bool> Read for Feed<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.game.read(buffer)?;
            if count > 0 || buffer.is_empty() || self.outcome.is_some() {
                return Ok(count);
            }
            if !(self.go_on)(self.progress) {
                self.take(Event::End(Err(FetchError::Cancelled)));
                continue;
            }
            match self.events.recv_timeout(TICK) {
                Ok(event) => self.take(event),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => self.take(Event::End(Err(FetchError::Cut))),
            }
        }
    }
}
