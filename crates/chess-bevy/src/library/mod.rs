//! My games: the files in the data folder as a list. Other threads do all that touches the disk.

mod bin;
mod card;
mod filter;
mod index;
mod librarian;
mod shelf;
mod transfer;

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64},
    },
};

use bevy::prelude::*;
pub use card::Card;
pub use filter::{Ending, Filter, Kind};
pub(crate) use librarian::plugin;
pub use shelf::{Kept, Problem};
pub use transfer::Progress;

use crate::storage::Source;

#[derive(Message, Clone, Debug)]
pub enum LibraryCommand {
    Delete(PathBuf),
    /// Brings back the game deleted last.
    Restore,
    Import(Source),
    /// Writes these files' games to one PGN file.
    Export(Vec<PathBuf>, PathBuf),
    CancelTransfer,
}

#[derive(Resource, Default)]
pub struct Library {
    /// By date, the latest first.
    pub games: Vec<Kept>,
    /// The files of the data folder that could not be read.
    pub damaged: Vec<Problem>,
    /// The games that the last import or export could not read.
    pub failed: Vec<Problem>,
    pub transfer: Option<Transfer>,
    /// Grows whenever `games` changes.
    pub revision: u64,
    pub is_listing: bool,
    deleted: Vec<bin::Deleted>,
    /// Counts the listings begun. An older one stops when it sees this grow.
    listing: Arc<AtomicU64>,
}

/// An import or an export under way.
pub struct Transfer {
    pub is_import: bool,
    pub progress: Progress,
    is_cancelled: Arc<AtomicBool>,
}

impl Library {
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
        self.revision += 1;
    }
}
