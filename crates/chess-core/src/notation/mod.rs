//! Moves and positions as text.

mod cursor;
mod epd;
mod fen;
mod letters;
mod lex;
mod move_error;
mod piece_list;
mod plain;
mod resolve;
#[cfg(feature = "serde")]
mod serde_text;
mod write;

pub(crate) use cursor::{Cursor, is_blank, is_dash};
pub use epd::Epd;
pub use fen::FenError;
pub(crate) use letters::Evidence;
pub use letters::Language;
pub(crate) use lex::{WrittenMove, lex_move};
pub use move_error::MoveError;
pub use piece_list::PieceListError;
pub(crate) use piece_list::{side_label, turn_phrase};
pub(crate) use plain::{PlainMove, ends_move};
pub use resolve::MoveReader;
pub use write::Notation;

/// A token cut to a length that suits an error message, with control characters made visible.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 100;
    let mut shown: String =
        text.chars().take(MAX_CHARS).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(MAX_CHARS).is_some() {
        shown.push('…');
    }
    shown
}
