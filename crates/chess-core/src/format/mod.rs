//! Whole games as files: PGN, score sheets and RON saves.

mod error;
mod main_line;
mod parser;
mod pgn;
mod reader;
#[cfg(feature = "ron")]
mod save;
mod score_sheet;
mod text;

pub use error::{ReadError, ReadErrorKind};
pub use main_line::MainLine;
pub use reader::Reader;
#[cfg(feature = "ron")]
pub use save::{SaveListWriter, SaveTooLarge};
#[cfg(feature = "encodings")]
pub use text::{Encoding, UnknownEncoding};
