//! The rows of My games.

use std::{
    path::PathBuf,
    time::{Duration, SystemTime},
};

use chess_store::{Unreadable, collections::GameId, file_name};
use chrono::{DateTime, Local};

use super::{GameFacts, filter::folded};
use crate::base::text::{Phrase, causes, say};

/// A game in the data folder.
pub struct ListedGame {
    pub file: PathBuf,
    /// In the mirror.
    pub id: GameId,
    pub facts: GameFacts,
    /// As `2026-12-25`: the game's own, which may lack its day, or else its file's. The day of an
    /// import says nothing about a game.
    pub date: Option<String>,
    /// Since 1970.
    pub(super) written: Duration,
    /// What a search looks through.
    pub(super) words: String,
}

impl ListedGame {
    pub(super) fn new(file: PathBuf, id: GameId, written: Duration, facts: GameFacts) -> ListedGame {
        let summary = &facts.summary;
        let date = summary.date.clone().or_else(|| {
            let time = DateTime::<Local>::from(SystemTime::UNIX_EPOCH + written);
            (!facts.is_imported).then(|| time.format("%Y-%m-%d").to_string())
        });
        let opening = facts.opening().into_iter().flat_map(|opening| [opening.eco, opening.english]);
        let tags =
            summary.names.iter().chain([&summary.title, &summary.event, &date]).flatten().map(String::as_str);
        let words = folded(&tags.chain(opening).collect::<Vec<_>>().join(" "));
        ListedGame { file, id, facts, date, written, words }
    }
}

/// A game that could not be read, or a repair to one.
#[derive(Clone, Debug)]
pub struct Problem {
    pub title: Phrase,
    pub cause: Phrase,
    /// Its file, if that is in the data folder.
    pub file: Option<PathBuf>,
}

impl Problem {
    pub(super) fn unreadable(file: PathBuf, cause: &Unreadable) -> Problem {
        let cause = causes::unreadable(cause);
        Problem { title: say("library-unreadable").with("file", file_name(&file)), cause, file: Some(file) }
    }
}
