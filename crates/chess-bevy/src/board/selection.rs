//! Selection, drag, a premove and a pending promotion, as one state machine.

use bevy::prelude::*;
use chess_coach::{Board, Ply};
use chess_core::{IllegalReason, Piece, PieceKind, Position, Square};

use super::premove;

/// What the pointer did. `None` is a place off the board.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Option<Square>),
    /// A press that binds to nothing under touch-move: "I adjust".
    Adjust(Square),
    Release(Option<Square>),
    Cancel,
}

impl Gesture {
    pub fn pressed(self) -> Option<Square> {
        match self {
            Gesture::Press(Some(square)) | Gesture::Adjust(square) => Some(square),
            _ => None,
        }
    }
}

/// What the player is doing with a piece.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    Empty,
    Selected(Square),
    /// The button is down. Letting go on the same square is a click, which toggles the selection.
    Dragging {
        from: Square,
        was_selected: bool,
    },
    Promoting {
        from: Square,
        to: Square,
    },
    /// A move waits for the computer's.
    Premoved {
        from: Square,
        to: Square,
    },
}

/// The squares on which the chooser offers each piece: down the file from the promotion square.
pub fn promotion_choices(to: Square) -> impl Iterator<Item = (Square, PieceKind)> {
    let inward = if to.rank() == 0 { 1 } else { -1 };
    (0..).map_while(move |step| to.offset(0, inward * step)).zip(PieceKind::PROMOTIONS)
}

impl Selection {
    /// The square of the piece in hand.
    pub fn origin(self) -> Option<Square> {
        match self {
            Selection::Empty | Selection::Premoved { .. } => None,
            Selection::Selected(from)
            | Selection::Dragging { from, .. }
            | Selection::Promoting { from, .. } => Some(from),
        }
    }

    /// The piece that a click on this square would take or choose.
    pub fn piece_offered(self, board: &Board, square: Square) -> Option<Piece> {
        let Selection::Promoting { to, .. } = self else { return board.piece_at(square) };
        promotion_choices(to)
            .find(|&(choice, _)| choice == square)
            .map(|(_, kind)| Piece::new(board.turn(), kind))
    }

    /// Takes a gesture, and returns the move that it attempts, legal or not.
    pub fn feed(&mut self, gesture: Gesture, board: &Board) -> Option<Ply> {
        match (std::mem::take(self), gesture) {
            (_, Gesture::Cancel | Gesture::Press(None)) => None,
            (Selection::Empty, Gesture::Adjust(square))
                if board.piece_at(square).is_some_and(|piece| piece.color() != board.turn()) =>
            {
                None
            }
            (Selection::Promoting { from, to }, Gesture::Press(Some(square)) | Gesture::Adjust(square)) => {
                promotion_choices(to).find(|&(choice, _)| choice == square).map(|(_, kind)| Ply {
                    from,
                    to,
                    promotion: Some(kind),
                })
            }
            (selection, Gesture::Press(Some(square)) | Gesture::Adjust(square)) => {
                self.press(selection.origin(), square, board)
            }
            (Selection::Dragging { from, was_selected }, Gesture::Release(Some(to))) if to == from => {
                *self = if was_selected { Selection::Empty } else { Selection::Selected(from) };
                None
            }
            (Selection::Dragging { from, .. }, Gesture::Release(to)) => self.put_down(from, to?, board),
            (selection, Gesture::Release(_)) => {
                *self = selection;
                None
            }
        }
    }

    /// Takes a gesture from the side that is not to move.
    pub fn feed_ahead(&mut self, gesture: Gesture, position: &Position) {
        let premoved = |from, to| {
            premove::targets(position, from).contains(to).then_some(Selection::Premoved { from, to })
        };
        let next = match (*self, gesture) {
            (_, Gesture::Cancel | Gesture::Press(None)) => None,
            (selection, Gesture::Press(Some(square)) | Gesture::Adjust(square)) => {
                let is_own = position.occupied_by(!position.turn()).contains(square);
                let picked =
                    Selection::Dragging { from: square, was_selected: selection.origin() == Some(square) };
                selection.origin().and_then(|from| premoved(from, square)).or(is_own.then_some(picked))
            }
            (Selection::Dragging { from, was_selected }, Gesture::Release(Some(to))) if to == from => {
                (!was_selected).then_some(Selection::Selected(from))
            }
            (Selection::Dragging { from, .. }, Gesture::Release(to)) => to.and_then(|to| premoved(from, to)),
            (selection, Gesture::Release(_)) => Some(selection),
        };
        *self = next.unwrap_or_default();
    }

    fn press(&mut self, selected: Option<Square>, square: Square, board: &Board) -> Option<Ply> {
        if board.piece_at(square).is_none_or(|piece| piece.color() != board.turn()) {
            // With nothing selected, touching an enemy piece is an attempt to move it.
            let from = selected.or(board.piece_at(square).map(|_| square))?;
            return self.put_down(from, square, board);
        }
        *self = Selection::Dragging { from: square, was_selected: selected == Some(square) };
        // The king and then its rook is castling. If that is refused, the rook stays in hand.
        let ply = Ply { from: selected.filter(|&from| from != square)?, to: square, promotion: None };
        (board.play(ply).err().map(|refusal| refusal.reason) != Some(IllegalReason::OwnPiece)).then_some(ply)
    }

    fn put_down(&mut self, from: Square, to: Square, board: &Board) -> Option<Ply> {
        let ply = Ply { from, to, promotion: None };
        if board.play(ply).is_err_and(|refusal| refusal.reason == IllegalReason::PromotionMissing) {
            *self = Selection::Promoting { from, to };
            return None;
        }
        Some(ply)
    }
}
