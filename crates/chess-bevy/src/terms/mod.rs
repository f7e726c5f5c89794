//! Who plays and with what time, and how a save remembers that.

mod names;
mod opponent;
mod tags;
mod time_control;
mod within;

use chess_core::Color;
pub use names::Names;
pub use opponent::Opponent;
pub use tags::{date_of, known_tag, player_name};
pub use time_control::TimeControl;
pub use within::Within;

/// The app's extension section in saves.
pub const SECTION: &str = "tura";

/// A side as a selector and in saves.
pub fn side_key(side: Color) -> &'static str {
    match side {
        Color::White => "white",
        Color::Black => "black",
    }
}
