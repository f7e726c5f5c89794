//! My games: the files in the data folder as a list. Jobs do all that touches the disk.

mod commands;
mod facts;
mod filter;
mod index;
mod listed;
mod transfer;

use std::path::PathBuf;

use bevy::prelude::*;
use chess_store::games::{Source, trash::Deleted};
pub(super) use commands::plugin;
pub use facts::GameFacts;
pub use filter::{Ending, Filter, Kind};
pub use listed::{ListedGame, Problem};

use crate::base::{Revision, jobs::Job};

#[derive(Message, Clone, Debug)]
pub enum MyGamesCommand {
    List,
    /// Asks first if it is the file of a network game under way.
    Delete(PathBuf),
    DeleteAnyway(PathBuf),
    /// Brings back the game deleted last.
    Restore,
    Import(Source),
    /// Writes these files' games to one PGN file.
    Export(Vec<PathBuf>, PathBuf),
    CancelTransfer,
}

#[derive(Resource, Default)]
pub struct MyGames {
    /// By date, the latest first.
    pub games: Vec<ListedGame>,
    /// The files of the data folder that could not be read.
    pub damaged: Vec<Problem>,
    /// The games that the last import or export could not read.
    pub failed: Vec<Problem>,
    /// What the last import repaired.
    pub repairs: Vec<Problem>,
    /// Changes with `games`.
    pub revision: Revision,
    deleted: Vec<Deleted>,
    /// Its batches, and whether each is the first.
    listing: Job<(index::Batch, bool)>,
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

    fn add(&mut self, batch: index::Batch, is_first: bool) {
        if is_first {
            self.games.clear();
            self.damaged.clear();
        }
        self.games.extend(batch.games);
        self.games.sort_by(|a, b| (&b.date, b.written, &b.file).cmp(&(&a.date, a.written, &a.file)));
        self.damaged.extend(batch.damaged);
        self.revision.advance();
    }
}
