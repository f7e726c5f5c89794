//! Whose progress is shown: the profile's, or that of somebody in its games who has none.

use std::collections::HashSet;

use chess_coach::weak_spots::LEAST_GAMES;

use crate::{
    base::Revision,
    player::{games::MyGames, weak_spots::Player},
    ui::View,
};

#[derive(bevy::prelude::Resource, Default)]
pub(super) struct Whose {
    pub player: Player,
    /// The names of many imported games, and the revision of the list in which they were found.
    regulars: (Vec<String>, Revision),
}

impl Whose {
    const MOST_REGULARS: usize = 3;

    /// Returns everyone who can be chosen.
    pub fn follow(&mut self, view: &View, my_games: &MyGames) -> Vec<Player> {
        if self.regulars.1 != my_games.revision {
            self.regulars = (my_games.regular_players(LEAST_GAMES), my_games.revision);
            self.regulars.0.retain(|name| view.in_use.among.all.iter().all(|it| !it.answers_to(name)));
            self.regulars.0.truncate(Whose::MOST_REGULARS);
        }
        let (mut seen, guests) = (HashSet::new(), view.results.guests(&view.in_use.among));
        let names = guests.into_iter().chain(self.regulars()).filter(|name| seen.insert(name.to_lowercase()));
        [Player::Own].into_iter().chain(names.map(|name| Player::Named(name.to_owned()))).collect()
    }

    pub fn regulars(&self) -> impl Iterator<Item = &str> {
        self.regulars.0.iter().map(String::as_str)
    }
}
