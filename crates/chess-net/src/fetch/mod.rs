//! Fetching a player's games from Lichess or Chess.com into a collection.
//!
//! A thread talks to the site and sends on whole games, and how far it has got. The caller's thread imports
//! the games, and only then keeps how far they go. So whatever breaks, no game is passed over.

mod account;
mod chesscom;
mod client;
mod feed;
mod lichess;
mod pgn_stream;
#[cfg(test)]
mod tests;

use std::{sync::mpsc::sync_channel, thread, time::Duration};

use chess_store::collections::{Collection, CollectionError, ImportReport, ImportStop};

pub use account::{Account, Site};
use client::Client;
use feed::{Event, Feed};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FetchProgress {
    /// How many games have arrived.
    pub games: usize,
    /// From 0 to 1, where the site tells how much there is.
    pub share: Option<f32>,
    /// What is left of a pause that the site has asked for.
    pub waiting: Option<Duration>,
}

#[derive(Debug, Default)]
pub struct FetchReport {
    /// Its `stop` is always `None`.
    pub games: ImportReport,
    /// Games that are neither chess nor Chess960. They are left out, and are not among the failed.
    pub other_variants: usize,
    /// Why it ended early. The games so far are kept, and the next fetch gets the rest.
    pub stop: Option<FetchError>,
}

#[derive(Debug, thiserror::Error)]
pub enum FetchError {
    #[error("a user name has only Latin letters, digits, - and _, and at most 50 of them")]
    BadName,
    #[error("the site has no such player")]
    UnknownName,
    #[error("the site asks for fewer requests (429); try again in a minute")]
    TooManyRequests,
    #[error("the site cannot be reached: {0}")]
    Unreachable(String),
    #[error("the connection broke off; fetch again for the rest")]
    Cut,
    #[error("the site answered with status {0}")]
    Status(u16),
    #[error("the site's answer is not what was expected: {0}")]
    BadAnswer(String),
    #[error("it was cancelled")]
    Cancelled,
    #[error(transparent)]
    Collection(#[from] CollectionError),
}

/// Adds the account's games that the collection has not fetched yet. `server` is [`Site::server`],
/// or a stand-in. It blocks; `go_on` is called for each game and a few times a second, and can cancel.
pub fn fetch(
    collection: &Collection,
    account: &Account,
    server: &str,
    go_on: impl FnMut(FetchProgress) -> bool,
) -> FetchReport {
    let bookmark = match collection.setting(&account.setting()) {
        Ok(bookmark) => bookmark.unwrap_or_default(),
        Err(error) => return FetchReport { stop: Some(error.into()), ..FetchReport::default() },
    };
    let (sender, events) = sync_channel(16);
    let (client, own) = (Client::new(account.site(), server, sender), account.clone());
    // It may be blocked on the site, so nobody waits for it. It ends when it finds nobody listening.
    thread::spawn(move || {
        let outcome = client.in_turn(|| match own.site() {
            Site::Lichess => lichess::fetch(&client, own.name(), &bookmark),
            Site::ChessCom => chesscom::fetch(&client, own.name(), &bookmark),
        });
        client.send(Event::End(outcome)).ok();
    });

    let mut feed = Feed::new(events, go_on);
    let mut games = collection.import(&mut feed, None, |_| true);
    let (bookmark, other_variants, outcome) = feed.finish();
    let kept = match games.stop.take() {
        Some(ImportStop::Collection(error)) => Err(error.into()),
        Some(ImportStop::Input(cause)) if outcome.is_none() => Err(FetchError::BadAnswer(cause.to_string())),
        _ => bookmark.map_or(Ok(()), |it| Ok(collection.set_setting(&account.setting(), Some(&it))?)),
    };
    FetchReport { games, other_variants, stop: kept.and(outcome.unwrap_or(Err(FetchError::Cut))).err() }
}
