//! One person's result in one finished game.

use chess_ai::Level;
use chess_core::{Color, GameResult, Position, Record, Variant};
use serde::{Deserialize, Serialize};

use crate::{
    games::{Aids, GameDetails},
    profiles::{Profile, ProfileId, Profiles},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// Tells the game from all others, through undo and through copies of its save.
    pub game: String,
    /// The day on which it ended, as `2026-12-25`.
    pub date: String,
    /// Empty for someone who gave no name.
    pub player: String,
    /// `None` for a guest, and for every result of version 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub profile: Option<ProfileId>,
    pub against: Against,
    pub score: Score,
    /// The moves that the player made.
    pub moves: usize,
    pub mark: Option<Mark>,
    /// Whether it can lower the rating only a little. Games of version 1 count as they did then.
    #[serde(default)]
    pub is_cushioned: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Against {
    /// The rating is the level's at the time, so that revising it rewrites nobody's past.
    Computer {
        level: u8,
        rating: u16,
    },
    Person {
        name: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    Win,
    Draw,
    Loss,
}

/// Why a game sets no record and is not rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// Undo or a hint was used.
    Aided,
    /// It began from a position that was set up, or from somebody else's moves.
    SetUp,
}

impl Entry {
    /// The entries that a game earns: none until it ends, and none for two nameless people.
    /// One person at the board is the profile in use, and two are known by their names.
    pub fn all_of(record: &Record, game: &str, profiles: &Profiles, in_use: &ProfileId) -> Vec<Entry> {
        let (Some(result), Ok(played)) = (record.result(), record.to_game()) else { return Vec::new() };
        let GameDetails { opponent, names, begun, aids, rating, given_plies, .. } = GameDetails::of(record);
        let name = |side| names.get(side).unwrap_or_default().to_owned();
        let is_set_up = begun.is_none() || given_plies > 0 || !is_initial(record.start());
        let mark = (aids != Aids::default()).then_some(Mark::Aided).or(is_set_up.then_some(Mark::SetUp));
        let entry = |side: Color| Entry {
            game: game.to_owned(),
            date: chrono::Local::now().format("%Y-%m-%d").to_string(),
            player: name(side),
            profile: match opponent.person_side() {
                Some(_) => Some(in_use.clone()),
                None => profiles.named(&name(side)).map(|profile| profile.id.clone()),
            },
            against: match opponent.level() {
                Some(level) => Against::Computer {
                    level: level.number(),
                    rating: rating.unwrap_or(level.estimated_rating()),
                },
                None => Against::Person { name: name(!side) },
            },
            score: match result {
                GameResult::Win(winner) if winner == side => Score::Win,
                GameResult::Win(_) => Score::Loss,
                GameResult::Draw => Score::Draw,
            },
            moves: played.positions()[..played.moves().len()]
                .iter()
                .skip(given_plies)
                .filter(|it| it.turn() == side)
                .count(),
            mark,
            is_cushioned: true,
        };
        let is_recorded =
            |&side: &Color| opponent.person_side().map_or(names.get(side).is_some(), |it| it == side);
        // A game given up before the player has moved was not played.
        Color::ALL.into_iter().filter(is_recorded).map(entry).filter(|entry| entry.moves > 0).collect()
    }

    pub fn is_of(&self, profile: &Profile) -> bool {
        self.profile.as_ref().map_or_else(|| profile.claims(&self.player), |id| *id == profile.id)
    }

    pub fn level(&self) -> Option<Level> {
        match self.against {
            Against::Computer { level, .. } => Level::new(level),
            Against::Person { .. } => None,
        }
    }

    pub fn is_rated(&self) -> bool {
        self.mark.is_none() && self.level().is_some()
    }
}

fn is_initial(start: &Position) -> bool {
    match start.variant() {
        Variant::Chess960 => (0..960).any(|number| Position::chess960(number).as_ref() == Some(start)),
        _ => *start == Position::new(),
    }
}
