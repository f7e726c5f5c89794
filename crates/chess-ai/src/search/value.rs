//! Scores inside the search: centipawns for the side to move, with mates at both ends.

pub(crate) type Value = i32;

/// The longest line that the search follows.
pub(super) const MAX_PLY: usize = 128;

pub(crate) const DRAW: Value = 0;
/// Mate on the board. Each half-move to go costs a point, so the shortest mate scores best and a
/// loss is put off longest.
pub(crate) const MATE: Value = 32_000;
pub(super) const INFINITE: Value = MATE + 1;
/// A mate taken from the table can lie beyond the end of the line.
pub(super) const SLOWEST_MATE: Value = MATE - 1_000;

pub(crate) fn is_mate(value: Value) -> bool {
    value.abs() >= SLOWEST_MATE
}

pub(super) fn is_loss(value: Value) -> bool {
    value <= -SLOWEST_MATE
}

pub(super) fn mated_at(ply: usize) -> Value {
    ply as Value - MATE
}
