//! Phrases for collections, and for the large numbers that they bring.

use chess_net::fetch::{FetchError, Site};
use chess_store::collections::CollectionError;

use super::{Phrase, Strings, causes, say};

/// With its thousands set apart: `1,204`.
pub fn figure(number: usize, strings: &Strings) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(&strings.get(&say("thousands-separator")))
}

/// `1,204 games`.
pub fn games(count: usize, strings: &Strings) -> Phrase {
    say("library-count").number("count", count).with("figure", figure(count, strings))
}

pub fn cause(error: &CollectionError) -> Phrase {
    match error {
        CollectionError::Missing => say("collection-missing"),
        CollectionError::NotACollection => say("collection-foreign"),
        CollectionError::Newer(version) => say("file-newer").number("version", *version),
        CollectionError::Damaged(cause) => say("collection-damaged").with("cause", cause),
        CollectionError::Busy => say("collection-busy"),
        CollectionError::DiskFull => say("io-full"),
        CollectionError::ReadOnly => say("io-permission"),
        CollectionError::NoSuchGame => say("collection-no-game"),
        CollectionError::GameChanged => say("collection-game-changed"),
        CollectionError::NameTaken => say("dialog-name-taken"),
        CollectionError::BadName => say("collection-bad-name"),
        CollectionError::Cancelled => say("collection-cancelled"),
        CollectionError::Io(error) => causes::io(error),
    }
}

/// That something could not be done with a collection.
pub fn failure(name: &str, error: &CollectionError) -> Phrase {
    say("collection-failed").with("name", name).nest("cause", cause(error))
}

pub fn fetching(site: Site, error: &FetchError) -> Phrase {
    let phrase = match error {
        FetchError::BadName => say("fetch-bad-name"),
        FetchError::UnknownName => say("fetch-unknown-name"),
        FetchError::TooManyRequests => say("fetch-too-many"),
        FetchError::Unreachable(cause) => say("fetch-unreachable").with("cause", cause),
        FetchError::Cut => say("fetch-cut"),
        FetchError::Status(status) => say("fetch-status").number("status", *status),
        FetchError::BadAnswer(cause) => say("fetch-bad-answer").with("cause", cause),
        FetchError::Cancelled => say("collection-cancelled"),
        FetchError::Collection(error) => cause(error),
    };
    phrase.with("site", site.name())
}
