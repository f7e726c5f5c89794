//! Where generated moves go: into a list, or only into a count.

use crate::board::{Move, MoveKind, MoveList, Square, SquareSet};

pub(super) trait Sink {
    fn add(&mut self, mv: Move);
    fn add_targets(&mut self, from: Square, targets: SquareSet);
    /// The same, where more than a few are usual.
    #[inline(always)]
    fn add_many_targets(&mut self, from: Square, targets: SquareSet) {
        self.add_targets(from, targets);
    }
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
    fn add_many_targets(&mut self, from: Square, targets: SquareSet) {
        self.push_ranks::<8>(targets, 0, |_| from.index() as u16);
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
        let (first, fourth) = if forward > 0 { (2, 3) } else { (1, 4) };
        self.push_ranks::<5>(single, first, |to| to.wrapping_add_signed((-forward).into()));
        self.push_ranks::<1>(double, fourth, |to| to.wrapping_add_signed((-2 * forward).into()));
    }
}

/// A default build has no instruction that counts bits. So each square tallies the moves that
/// reach it in three binary digits, and bits are counted only on a carry and at the end.
#[derive(Default)]
pub(super) struct Counter {
    ones: SquareSet,
    twos: SquareSet,
    fours: SquareSet,
    counted: usize,
}

impl Counter {
    #[inline(always)]
    pub(super) fn total(&self) -> usize {
        const NIBBLES: u64 = u64::MAX / 0xf;
        const BYTES: u64 = u64::MAX / 0xff;
        let by_nibble = |digit: SquareSet| {
            let pairs = digit.bits() - (digit.bits() >> 1 & (NIBBLES * 5));
            (pairs & (NIBBLES * 3)) + (pairs >> 2 & (NIBBLES * 3))
        };
        let by_byte = |nibbles: u64| (nibbles & (BYTES * 0xf)) + (nibbles >> 4 & (BYTES * 0xf));
        let sum = |bytes: u64| (bytes.wrapping_mul(BYTES) >> 56) as usize;
        // Two digits are counted at once: a nibble's sum is at most 12, and the whole at most 192.
        self.counted + sum(by_byte(by_nibble(self.ones) + 2 * by_nibble(self.twos))) + 4 * self.fours.len()
    }

    #[inline(always)]
    fn tally(&mut self, targets: SquareSet) {
        let twos = self.ones & targets;
        let fours = self.twos & twos;
        let eights = self.fours & fours;
        self.ones ^= targets;
        self.twos ^= twos;
        self.fours ^= fours;
        if !eights.is_empty() {
            std::hint::cold_path();
            self.counted += 8 * eights.len();
        }
    }
}

impl Sink for Counter {
    #[inline(always)]
    fn add(&mut self, _: Move) {
        self.counted += 1;
    }

    #[inline(always)]
    fn add_targets(&mut self, _: Square, targets: SquareSet) {
        self.tally(targets);
    }

    #[inline(always)]
    fn add_pawn_steps(&mut self, targets: SquareSet, _: i8) {
        self.tally(targets);
    }

    #[inline(always)]
    fn add_pawn_pushes(&mut self, single: SquareSet, double: SquareSet, _: i8) {
        self.tally(single | double);
    }
}
