//! The three phases of a game.

use chess_core::{Color, Position};
use chess_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use crate::facts;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middlegame, Phase::Endgame];

    /// The phase of each position of a game. It never goes back.
    pub fn along(positions: &[Position]) -> Vec<Phase> {
        let next = |latest: &mut Phase, position| {
            *latest = Phase::of(position).max(*latest);
            Some(*latest)
        };
        positions.iter().scan(Phase::Opening, next).collect()
    }

    fn of(position: &Position) -> Phase {
        const OFFICERS_OF_A_MIDDLEGAME: usize = 10;
        const LAST_OPENING_MOVE: u32 = 15;
        let is_developed = Color::ALL.into_iter().all(|side| facts::undeveloped(position, side).is_empty());
        if facts::is_endgame(position) {
            Phase::Endgame
        } else if is_developed
            || facts::officers(position) <= OFFICERS_OF_A_MIDDLEGAME
            || position.move_number() > LAST_OPENING_MOVE
        {
            Phase::Middlegame
        } else {
            Phase::Opening
        }
    }

    pub fn name(self) -> Phrase {
        say("phase").with("phase", self.key())
    }

    pub(super) fn key(self) -> &'static str {
        match self {
            Phase::Opening => "opening",
            Phase::Middlegame => "middlegame",
            Phase::Endgame => "endgame",
        }
    }
}
