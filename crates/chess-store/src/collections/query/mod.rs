//! Questions about many games.

mod listing;
mod players;
mod selection;
mod sorting;
mod tally;
mod text;
mod tree;

pub use listing::{Listing, Row};
pub use players::{PlayedOpening, PlayerPage};
pub use tally::Tally;
pub(super) use text::sort_key;
pub use tree::{Branch, Tree};
