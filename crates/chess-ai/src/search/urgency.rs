//! What the board says of a quiet move, in the units of its history: a safe check and a flight from
//! a cheaper piece come sooner, where late move pruning spares them.

use chess_core::{
    Move, Piece,
    PieceKind::{Bishop, Knight, Pawn, Rook},
    Position, SquareSet,
};

use super::exchange;

const CHECK: i32 = 6_000;
/// By the kind of piece, for leaving a cheaper one's attack. Entering one costs as much.
const FLIGHT: [i32; 6] = [0, 5_000, 5_000, 7_000, 9_000, 0];

/// Both are by the kind of the piece that moves.
pub(super) struct Urgency {
    checks: [SquareSet; 6],
    attacked_by_cheaper: [SquareSet; 6],
}

impl Urgency {
    #[inline]
    pub(super) fn of(position: &Position) -> Urgency {
        let (enemy, occupied, none) = (!position.turn(), position.occupied(), SquareSet::default());
        let mut attacked = [none; 6];
        for square in position.occupied_by(enemy) {
            if let Some(piece) = position.piece_at(square).filter(|piece| piece.kind() <= Rook) {
                attacked[piece.kind().index()] |= piece.attacks(square, occupied);
            }
        }
        let [by_pawns, by_knights, by_bishops, by_rooks, ..] = attacked;
        let by_minors = by_pawns | by_knights | by_bishops;
        let [pawn, knight, bishop, rook] = [Pawn, Knight, Bishop, Rook]
            .map(|kind| Piece::new(enemy, kind).attacks(position.king(enemy), occupied));
        Urgency {
            checks: [pawn, knight, bishop, rook, bishop | rook, none],
            attacked_by_cheaper: [none, by_pawns, by_pawns, by_minors, by_minors | by_rooks, none],
        }
    }

    #[inline]
    pub(super) fn bonus(&self, position: &Position, mv: Move) -> i32 {
        let kind = position.piece_at(mv.from()).map_or(0, |piece| piece.kind().index());
        let is_attacked = |square| i32::from(self.attacked_by_cheaper[kind].contains(square));
        if self.checks[kind].contains(mv.to()) {
            // A sacrifice with check may mate, so it is not put off.
            return CHECK * i32::from(exchange::wins_at_least(position, mv, 0));
        }
        FLIGHT[kind] * (is_attacked(mv.from()) - is_attacked(mv.to()))
    }
}
