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
