//! Whose progress is shown.

use std::collections::HashSet;

use chess_coach::weak_spots::LEAST_GAMES;
use chess_store::results::Results;

use crate::{base::Revision, player::games::MyGames};

#[derive(Default)]
pub(super) struct Whose {
    pub name: String,
    /// The count of results and the name in the settings. When either changes, so does the choice.
    chosen_at: Option<(usize, String)>,
    /// Those who have only imported games, and the revision of the list in which they were found.
    pub regulars: (Vec<String>, Revision),
}

impl Whose {
    const MOST_REGULARS: usize = 3;

    /// Returns everyone who can be chosen.
    pub fn follow(&mut self, results: &Results, own_name: &str, my_games: &MyGames) -> Vec<String> {
        if self.regulars.1 != my_games.revision {
            self.regulars = (my_games.regular_players(LEAST_GAMES), my_games.revision);
            self.regulars.0.truncate(Whose::MOST_REGULARS);
        }
        let now = (results.entries.len(), own_name.to_owned());
        let before = self.chosen_at.replace(now.clone());
        if before.as_ref() != Some(&now) {
            let is_renamed = before.map_or(!own_name.is_empty(), |(_, name)| name != own_name);
            let latest = results.players().first().copied().filter(|_| !is_renamed);
            self.name = latest.unwrap_or(own_name).to_owned();
        }
        let (mut seen, regulars) = (HashSet::new(), self.regulars.0.iter().map(String::as_str));
        let own = (!own_name.is_empty() || results.entries.is_empty()).then_some(own_name);
        let all = results.players().into_iter().chain(own).chain(regulars).chain([self.name.as_str()]);
        all.filter(|name| seen.insert(name.to_lowercase())).map(str::to_owned).collect()
    }
}
