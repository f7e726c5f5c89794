//! What the list of games knows about each.

use chess_core::{Color, Record};
use chess_store::{
    games::{Aids, GameDetails, Summary, fingerprint},
    profiles::{Ownership, Profile},
};
use serde::{Deserialize, Serialize};

use crate::base::opening::OpeningName;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameFacts {
    pub summary: Summary,
    /// The code and the English name.
    opening: Option<(String, String)>,
    pub is_aided: bool,
    pub is_imported: bool,
    pub fingerprint: u64,
    pub(super) ownership: Ownership,
}

impl GameFacts {
    pub fn of(record: &Record) -> GameFacts {
        GameFacts {
            summary: Summary::of(record),
            opening: OpeningName::of(record)
                .map(|opening| (opening.eco.to_owned(), opening.english.to_owned())),
            is_aided: GameDetails::of(record).aids != Aids::default(),
            is_imported: GameDetails::of(record).is_imported,
            fingerprint: fingerprint(record),
            ownership: Ownership::of(record),
        }
    }

    /// Whether it is finished, and both sides have moved.
    pub fn is_reviewable(&self) -> bool {
        self.summary.result.is_some() && self.summary.moves > 1
    }

    /// The side that the profile had: against the computer or over the network, or else by name.
    pub fn side_of(&self, profile: &Profile) -> Option<Color> {
        let is_named =
            |side: &Color| self.summary.names[side.index()].as_ref().is_some_and(|it| profile.answers_to(it));
        self.summary.opponent.person_side().or_else(|| Color::ALL.into_iter().find(is_named))
    }

    pub fn opening(&self) -> Option<OpeningName<'_>> {
        self.opening.as_ref().map(|(eco, english)| OpeningName { eco, english })
    }
}
