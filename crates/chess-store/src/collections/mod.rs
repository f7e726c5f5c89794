//! Collections: any number of whole games in one file, to be listed, filtered and searched by position.
//!
//! | Folder | Job |
//! |---|---|
//! | `stored` | The file: its tables, and the bytes of a game |
//! | `search` | Finding a position without the rules, and the few bytes that rule most games out |
//! | `query` | Filters, sorting, the tree and a player's page, from what `cache` holds in memory |
//!
//! A change only writes to the file, and the cache only reads from it. So a change by another running
//! copy is no different from one's own.

mod cache;
mod collection;
mod date;
mod edit;
mod error;
mod export;
mod filter;
mod folder;
mod import;
mod mirror;
mod openings;
mod query;
mod search;
mod settings;
mod stored;
mod writer;

pub use collection::Collection;
pub use date::Date;
pub use error::{CollectionError, Result};
pub use filter::{Column, Emptiness, Filter, FilterPart, OpeningFilter, Order, Outcome};
pub use folder::{CollectionFolder, CollectionInfo, DeletedCollection};
pub use import::{ImportReport, ImportStop, Problem, Progress};
pub use mirror::Mirrored;
pub use openings::OpeningName;
pub use query::{Branch, Listing, PlayedOpening, PlayerPage, Row, Tally, Tree};
pub use search::{first_visit, position_key};
pub use settings::Owner;

/// A collection's file ends so.
pub const EXTENSION: &str = "turadb";

/// Games are stored in blocks of this many, so that a set of a block's games is a `u64`.
const BLOCK: usize = 64;

/// A game's place in its collection. It never changes, and is never given to another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u32);

impl GameId {
    fn at(block: usize, slot: usize) -> GameId {
        GameId((block * BLOCK + slot) as u32)
    }

    fn block(self) -> usize {
        self.0 as usize / BLOCK
    }

    fn slot(self) -> usize {
        self.0 as usize % BLOCK
    }

    fn bit(self) -> u64 {
        1 << self.slot()
    }
}

/// The slots in a set of a block's games.
fn slots(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let slot = (set != 0).then_some(set.trailing_zeros() as usize % BLOCK)?;
        set &= set - 1;
        Some(slot)
    })
}
