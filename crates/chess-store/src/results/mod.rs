//! The results of finished games, kept in `records.ron`. They outlive the games' own files.

mod entry;
mod totals;

use std::collections::HashSet;

pub use entry::{Against, Entry, Mark, Score};
use serde::{Deserialize, Serialize};
pub use totals::{Tally, Totals};

use crate::{
    Versioned,
    profiles::{Profile, Profiles},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Results {
    /// In the order in which the games ended.
    #[serde(rename = "results")]
    pub entries: Vec<Entry>,
}

impl Versioned for Results {
    const NAME: &'static str = "records";
    const VERSION: u64 = 2;
}

impl Results {
    /// Whoever played last comes first. Names that differ only in case are one person's.
    pub fn players(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        let names = self.entries.iter().rev().map(|entry| entry.player.as_str());
        names.filter(|name| seen.insert(name.to_lowercase())).collect()
    }

    /// Those who have played here with no profile, the latest first.
    pub fn guests(&self, profiles: &Profiles) -> Vec<&str> {
        let is_guest = |name: &&str| !name.is_empty() && profiles.all.iter().all(|it| !it.answers_to(name));
        let mut guests = self.players();
        guests.retain(|name| is_guest(name) && self.totals(name).0.iter().all(|it| it.profile.is_none()));
        guests
    }

    pub fn totals_of(&self, profile: &Profile) -> Totals<'_> {
        Totals(self.entries.iter().filter(|entry| entry.is_of(profile)).collect())
    }

    /// Of everyone who played under this name.
    pub fn totals(&self, player: &str) -> Totals<'_> {
        let player = player.to_lowercase();
        Totals(self.entries.iter().filter(|entry| entry.player.to_lowercase() == player).collect())
    }

    /// A game counts once, as it stands now.
    pub fn replace_game(&mut self, game: &str, entries: &[Entry]) {
        self.entries.retain(|entry| entry.game != game);
        self.entries.extend_from_slice(entries);
    }
}
