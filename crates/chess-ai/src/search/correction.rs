//! Corrects the static evaluation by how wrong it has proved in positions of the same structure.

use chess_core::{Color, Move, Piece, PieceKind, Position, Square};

use super::{
    history::{PieceTo, nudge},
    value::Value,
};

/// A summary of the pieces, kept up to date move by move.
#[derive(Clone, Copy, Default)]
pub(super) struct Signature {
    /// Hashes of the pawns, of White's other pieces and of Black's.
    keys: [u16; 3],
    /// Each side's pieces other than pawns and the king.
    officers: [i8; 2],
    /// Pawns, rooks and queens: any of them is enough to mate with.
    mating_pieces: i8,
}

impl Signature {
    pub(super) fn of(position: &Position) -> Signature {
        let mut signature = Signature::default();
        for (square, piece) in position.pieces() {
            signature.count(piece, square, 1);
        }
        signature
    }

    #[inline]
    pub(super) fn after(mut self, position: &Position, mv: Move) -> Signature {
        let (us, from, to) = (position.turn(), mv.from(), mv.to());
        if let Some(piece) = position.piece_at(from) {
            self.count(piece, from, -1);
            self.count(mv.promotion().map_or(piece, |kind| Piece::new(us, kind)), to, 1);
        }
        if let Some(kind) = position.captured(mv) {
            let square = Square::new(to.file(), from.rank()).filter(|_| mv.is_en_passant()).unwrap_or(to);
            self.count(Piece::new(!us, kind), square, -1);
        } else if let Some((rook_from, rook_to)) = position.castling_rook_path(mv) {
            self.count(Piece::new(us, PieceKind::Rook), rook_from, -1);
            self.count(Piece::new(us, PieceKind::Rook), rook_to, 1);
        }
        self
    }

    #[inline]
    pub(super) fn officers(&self, color: Color) -> i8 {
        self.officers[color.index()]
    }

    #[inline]
    pub(super) fn has_officers(&self, color: Color) -> bool {
        self.officers[color.index()] > 0
    }

    #[inline]
    pub(super) fn lacks_mating_material(&self) -> bool {
        self.mating_pieces == 0
    }

    #[inline]
    fn count(&mut self, piece: Piece, square: Square, change: i8) {
        let (kind, side) = (piece.kind(), piece.color().index());
        let spread = (PieceTo::new(piece, square).index() as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = ((spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 48) as u16;
        self.keys[if kind == PieceKind::Pawn { 0 } else { 1 + side }] ^= hash;
        self.officers[side] += change * i8::from(!matches!(kind, PieceKind::Pawn | PieceKind::King));
        self.mating_pieces +=
            change * i8::from(matches!(kind, PieceKind::Pawn | PieceKind::Rook | PieceKind::Queen));
    }
}

const SLOTS: usize = 1 << 14;
const LIMIT: i32 = 1024;

/// For each part of the signature and each side to move, a running error.
pub(super) struct Corrections(Vec<[i16; 2]>);

impl Corrections {
    pub(super) fn new() -> Corrections {
        Corrections(vec![[0; 2]; 3 * SLOTS])
    }

    /// The centipawns to add. All three parts at their limit give about one and a half pawns.
    #[inline]
    pub(super) fn estimate(&self, signature: &Signature, turn: Color) -> Value {
        slots(signature).iter().map(|&slot| i32::from(self.0[slot][turn.index()])).sum::<i32>() / 20
    }

    /// `error` is the search's result less the corrected evaluation; deep results weigh more.
    pub(super) fn learn(&mut self, signature: &Signature, turn: Color, error: Value, depth: i32) {
        let change = (error * depth / 6).clamp(-LIMIT / 4, LIMIT / 4);
        for slot in slots(signature) {
            nudge(&mut self.0[slot][turn.index()], change, LIMIT);
        }
    }
}

#[inline]
fn slots(signature: &Signature) -> [usize; 3] {
    [0, 1, 2].map(|part| part * SLOTS + usize::from(signature.keys[part]) % SLOTS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_updated_signature_equals_a_fresh_one() {
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..200 {
            let mut position = Position::chess960(rng.u16(..960)).unwrap();
            let mut signature = Signature::of(&position);
            for _ in 0..200 {
                let Some(mv) = rng.choice(position.legal_moves()) else { break };
                (signature, position) = (signature.after(&position, mv), position.play_unchecked(mv));
                let fields = |s: Signature| (s.keys, s.officers, s.mating_pieces);
                assert_eq!(fields(signature), fields(Signature::of(&position)), "{position}");
            }
        }
    }
}
