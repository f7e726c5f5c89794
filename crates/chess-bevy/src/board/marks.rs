//! Which squares are marked, and how.

use chess_coach::{Board, Frame, Ply};
use chess_core::{IllegalReason, PieceKind, Square};

use super::{BoardView, Scene, Selection, premove};
use crate::game::session::Session;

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
    /// A drill's square to visit.
    Star,
}

/// Every mark of the main board, in the order in which they are laid on.
pub fn marks(
    board_view: &BoardView,
    session: &Session,
    selection: Selection,
    blame: Option<Square>,
) -> Vec<(Square, Mark)> {
    let mut marks: Vec<_> = board_view.stars.into_iter().map(|square| (square, Mark::Star)).collect();
    marks.extend(plain_marks(&board_view.frame, selection));
    if matches!(board_view.scene, Scene::Game(_)) {
        follow_game(&mut marks, session, selection);
    }
    marks.extend(blame.map(|square| (square, Mark::Blame)));
    marks
}

/// The marks of any board: the last move, check, and where the piece in hand may go.
pub fn plain_marks(Frame { board, last }: &Frame, selection: Selection) -> Vec<(Square, Mark)> {
    let mut marks: Vec<_> =
        last.iter().flat_map(|ply| [ply.from, ply.to]).map(|at| (at, Mark::LastMove)).collect();
    marks.extend(selection.origin().map(|from| (from, Mark::Selected)));
    marks.extend(board.check().map(|king| (king, Mark::Check)));
    if let Selection::Selected(from) | Selection::Dragging { from, .. } = selection {
        let may_reach = |&to: &Square| {
            let refusal = board.play(Ply { from, to, promotion: None }).err();
            refusal.is_none_or(|refusal| refusal.reason == IllegalReason::PromotionMissing)
        };
        marks.extend(Square::all().filter(may_reach).map(|to| target(board, from, to)));
    }
    marks
}

fn target(board: &Board, from: Square, to: Square) -> (Square, Mark) {
    let is_pawn = board.piece_at(from).is_some_and(|piece| piece.kind() == PieceKind::Pawn);
    let is_en_passant = is_pawn && board.position().is_some_and(|position| position.en_passant() == Some(to));
    (to, if is_en_passant || board.piece_at(to).is_some() { Mark::Capture } else { Mark::Target })
}

/// What only a game has: premoves and touch-move.
fn follow_game(marks: &mut Vec<(Square, Mark)>, session: &Session, selection: Selection) {
    let position = session.shown();
    match selection {
        Selection::Selected(from) | Selection::Dragging { from, .. } if session.is_opponents_turn() => {
            marks.retain(|(_, mark)| !matches!(mark, Mark::Target | Mark::Capture));
            let mark = |to| if position.piece_at(to).is_some() { Mark::Capture } else { Mark::Target };
            marks.extend(premove::targets(position, from).into_iter().map(|to| (to, mark(to))));
        }
        Selection::Premoved { from, to } => marks.extend([(from, Mark::Premove), (to, Mark::Premove)]),
        _ => {}
    }
    let Some(obligation) = session.obligation().filter(|_| session.is_at_end()) else { return };
    let allowed = obligation.moves(position);
    let is_allowed = |to| {
        selection
            .origin()
            .and_then(|from| premove::resolve(position, from, to).ok())
            .is_some_and(|mv| allowed.contains(&mv))
    };
    marks.retain(|&(to, mark)| !matches!(mark, Mark::Target | Mark::Capture) || is_allowed(to));
    marks.extend(obligation.squares().map(|at| (at, Mark::Touched)));
}
