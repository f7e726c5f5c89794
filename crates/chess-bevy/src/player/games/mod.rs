//! My games: the files in the data folder as a list. Jobs do all that touches the disk.

mod commands;
mod facts;
mod filter;
mod index;
mod listed;
mod mirror;
mod transfer;

use std::{collections::HashSet, path::PathBuf, sync::Arc};

use bevy::prelude::*;
use chess_store::{
    collections::Collection,
    games::{Source, trash::Deleted},
};
pub(super) use commands::plugin;
pub use facts::GameFacts;
pub use filter::{Kind, folded, with_words};
pub use listed::{ListedGame, Problem};

use crate::base::{Revision, jobs::Job};

/// An import of more games than this makes a collection, since each would need a file of its own.
pub const MOST_IMPORTED: usize = 200;

#[derive(Message, Clone, Debug)]
pub enum MyGamesCommand {
    List,
    /// Asks first if it is the file of a network game under way.
    Delete(PathBuf),
    DeleteMany(Vec<PathBuf>),
    DeleteAnyway(Vec<PathBuf>),
    /// Brings back the games deleted last.
    Restore,
    Import(Source),
    /// Writes these files' games to one PGN file.
    Export(Vec<PathBuf>, PathBuf),
    CancelTransfer,
}

#[derive(Resource, Default)]
pub struct MyGames {
    /// By date, the latest first.
    pub games: Arc<[Arc<ListedGame>]>,
    /// Holds a copy of each, once they have been listed.
    pub(super) mirror: Option<Collection>,
    /// The files of the data folder that could not be read.
    pub damaged: Vec<Problem>,
    /// The games that the last import or export could not read.
    pub failed: Vec<Problem>,
    /// What the last import repaired.
    pub repairs: Vec<Problem>,
    /// Changes with `games`.
    pub revision: Revision,
    /// Each deletion, and the rows that it took.
    deleted: Vec<(Vec<Deleted>, Vec<Arc<ListedGame>>)>,
    listing: Job<index::Listed>,
    /// The files deleted since the listing began, which may have seen them still there.
    gone: HashSet<PathBuf>,
    transfer: Transfer,
    transferring: Job<TransferNews>,
}

/// An import or an export.
#[derive(Default)]
pub struct Transfer {
    pub is_import: bool,
    pub progress: transfer::Progress,
}

enum TransferNews {
    Progress(transfer::Progress),
    Done(transfer::Outcome),
    TooMany(Source),
}

impl MyGames {
    pub fn is_listing(&self) -> bool {
        self.listing.is_running()
    }

    /// The one under way.
    pub fn transfer(&self) -> Option<&Transfer> {
        self.transferring.is_running().then_some(&self.transfer)
    }

    /// The names that a side has in at least this many finished games, the commonest first.
    pub fn regular_players(&self, least: usize) -> Vec<String> {
        let mut counts = std::collections::BTreeMap::<String, (usize, &String)>::new();
        let finished =
            self.games.iter().filter(|game| game.facts.is_reviewable()).map(|game| &game.facts.summary);
        for summary in finished.filter(|summary| summary.opponent.person_side().is_none()) {
            for name in summary.names.iter().flatten() {
                counts.entry(name.to_lowercase()).or_insert((0, name)).0 += 1;
            }
        }
        let mut regulars: Vec<_> = counts.into_values().filter(|(count, _)| *count >= least).collect();
        regulars.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
        regulars.into_iter().map(|(_, name)| name.clone()).collect()
    }

    pub fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
    }

    fn set_games(&mut self, games: Arc<[Arc<ListedGame>]>) {
        self.games = games;
        self.revision.advance();
    }
}
