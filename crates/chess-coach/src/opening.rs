//! The names of openings, from the Lichess catalogue (CC0) that `esca` carries.

use chess_core::{Position, Variant};
use chess_text::Strings;

/// The catalogue's longest line is shorter than this.
pub const NAMED_PLIES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub eco: &'static str,
    /// In English, as `Family: Variation`.
    pub english: &'static str,
}

impl Opening {
    /// The opening that this very position is named after.
    pub fn named(position: &Position) -> Option<Opening> {
        if position.variant() != Variant::Standard {
            return None;
        }
        let found = esca::openings::lookup(&esca::Position::from_fen(&position.fen()).ok()?)?;
        Some(Opening { eco: found.eco, english: found.name })
    }

    /// The last named position among a game's, by whatever order of moves it arose.
    pub fn reached_in(positions: &[Position]) -> Option<Opening> {
        positions.iter().take(NAMED_PLIES).rev().find_map(Opening::named)
    }

    pub fn english_family(self) -> &'static str {
        self.english.split(':').next().unwrap_or_default()
    }
}

/// A family's name in the current language: `Sicilian Defence`.
pub fn family_name(english: &str, strings: &Strings) -> String {
    strings.by_id(&family_id(english)).unwrap_or_else(|| english.to_owned())
}

/// `King's Indian Defense` is the message `opening-kings-indian-defense`.
fn family_id(english: &str) -> String {
    let fold = |letter| match letter {
        'á' | 'ä' => 'a',
        'é' => 'e',
        'ó' | 'ö' => 'o',
        'ü' => 'u',
        other => other,
    };
    let plain: String = english.to_lowercase().chars().filter(|&c| c != '\'').map(fold).collect();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    ["opening"].into_iter().chain(words).collect::<Vec<_>>().join("-")
}
