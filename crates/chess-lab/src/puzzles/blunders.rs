//! Where to look for puzzles: the moves after which a game's own scores leap.

use chess_coach::review::win_percent;
use chess_core::{Move, Position};

use super::solve::LONGEST_MATE;
use crate::people::games::{RatedGame, Score};

/// In points of winning chances: the most that the solver had before the blunder, the least after
/// it, and the least between the two.
const HAD: f32 = 68.0;
const HAS: f32 = 72.0;
const SWING: f32 = 22.0;
/// A mate is worth finding even for one who was better already.
const HAD_BEFORE_MATE: f32 = 72.0;

pub struct Blunder {
    pub position: Position,
    pub mv: Move,
    /// The mate that the game's score announces after it.
    pub mate_in: Option<i32>,
    /// Whether it turned the game.
    pub is_turning: bool,
    /// Whether the opponent, in the game, failed to punish it.
    pub is_missed: bool,
}

/// The moves that turned a game, and those that allowed a short mate.
pub fn of(game: &RatedGame) -> impl Iterator<Item = Blunder> {
    (1..game.game.moves().len()).filter_map(|ply| {
        let (had, score) = (100.0 - chances(game.score_at(ply)?), game.score_at(ply + 1)?);
        let has = chances(score);
        let (mate_in, is_turning) = match score {
            Score::MateIn(moves @ 1..=LONGEST_MATE) => (Some(moves), had <= HAD_BEFORE_MATE),
            Score::Centipawns(_) if had <= super::knob("HAD",HAD) && has >= super::knob("HAS",HAS) && has - had >= super::knob("SWING",SWING) => (None, true),
            _ => return None,
        };
        let answer = (ply + 1 < game.game.moves().len()).then(|| game.score_at(ply + 2)).flatten();
        let is_missed = answer.is_some_and(|it| has - (100.0 - chances(it)) >= SWING / 2.0);
        let (position, mv) = (game.game.positions()[ply], game.game.moves()[ply]);
        Some(Blunder { position, mv, mate_in, is_turning, is_missed })
    })
}

fn chances(score: Score) -> f32 {
    match score {
        Score::Centipawns(centipawns) => win_percent(centipawns),
        Score::MateIn(moves) => win_percent(if moves > 0 { i32::MAX } else { i32::MIN }),
    }
}
