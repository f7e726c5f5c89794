//! Where generated moves go: into a list, or only into a count.

use crate::board::{Move, MoveKind, MoveList, Square, SquareSet};

pub(super) trait Sink {
    fn add(&mut self, mv: Move);
    fn add_targets(&mut self, from: Square, targets: SquareSet);
    /// Each pawn comes from the square whose index is `step` less than its target's.
    fn add_pawn_steps(&mut self, targets: SquareSet, step: i8);
    fn add_pawn_pushes(&mut self, single: SquareSet, double: SquareSet, forward: i8);
}

impl Sink for MoveList {
    #[inline(always)]
    fn add(&mut self, mv: Move) {
        self.push(mv);
    }

    #[inline(always)]
    fn add_targets(&mut self, from: Square, targets: SquareSet) {
        for to in targets {
            self.push(Move::new(from, to, MoveKind::Plain));
        }
    }

    #[inline(always)]
    fn add_pawn_steps(&mut self, targets: SquareSet, step: i8) {
        for to in targets {
            let from = Square::wrapping((to.index() as u8).wrapping_add_signed(-step));
            self.push(Move::new(from, to, MoveKind::Plain));
        }
    }

    #[inline(always)]
    fn add_pawn_pushes(&mut self, single: SquareSet, double: SquareSet, forward: i8) {
        self.add_pawn_steps(single, forward);
        self.add_pawn_steps(double, forward * 2);
    }
}

#[derive(Default)]
pub(super) struct Counter(usize);

impl Counter {
    #[inline(always)]
    pub(super) fn total(&self) -> usize {
        self.0
    }
}

impl Sink for Counter {
    #[inline(always)]
    fn add(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn add_targets(&mut self, _: Square, targets: SquareSet) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn add_pawn_steps(&mut self, targets: SquareSet, _: i8) {
        // Captures are few, and a default build has no instruction that counts bits.
        self.0 += if targets.has_several() { targets.len() } else { usize::from(!targets.is_empty()) };
    }

    #[inline(always)]
    fn add_pawn_pushes(&mut self, single: SquareSet, double: SquareSet, _: i8) {
        self.0 += (single | double).len();
    }
}
