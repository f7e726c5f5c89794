//! How some games ended.

use std::ops::AddAssign;

use chess_core::Color;

use crate::collections::stored::head::Head;

/// Unfinished games count in `games` alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    pub white: usize,
    pub draws: usize,
    pub black: usize,
}

impl Tally {
    pub fn wins(&self, side: Color) -> usize {
        if side == Color::White { self.white } else { self.black }
    }

    /// From 0 to 1, over the finished games.
    pub fn score(&self, side: Color) -> Option<f32> {
        let finished = self.white + self.draws + self.black;
        (finished > 0).then(|| (self.wins(side) as f32 + self.draws as f32 / 2.0) / finished as f32)
    }

    #[inline]
    pub(super) fn of(head: &Head) -> Tally {
        let is = |index| usize::from(head.numbers.result_index() == index);
        Tally { games: 1, white: is(1), draws: is(2), black: is(3) }
    }
}

impl AddAssign for Tally {
    #[inline]
    fn add_assign(&mut self, other: Tally) {
        self.games += other.games;
        self.white += other.white;
        self.draws += other.draws;
        self.black += other.black;
    }
}
