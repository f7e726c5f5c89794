//! Moves chosen while the computer is still thinking.

use chess_core::{IllegalMove, IllegalReason, Move, PieceKind, Position, Square, SquareSet, Wing};

/// Where the piece on `from` might go after the reply. Any piece in its way may be gone by then,
/// and any square may hold something to capture.
pub(super) fn targets(position: &Position, from: Square) -> SquareSet {
    let Some(piece) = position.piece_at(from) else { return SquareSet::EMPTY };
    let mut targets = piece.attacks(from, SquareSet::EMPTY);
    match piece.kind() {
        PieceKind::Pawn => {
            let (forward, home) = if piece.color() == chess_core::Color::White { (1, 1) } else { (-1, 6) };
            let steps = 1..=if from.rank() == home { 2 } else { 1 };
            targets |= steps.filter_map(|step| from.offset(0, forward * step)).collect::<SquareSet>();
        }
        PieceKind::King => {
            for (wing, landing) in [(Wing::Kingside, 6), (Wing::Queenside, 2)] {
                if let Some(rook) = position.castling_rook(piece.color(), wing) {
                    let landing = Square::new(landing, from.rank()).filter(|&square| square != from);
                    targets |= landing.into_iter().chain([rook]).collect::<SquareSet>();
                }
            }
        }
        _ => {}
    }
    targets
}

/// The legal move between two squares. A pawn becomes a queen.
pub(super) fn resolve(position: &Position, from: Square, to: Square) -> Result<Move, IllegalMove> {
    position.find_move(from, to, None).or_else(|illegal| match illegal.reason() {
        IllegalReason::PromotionMissing => position.find_move(from, to, Some(PieceKind::Queen)),
        _ => Err(illegal),
    })
}
