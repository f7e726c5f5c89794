//! The solution of a short mate, found by trying everything.

use chess_core::{Move, Position};

use crate::lesson::mate::mating_move;

/// The fastest mate against the longest defence, if there is one within this many moves.
pub fn mating_line(position: &Position, moves: u8) -> Option<Vec<Move>> {
    let first = mating_move(position, moves)?;
    let next = position.play_unchecked(first);
    let defend = |reply| Some([vec![reply], mating_line(&next.play_unchecked(reply), moves - 1)?].concat());
    let longest = next.legal_moves().into_iter().filter_map(defend).max_by_key(Vec::len);
    Some([vec![first], longest.unwrap_or_default()].concat())
}
