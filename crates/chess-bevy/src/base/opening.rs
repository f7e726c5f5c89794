//! The names of openings, from the Lichess catalogue (CC0) that `esca` carries.

use chess_core::{Position, Record, Variant};

use crate::base::text::Strings;

/// The catalogue's longest line is shorter than this.
const NAMED_PLIES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening<'a> {
    pub eco: &'a str,
    /// In English, as `Family: Variation`.
    pub english: &'a str,
}

/// Builds the catalogue. The first look-up would, and that takes too long for a frame.
pub fn prepare() {
    esca::openings::count();
}

impl<'a> Opening<'a> {
    /// The last named position among a game's, by whatever order of moves it arose.
    pub fn reached_in(positions: &[Position]) -> Option<Opening<'static>> {
        let standard = positions.iter().take(NAMED_PLIES).filter(|it| it.variant() == Variant::Standard);
        let found =
            standard.rev().find_map(|it| esca::openings::lookup(&esca::Position::from_fen(&it.fen()).ok()?));
        found.map(|opening| Opening { eco: opening.eco, english: opening.name })
    }

    pub fn of(record: &Record) -> Option<Opening<'static>> {
        let played =
            record.main_line().take(NAMED_PLIES).map(|node| node.mv()).take_while(|mv| !mv.is_null());
        let mut positions = vec![*record.start()];
        played.for_each(|mv| positions.push(positions[positions.len() - 1].play_unchecked(mv)));
        Opening::reached_in(&positions)
    }

    pub fn english_family(self) -> &'a str {
        self.english.split(':').next().unwrap_or_default()
    }

    /// The family in the current language: `Sicilian Defence`.
    pub fn family(self, strings: &Strings) -> String {
        let english = self.english_family();
        strings.by_id(&family_id(english)).unwrap_or_else(|| english.to_owned())
    }

    /// The variation, which stays in English.
    pub fn variation(self) -> Option<&'a str> {
        self.english.split_once(':').map(|(_, variation)| variation.trim())
    }

    /// The code, the family and the variation: `B90 Sicilian Defence: Najdorf Variation`.
    pub fn title(self, strings: &Strings) -> String {
        let variation = self.variation().map(|variation| format!(": {variation}")).unwrap_or_default();
        format!("{} {}{variation}", self.eco, self.family(strings))
    }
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
