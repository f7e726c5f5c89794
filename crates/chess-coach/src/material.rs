//! Material, counted as beginners are taught to.

use chess_core::{Color, Move, PieceKind, Position};

pub fn value(kind: PieceKind) -> i32 {
    match kind {
        PieceKind::Pawn => 1,
        PieceKind::Knight | PieceKind::Bishop => 3,
        PieceKind::Rook => 5,
        PieceKind::Queen => 9,
        PieceKind::King => 0,
    }
}

pub fn total(position: &Position, side: Color) -> i32 {
    position.pieces().filter(|(_, piece)| piece.color() == side).map(|(_, piece)| value(piece.kind())).sum()
}

/// By how many pawns' worth `side` leads; negative if it trails.
pub fn lead(position: &Position, side: Color) -> i32 {
    total(position, side) - total(position, !side)
}

/// The position after a line of legal moves.
pub(crate) fn after(position: &Position, line: &[Move]) -> Position {
    line.iter().fold(*position, |position, &mv| position.play_unchecked(mv))
}
