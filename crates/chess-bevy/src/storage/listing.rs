//! The list on the Open screen, and the threads that fill it.

use std::{
    sync::{
        Mutex,
        mpsc::{Receiver, Sender, channel},
    },
    thread,
    time::Instant,
};

use bevy::prelude::*;

use super::{DataFolder, PROGRESS_INTERVAL, Source, Summary};
use crate::{
    Screen, Waker,
    notice::{Notice, Notices},
    session::{GameCommand, Opened},
    terms::Opponent,
    text::{Phrase, say},
};

/// A row of the list. The game itself is read again when picked, so a list of a hundred thousand
/// stays small.
pub type Entry = Result<Summary, Phrase>;

/// The games on offer from a source that holds several.
#[derive(Resource, Default)]
pub struct Listing {
    pub source: Option<Source>,
    pub entries: Vec<Entry>,
    /// The places in `entries` of the games that could not be read.
    pub failed: Vec<usize>,
    /// The command line's choice of opponent, for whichever game is picked.
    pub(super) opponent: Option<Opponent>,
    /// Dropping it ends the thread that feeds it.
    feed: Option<Mutex<Receiver<Found>>>,
}

enum Found {
    /// The source holds several games, which follow.
    Several(Source),
    Entry(Entry),
    Game(Box<Opened>),
    Failure(Phrase),
    End,
}

impl Listing {
    pub fn is_reading(&self) -> bool {
        self.feed.is_some()
    }

    /// Opens a source's only game, or lists its several.
    pub(super) fn open(
        &mut self,
        source: Source,
        opponent: Option<Opponent>,
        folder: DataFolder,
        waker: Waker,
    ) {
        self.opponent = opponent;
        self.read(waker, move |feed| {
            let mut games = source.games().peekable();
            let first = games.next().unwrap_or_else(|| Err(say("read-no-game")));
            if games.peek().is_none() {
                let file = source.save_target(&folder);
                return feed.send_game(&source, first.map(|record| Opened { record, file, opponent }));
            }
            feed.send(Found::Several(source.clone()));
            feed.send_all(
                [first].into_iter().chain(games).map(|game| game.map(|record| Summary::of(&record))),
            );
        });
    }

    pub(super) fn pick(&mut self, index: usize, waker: Waker) {
        let (Some(source), opponent) = (self.source.clone(), self.opponent) else { return };
        self.read(waker, move |feed| {
            let game = source.games().nth(index).unwrap_or_else(|| Err(say("read-no-game")));
            feed.send_game(&source, game.map(|record| Opened { record, file: None, opponent }));
        });
    }

    fn read(&mut self, waker: Waker, work: impl FnOnce(&Feed) + Send + 'static) {
        let (sender, receiver) = channel();
        self.feed = Some(Mutex::new(receiver));
        thread::spawn(move || {
            let feed = Feed { sender, waker };
            work(&feed);
            feed.send(Found::End);
        });
    }
}

struct Feed {
    sender: Sender<Found>,
    waker: Waker,
}

impl Feed {
    fn send(&self, found: Found) {
        self.sender.send(found).ok();
        self.waker.wake();
    }

    fn send_game(&self, source: &Source, game: Result<Opened, Phrase>) {
        self.send(match game {
            Ok(opened) => Found::Game(Box::new(opened)),
            Err(cause) => Found::Failure(source.failure(cause)),
        });
    }

    fn send_all(&self, entries: impl Iterator<Item = Entry>) {
        let mut woken = Instant::now();
        for entry in entries {
            if self.sender.send(Found::Entry(entry)).is_err() {
                return;
            }
            if woken.elapsed() > PROGRESS_INTERVAL {
                woken = Instant::now();
                self.waker.wake();
            }
        }
    }
}

pub(super) fn take_found(
    mut listing: ResMut<Listing>,
    mut screen: ResMut<Screen>,
    mut notices: ResMut<Notices>,
    mut commands: MessageWriter<GameCommand>,
    mut last_screen: Local<Screen>,
) {
    if std::mem::replace(&mut *last_screen, *screen) == Screen::Open && *screen != Screen::Open {
        *listing = Listing::default();
    }
    let Some(feed) = &listing.feed else { return };
    let found: Vec<_> = feed.lock().expect("only this system locks the feed").try_iter().collect();
    let listing = &mut *listing;
    for found in found {
        match found {
            Found::Several(source) => {
                (listing.source, listing.entries, listing.failed) = (Some(source), Vec::new(), Vec::new());
                (*screen, notices.current) = (Screen::Open, None);
            }
            Found::Entry(entry) => {
                listing.failed.extend(entry.is_err().then_some(listing.entries.len()));
                listing.entries.push(entry);
            }
            Found::Game(opened) => {
                commands.write(GameCommand::Open(opened));
            }
            Found::Failure(phrase) => notices.show(Notice::failure(phrase)),
            Found::End => listing.feed = None,
        }
    }
}
