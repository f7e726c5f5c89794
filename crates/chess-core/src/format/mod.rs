//! Whole games as files: PGN, score sheets and RON saves.

mod error;
mod pgn;
mod reader;
#[cfg(feature = "ron")]
mod save;
mod score_sheet;
mod text;

pub use error::{ReadError, ReadErrorKind};
pub use reader::Reader;
#[cfg(feature = "ron")]
pub use save::{SaveListWriter, SaveTooLarge};
