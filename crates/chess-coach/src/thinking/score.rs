//! Scores, always from White's side, so that White maximises and Black minimises.

use chess_ai::internals::StaticEvaluation;
use chess_core::{Color, Position};

/// Far above any evaluation. Each half-move to the mate costs a point, so the shortest is preferred.
const MATE: i32 = 1_000_000;

/// White's lead in hundredths of a pawn, or a mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    /// The number of the winner's moves from the root, if this is a mate.
    pub fn mate_in(self) -> Option<u32> {
        (self.0.abs() > MATE / 2).then(|| MATE.abs_diff(self.0.abs()).div_ceil(2))
    }

    /// Whether `side` would rather have this score than the other.
    pub fn beats(self, other: Score, side: Color) -> bool {
        if side == Color::White { self > other } else { self < other }
    }

    /// A score that any other beats.
    pub(super) fn worst_for(side: Color) -> Score {
        Score::of(side, -MATE - 1)
    }

    fn of(side: Color, lead: i32) -> Score {
        Score(if side == Color::White { lead } else { -lead })
    }
}

/// Scores a position without looking ahead.
#[derive(Default)]
pub(super) struct Scorer(StaticEvaluation);

impl Scorer {
    /// By the rules where the game is over, and otherwise by the engine's evaluation.
    pub(super) fn score(&mut self, position: &Position, ply: usize) -> Score {
        if position.is_checkmate() {
            Score::of(!position.turn(), MATE - ply as i32)
        } else if position.is_stalemate() || position.is_insufficient_material() {
            Score(0)
        } else {
            self.evaluate(position)
        }
    }

    pub(super) fn evaluate(&mut self, position: &Position) -> Score {
        Score::of(position.turn(), self.0.evaluate(position))
    }
}
