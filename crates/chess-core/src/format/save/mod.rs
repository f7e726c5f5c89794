//! Saves in RON: a private, versioned form of a record, replayed and checked when it is read.

mod load;
mod schema;
mod split;
mod store;

pub(super) use split::{SaveParser, looks_like_save};
pub use store::{SaveListWriter, SaveTooLarge};
