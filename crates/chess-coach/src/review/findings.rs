//! What the engine has found in a game. Grades and reasons follow from this with no more search.

use std::collections::BTreeMap;

use chess_core::{Move, Position};

use super::{Grade, lapse, win_percent};
use crate::{Opinion, PlayedLine};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Findings {
    pub line: PlayedLine,
    /// One for each position, in Lichess's centipawns. In the end only the best move is kept of a line.
    pub opinions: Vec<Opinion>,
    /// By the index of the move.
    pub flaws: BTreeMap<usize, Looks>,
    /// Two searches' lines for each.
    pub great_moves: BTreeMap<usize, [Opinion; 2]>,
    /// White's and Black's.
    pub ratings: [u16; 2],
}

/// The move played and the better one, each with its score for the mover and the play after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub played: Opinion,
    pub better: Opinion,
}

impl Choice {
    pub fn drop(&self) -> f32 {
        win_percent(self.better.score) - win_percent(self.played.score)
    }

    pub fn is_suspect(&self, position: &Position) -> bool {
        Grade::of(self.drop()).is_some() || lapse::is_suspect(position, &self.played, &self.better)
    }

    pub fn grade(&self, position: &Position) -> Option<Grade> {
        Grade::of(self.drop()).max(lapse::least_grade(position, &self.played, &self.better))
    }
}

/// What a first pair of searches makes of a choice, and a second pair that looked a move deeper.
/// Their lines begin alike: with the better move, and with the move played and its refutation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Looks(pub [Choice; 2]);

impl Looks {
    /// `None` if the better move is no better on the deeper look.
    pub fn grade(&self, position: &Position) -> Option<Grade> {
        let [first, second] = &self.0;
        let least = |choice: &Choice| lapse::least_grade(position, &choice.played, &choice.better);
        let is_no_better = second.drop() < Grade::Inaccuracy.least_drop() / 2.0;
        let by_drop = Grade::of(f32::midpoint(first.drop(), second.drop())).filter(|_| !is_no_better);
        by_drop.max(least(first).min(least(second)))
    }

    /// Whether the lines begin as they must, with this move played.
    pub fn are_of(&self, mv: Move) -> bool {
        let [first, second] = &self.0;
        first.played.best() == Some(mv)
            && first.played.line.iter().take(2).eq(second.played.line.iter().take(2))
            && first.better.best().is_some_and(|better| better != mv && second.better.best() == Some(better))
    }
}

impl Findings {
    pub fn new(line: PlayedLine, opinions: Vec<Opinion>, ratings: [u16; 2]) -> Findings {
        Findings { line, opinions, flaws: BTreeMap::new(), great_moves: BTreeMap::new(), ratings }
    }

    pub fn plies(&self) -> std::ops::Range<usize> {
        0..self.line.moves.len()
    }

    pub fn rating_at(&self, ply: usize) -> u16 {
        self.ratings[self.line.positions[ply].turn().index()]
    }

    /// `None` for a pass, and for the engine's own choice.
    pub fn choice(&self, ply: usize) -> Option<Choice> {
        let (mv, better) = (self.line.moves[ply], &self.opinions[ply]);
        (!mv.is_null() && better.best()? != mv)
            .then(|| Choice { played: self.opinions[ply + 1].before(mv), better: better.clone() })
    }

    /// How far the mover's chances fall with the move. A rise is negative.
    pub fn swing(&self, ply: usize) -> f32 {
        win_percent(self.opinions[ply].score) - win_percent(-self.opinions[ply + 1].score)
    }

    /// Whether the move shows a first sign of what is marked whatever the score.
    pub fn may_be_a_lapse(&self, ply: usize) -> bool {
        let position = &self.line.positions[ply];
        self.choice(ply).is_some_and(|it| lapse::is_suspect(position, &it.played, &it.better))
    }

    /// Where the move played proves stronger than the engine's, it is the best one known. This
    /// carries a blow that the player found back to the move that allowed it.
    pub fn apply_hindsight(&mut self) {
        /// A smaller rise is only two searches disagreeing.
        const NOISE: f32 = 4.0;
        for ply in self.plies().rev() {
            let mv = self.line.moves[ply];
            let is_over = self.opinions[ply].best().is_none();
            if !mv.is_null() && !is_over && self.swing(ply) < -NOISE {
                self.opinions[ply] = self.opinions[ply + 1].before(mv);
            }
        }
    }
}
