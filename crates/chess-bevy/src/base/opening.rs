//! The name of a game's opening, as screens show it and the list of games keeps it.

use chess_coach::{PlayedLine, opening as catalogue, opening::NAMED_PLIES};
use chess_core::{Position, Record};

use crate::base::text::Strings;

/// The catalogue's own type cannot hold a name that was read from an index or a collection.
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
        OpeningName::reached_in(&PlayedLine::along(record.start(), played.collect()).positions)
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

    /// The code and the family: `B90 Sicilian Defence`.
    pub fn short_title(self, strings: &Strings) -> String {
        format!("{} {}", self.eco, self.family(strings))
    }

    /// The code, the family and the variation: `B90 Sicilian Defence: Najdorf Variation`.
    pub fn title(self, strings: &Strings) -> String {
        let variation = self.variation().map(|variation| format!(": {variation}")).unwrap_or_default();
        self.short_title(strings) + &variation
    }
}

impl From<catalogue::Opening> for OpeningName<'static> {
    fn from(catalogue::Opening { eco, english }: catalogue::Opening) -> Self {
        OpeningName { eco, english }
    }
}
