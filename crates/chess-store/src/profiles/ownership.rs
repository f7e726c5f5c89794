//! Whose a saved game is.

use chess_core::{Color, Record};
use serde::{Deserialize, Serialize};

use super::{Profile, ProfileId, Profiles};
use crate::games::GameDetails;

/// What a game says about that.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ownership {
    /// The one that was in use when the game got its file.
    profile: Option<ProfileId>,
    /// The names of those who played it at this computer.
    people: Vec<String>,
}

impl Ownership {
    pub fn of(record: &Record) -> Ownership {
        let GameDetails { profile, opponent, names, is_imported, .. } = GameDetails::of(record);
        let sides = Color::ALL.into_iter().filter(|&side| opponent.side() != Some(side) && !is_imported);
        Ownership { profile, people: sides.filter_map(|side| names.get(side)).map(str::to_owned).collect() }
    }
}

impl Profiles {
    /// A game between two people is in the lists of both.
    pub fn is_game_of(&self, profile: &Profile, Ownership { profile: owner, people }: &Ownership) -> bool {
        match owner.as_ref().and_then(|id| self.get(id)) {
            Some(owner) if owner.id == profile.id => true,
            Some(owner) => people.iter().any(|name| profile.answers_to(name) && !owner.answers_to(name)),
            None => {
                let is_ownerless = people.iter().all(|name| self.claimant(name).is_none());
                people.iter().any(|name| profile.claims(name)) || (is_ownerless && profile.id.is_first())
            }
        }
    }
}
