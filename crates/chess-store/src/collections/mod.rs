//! Collections: any number of whole games in one file, to be listed, filtered and searched by position.

mod date;
mod error;
mod filter;
mod pending;

pub use date::Date;
pub use error::{CollectionError, Result};
pub use filter::{Column, Emptiness, Filter, FilterPart, OpeningFilter, Order, Outcome};
pub use pending::*;

/// A collection's file ends so.
pub const EXTENSION: &str = "turadb";

/// A game's place in its collection. It never changes, and is never given to another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u32);
