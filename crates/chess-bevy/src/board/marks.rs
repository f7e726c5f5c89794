//! Which squares are marked, and how.

use chess_core::Square;

use super::{Hand, premove};
use crate::session::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    LastMove,
    Selected,
    Check,
    /// The piece in hand may go here.
    Target,
    /// The piece in hand may capture here, or castle with this rook.
    Capture,
    /// One end of the move that waits for the computer's.
    Premove,
    /// Under touch-move, this piece must move or be taken.
    Touched,
    /// This piece makes the last attempt illegal.
    Blame,
}

/// Every mark, in the order in which they are laid on.
pub fn marks(session: &Session, hand: Hand, blame: Option<Square>) -> Vec<(Square, Mark)> {
    let position = session.shown();
    let mut marks = Vec::new();
    marks.extend(
        session.last_move().iter().flat_map(|mv| [mv.from(), mv.to()]).map(|at| (at, Mark::LastMove)),
    );
    marks.extend(hand.origin().map(|from| (from, Mark::Selected)));
    marks.extend(position.is_check().then(|| (position.king(position.turn()), Mark::Check)));
    let obligation = session.obligation().filter(|_| session.is_at_end());
    let target = |to: Square, takes: bool| {
        (to, if takes || position.piece_at(to).is_some() { Mark::Capture } else { Mark::Target })
    };
    match hand {
        Hand::Selected(from) | Hand::Dragging { from, .. } if session.is_computers_turn() => {
            marks.extend(premove::targets(position, from).into_iter().map(|to| target(to, false)));
        }
        Hand::Selected(from) | Hand::Dragging { from, .. } => {
            let allowed = obligation.map(|obligation| obligation.moves(position));
            marks.extend(Square::all().filter_map(|to| {
                let mv = premove::resolve(position, from, to).ok()?;
                allowed
                    .as_ref()
                    .is_none_or(|moves| moves.contains(&mv))
                    .then(|| target(to, mv.is_en_passant()))
            }));
        }
        Hand::Premoved { from, to } => marks.extend([(from, Mark::Premove), (to, Mark::Premove)]),
        Hand::Empty | Hand::Promoting { .. } => {}
    }
    marks.extend(obligation.into_iter().flat_map(|bound| bound.squares()).map(|at| (at, Mark::Touched)));
    marks.extend(blame.map(|square| (square, Mark::Blame)));
    marks
}
