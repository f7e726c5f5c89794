//! Where to look for puzzles: the moves after which a game's own scores leap.

use chess_coach::review::win_percent;
use chess_core::{Move, Position};

use super::solve::LONGEST_MATE;
use crate::people::games::{RatedGame, Score};

/// In points of winning chances: the least that the solver has after the blunder, and the least
/// that it gave. Smaller leaps seldom have one clear answer.
const HAS: f32 = 72.0;
const SWING: f32 = 38.0;
/// A mate is worth finding even for one who had this much already.
const HAD_BEFORE_MATE: f32 = 72.0;
/// A move that loses less than this is as good as the best.
const GAP: f32 = 22.0;

pub struct Blunder {
    pub position: Position,
    pub mv: Move,
    /// The mate that the game's score announces after it.
    pub mate_in: Option<i32>,
    /// Whether it turned the game.
    pub is_turning: bool,
    /// The game from the blunder on: each move, and the solver's chances after it.
    sequel: Vec<(Move, f32)>,
}

impl Blunder {
    /// Where the solver begins.
    pub fn start(&self) -> Position {
        self.position.play_unchecked(self.mv)
    }

    /// The solver's chances after it, by the game's score.
    pub fn chances(&self) -> f32 {
        self.sequel[0].1
    }

    /// What the player answered, if that kept the chances.
    pub fn good_answer(&self) -> Option<Move> {
        self.sequel.get(1).filter(|(_, left)| self.chances() - left < GAP / 2.0).map(|&(mv, _)| mv)
    }

    /// Whether the game, as far as it follows a puzzle's line, shows that a move of the line is bad
    /// or that another is as good. Its scores come from a far deeper search than ours, and cost nothing.
    pub fn contradicts(&self, line: &[Move]) -> bool {
        let ends_in_mate = line.iter().fold(self.position, |now, &mv| now.play_unchecked(mv)).is_checkmate();
        let shared = line.iter().zip(&self.sequel).take_while(|(ours, played)| **ours == played.0).count();
        let judged = line.len() - usize::from(ends_in_mate);
        let is_contradicted = |ply: usize| {
            let loss = self.sequel[ply - 1].1 - self.sequel[ply].1;
            if ply < shared { loss > GAP / 2.0 } else { loss < GAP }
        };
        self.mate_in.is_some() != ends_in_mate
            || self.mate_in.is_some_and(|moves| 2 * moves as usize != line.len())
            || (1..judged.min(self.sequel.len()).min(shared + 1)).step_by(2).any(is_contradicted)
    }
}

/// The moves that turned a game, and those that allowed a short mate.
pub fn of(game: &RatedGame) -> impl Iterator<Item = Blunder> {
    let moves = game.game.moves();
    (1..moves.len()).filter_map(move |ply| {
        let (had, score) = (100.0 - chances(game.score_at(ply)?), game.score_at(ply + 1)?);
        let has = chances(score);
        let after = |later: usize| {
            let to_move = chances(game.score_at(later + 1)?);
            Some((moves[later], if (later - ply).is_multiple_of(2) { to_move } else { 100.0 - to_move }))
        };
        let (mate_in, is_turning) = match score {
            Score::MateIn(moves @ 1..=LONGEST_MATE) => (Some(moves), had <= HAD_BEFORE_MATE),
            Score::Centipawns(_) if has >= HAS && has - had >= SWING => (None, true),
            _ => return None,
        };
        let sequel = (ply..moves.len()).take(2 * LONGEST_MATE as usize).map_while(after).collect();
        Some(Blunder { position: game.game.positions()[ply], mv: moves[ply], mate_in, is_turning, sequel })
    })
}

fn chances(score: Score) -> f32 {
    match score {
        Score::Centipawns(centipawns) => win_percent(centipawns),
        Score::MateIn(moves) => win_percent(if moves > 0 { i32::MAX } else { i32::MIN }),
    }
}
