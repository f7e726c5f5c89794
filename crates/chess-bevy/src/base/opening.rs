//! The name of a game's opening, as screens show it and the list of games keeps it.

use chess_coach::{opening as catalogue, opening::NAMED_PLIES};
use chess_core::{Position, Record};

use crate::base::text::Strings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningName<'a> {
    pub eco: &'a str,
    /// In English, as `Family: Variation`.
    pub english: &'a str,
}

/// Builds the catalogue. The first look-up would, and that takes too long for a frame.
pub fn prepare() {
    catalogue::Opening::named(&Position::new());
}

impl<'a> OpeningName<'a> {
    /// The last named position among a game's, by whatever order of moves it arose.
    pub fn reached_in(positions: &[Position]) -> Option<OpeningName<'static>> {
        catalogue::Opening::reached_in(positions).map(OpeningName::from)
    }

    pub fn of(record: &Record) -> Option<OpeningName<'static>> {
        let played =
            record.main_line().take(NAMED_PLIES).map(|node| node.mv()).take_while(|mv| !mv.is_null());
        let mut positions = vec![*record.start()];
        played.for_each(|mv| positions.push(positions[positions.len() - 1].play_unchecked(mv)));
        OpeningName::reached_in(&positions)
    }

    pub fn english_family(self) -> &'a str {
        self.english.split(':').next().unwrap_or_default()
    }

    /// The family in the current language: `Sicilian Defence`.
    pub fn family(self, strings: &Strings) -> String {
        catalogue::family_name(self.english_family(), strings)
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

impl From<catalogue::Opening> for OpeningName<'static> {
    fn from(catalogue::Opening { eco, english }: catalogue::Opening) -> Self {
        OpeningName { eco, english }
    }
}
