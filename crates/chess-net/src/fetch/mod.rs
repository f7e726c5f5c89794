//! Fetching a player's games from Lichess or Chess.com into a collection.
#![allow(unused_variables, clippy::unimplemented)]

use std::time::Duration;

use chess_store::collections::{Collection, CollectionError, ImportReport};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Lichess,
    ChessCom,
}

impl Site {
    pub const ALL: [Site; 2] = [Site::Lichess, Site::ChessCom];

    /// `Lichess` or `Chess.com`.
    pub fn name(self) -> &'static str {
        unimplemented!()
    }
    /// The real site's address, for [`fetch`].
    pub fn server(self) -> &'static str {
        unimplemented!()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    site: Site,
    name: String,
}

impl Account {
    /// Takes a user name as people type it, with an `@` or as the address of the profile too.
    pub fn new(site: Site, typed: &str) -> Result<Account, FetchError> {
        unimplemented!()
    }
    /// Those whose games have been fetched into the collection.
    pub fn all_in(collection: &Collection) -> Result<Vec<Account>, CollectionError> {
        unimplemented!()
    }
    pub fn site(&self) -> Site {
        self.site
    }
    pub fn name(&self) -> &str {
        &self.name
    }
}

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
    #[error("the site asks for fewer requests; try again in a minute")]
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
/// or a stand-in. It blocks; `go_on` is called a few times a second, and can cancel.
pub fn fetch(
    collection: &Collection,
    account: &Account,
    server: &str,
    go_on: impl FnMut(FetchProgress) -> bool,
) -> FetchReport {
    unimplemented!()
}
