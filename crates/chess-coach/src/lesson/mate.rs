//! Short mates, found by trying everything.

use chess_core::{Move, Position};

/// The move that mates soonest, if one mates within this many moves.
pub(crate) fn mating_move(position: &Position, moves: u8) -> Option<Move> {
    (1..=moves).find_map(|moves| position.legal_moves().into_iter().find(|&mv| forces(position, mv, moves)))
}

/// The replies after which there is no mate within this many more moves.
pub(super) fn escapes(position: &Position, moves: u8) -> impl Iterator<Item = Move> + use<> {
    let position = *position;
    position.legal_moves().into_iter().filter(move |&reply| !has_mate(&position.play_unchecked(reply), moves))
}

fn has_mate(position: &Position, moves: u8) -> bool {
    moves > 0 && position.legal_moves().into_iter().any(|mv| forces(position, mv, moves))
}

fn forces(position: &Position, mv: Move, moves: u8) -> bool {
    let next = position.play_unchecked(mv);
    next.is_checkmate() || (moves > 1 && !next.is_stalemate() && escapes(&next, moves - 1).next().is_none())
}
