//! The rules of a mini-game: the sides take turns, and there are no kings.
//!
//! A pawn that reaches the far side wins. A side with no move left loses.

use chess_core::{Color, Piece, PieceKind, Setup, Square};

use super::{Ply, Refusal, drill};

/// The game ends when a pawn gets across, so there is no piece to choose.
pub(super) fn play(setup: &Setup, ply: Ply) -> Result<Setup, Refusal> {
    let mut next = drill::play(setup, Ply { promotion: Some(PieceKind::Queen), ..ply })?;
    next.set_piece(ply.to, setup.piece_at(ply.from));
    next.set_turn(!setup.turn());
    Ok(next)
}

/// For a move that [`plies`] gave.
pub(crate) fn play_unchecked(setup: &Setup, ply: Ply) -> Setup {
    let mut next = setup.clone();
    next.set_piece(ply.from, None);
    next.set_piece(ply.to, setup.piece_at(ply.from));
    next.set_turn(!setup.turn());
    next
}

pub(crate) fn plies(setup: &Setup) -> Vec<Ply> {
    let mut plies = drill::plies(setup);
    plies.iter_mut().for_each(|ply| ply.promotion = None);
    plies.dedup();
    plies
}

/// Whether the side that has just moved has a pawn on the far side.
pub(crate) fn is_across(setup: &Setup) -> bool {
    let side = !setup.turn();
    let rank = if side == Color::White { 7 } else { 0 };
    let mut far_side = (0..8).filter_map(|file| Square::new(file, rank));
    far_side.any(|square| setup.piece_at(square) == Some(Piece::new(side, PieceKind::Pawn)))
}

/// Whether the side to move has lost.
pub(crate) fn is_over(setup: &Setup) -> bool {
    is_across(setup) || plies(setup).is_empty()
}
