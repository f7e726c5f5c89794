//! Castling, in the general form that covers Chess960.

use super::{IllegalReason, Position};
use crate::board::{Color, Move, MoveKind, Square, SquareSet, geometry};

/// The side of the board on which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Towards the h-file: `O-O`.
    Kingside,
    /// Towards the a-file: `O-O-O`.
    Queenside,
}

impl Wing {
    /// Kingside, then queenside.
    pub const ALL: [Wing; 2] = [Wing::Kingside, Wing::Queenside];

    /// The wing on which `other` lies, seen from the king.
    #[inline]
    pub(crate) fn towards(king: Square, other: Square) -> Wing {
        if other.file() > king.file() { Wing::Kingside } else { Wing::Queenside }
    }

    #[inline]
    pub(crate) fn of_castling(mv: Move) -> Wing {
        Wing::towards(Square::E1, mv.to())
    }

    /// Where the king and the rook land.
    #[inline]
    pub(crate) fn targets(self, color: Color) -> (Square, Square) {
        let (king, rook) = match self {
            Wing::Kingside => (6, 5),
            Wing::Queenside => (2, 3),
        };
        (Square::at(king, color.home_rank()), Square::at(rook, color.home_rank()))
    }

    /// Where the rook starts in standard chess.
    pub(crate) fn corner(self, color: Color) -> Square {
        Square::at(if self == Wing::Kingside { 7 } else { 0 }, color.home_rank())
    }

    /// The square of `rooks` that lies furthest out on this wing of the king's rank.
    #[inline]
    pub(crate) fn outermost(self, king: Square, rooks: SquareSet) -> Option<Square> {
        let rooks = rooks & SquareSet::of_rank(king.rank());
        match self {
            Wing::Kingside => rooks.last().filter(|&rook| rook > king),
            Wing::Queenside => rooks.first().filter(|&rook| rook < king),
        }
    }
}

impl Position {
    /// The rook with which a side keeps the right to castle on a wing. The right does not mean
    /// that castling is legal now.
    #[inline]
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        wing.outermost(self.king(color), self.castling_rooks & SquareSet::of_rank(color.home_rank()))
    }

    /// For a castling move, the square that the rook leaves and the one on which it lands.
    #[inline]
    pub fn castling_rook_path(&self, mv: Move) -> Option<(Square, Square)> {
        if !mv.is_castling() {
            return None;
        }
        let wing = Wing::of_castling(mv);
        Some((self.castling_rook(self.turn, wing)?, wing.targets(self.turn).1))
    }

    /// The castling move, or the first of the five conditions that fails and the piece to blame.
    #[inline]
    pub(super) fn try_castling(&self, wing: Wing) -> Result<Move, (IllegalReason, Option<Square>)> {
        let refuse_if_any = |culprits: SquareSet, reason| match culprits.first() {
            Some(culprit) => Err((reason, Some(culprit))),
            None => Ok(()),
        };
        let king = self.king(self.turn);
        let rook = self.castling_rook(self.turn, wing).ok_or((IllegalReason::CastlingMoved, None))?;
        let (king_to, rook_to) = wing.targets(self.turn);
        let crossed = geometry::between(king, king_to);
        let others = self.occupied() ^ king ^ rook;

        let blockers = others & (crossed | king_to | geometry::between(rook, rook_to) | rook_to);
        if !blockers.is_empty() {
            let nearest = if rook > king { blockers.first() } else { blockers.last() };
            return Err((IllegalReason::CastlingBlocked, nearest));
        }
        refuse_if_any(self.checkers, IllegalReason::CastlingInCheck)?;
        for square in crossed {
            refuse_if_any(self.enemy_attackers(square, others | rook), IllegalReason::CastlingThroughCheck)?;
        }
        // In Chess960 the rook may have been shielding the king's target.
        refuse_if_any(self.enemy_attackers(king_to, others | rook_to), IllegalReason::CastlingIntoCheck)?;
        Ok(Move::new(king, king_to, MoveKind::Castling))
    }
}
