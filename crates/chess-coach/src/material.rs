//! Material, counted as beginners are taught to.

use chess_core::{Color, Move, PieceKind, Position, Square};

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

/// What the side to move can win by captures on one square, the cheapest piece first.
pub(crate) fn exchange(position: &Position, square: Square) -> i32 {
    cheapest_capture(position, square).map_or(0, |mv| yield_of(position, mv).max(0))
}

/// What a legal move takes, less what can then be won on the square that it goes to.
pub(crate) fn yield_of(position: &Position, mv: Move) -> i32 {
    position.captured(mv).map_or(0, value) - exchange(&position.play_unchecked(mv), mv.to())
}

pub(crate) fn cheapest_capture(position: &Position, square: Square) -> Option<Move> {
    let cost = |mv: &Move| match position.piece_at(mv.from()).map(|piece| piece.kind()) {
        Some(PieceKind::King) | None => i32::MAX,
        Some(kind) => value(kind),
    };
    let captures = position.tactical_moves().into_iter();
    captures.filter(|&mv| mv.to() == square && position.captured(mv).is_some()).min_by_key(cost)
}

/// The captures that win something on their square, the richest first.
pub(crate) fn winning_captures(position: &Position) -> Vec<(Move, i32)> {
    let captures = position.tactical_moves().into_iter().filter(|&mv| position.captured(mv).is_some());
    let mut captures: Vec<_> =
        captures.map(|mv| (mv, yield_of(position, mv))).filter(|it| it.1 > 0).collect();
    captures.sort_by_key(|&(mv, gain)| (-gain, mv.to_bits()));
    captures
}

/// The most that the side to move wins by a capture, counting the exchanges on its square.
pub fn best_capture(position: &Position) -> i32 {
    winning_captures(position).first().map_or(0, |&(_, gain)| gain)
}
