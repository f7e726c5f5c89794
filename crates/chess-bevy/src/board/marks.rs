//! Which squares are marked, and how.

use chess_core::{Move, Position, Square};

use super::Hand;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    LastMove,
    Selected,
    Check,
    /// The piece in hand may go here.
    Target,
    /// The piece in hand may capture here, or castle with this rook.
    Capture,
    /// This piece makes the last attempt illegal.
    Blame,
}

/// Every mark, in the order in which they are laid on.
pub fn marks(
    position: &Position,
    last: Option<Move>,
    hand: Hand,
    blame: Option<Square>,
) -> Vec<(Square, Mark)> {
    let mut marks = Vec::new();
    marks.extend(last.iter().flat_map(|mv| [(mv.from(), Mark::LastMove), (mv.to(), Mark::LastMove)]));
    marks.extend(hand.origin().map(|from| (from, Mark::Selected)));
    marks.extend(position.is_check().then(|| (position.king(position.turn()), Mark::Check)));
    if let Hand::Selected(from) | Hand::Dragging { from, .. } = hand {
        for to in Square::all() {
            let found = position.find_move(from, to, None);
            if let Ok(mv) =
                found.or_else(|_| position.find_move(from, to, Some(chess_core::PieceKind::Queen)))
            {
                let takes = position.piece_at(to).is_some() || mv.is_en_passant();
                marks.push((to, if takes { Mark::Capture } else { Mark::Target }));
            }
        }
    }
    marks.extend(blame.map(|square| (square, Mark::Blame)));
    marks
}
