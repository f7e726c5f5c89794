//! Who plays, and with what time.

mod names;
mod opponent;
mod time_control;

use chess_core::Color;
pub use names::Names;
pub use opponent::Opponent;
pub use time_control::TimeControl;

/// A side as a save spells it.
pub(crate) fn side_key(side: Color) -> &'static str {
    match side {
        Color::White => "white",
        Color::Black => "black",
    }
}
