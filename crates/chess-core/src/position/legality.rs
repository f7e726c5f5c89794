//! Judging one move: quickly, or with the reason for a refusal.

use super::{IllegalMove, IllegalReason, Position, Variant, Wing, generate::pawn_pushes};
use crate::board::{Move, MoveKind, Piece, PieceKind, Square, SquareSet, geometry};

type Refusal = (IllegalReason, Option<Square>);

impl Position {
    /// Whether the move is one of [`legal_moves`](Position::legal_moves), without listing them.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        let (from, to) = (mv.from(), mv.to());
        let Some(piece) = self.piece_at(from).filter(|piece| piece.color() == self.turn) else {
            return false;
        };
        if mv.is_castling() {
            return self.try_castling(Wing::of_castling(mv)) == Ok(mv);
        }
        if mv.is_en_passant() {
            return self.en_passant == Some(to) && self.en_passant_capturers(to).contains(from);
        }
        let fits = match piece.kind() {
            PieceKind::Pawn => {
                let targets = pawn_pushes(self.turn, from, self.occupied())
                    | (geometry::reach(Some(piece), from) & self.occupied_by(!self.turn));
                let promotes = to.rank() == (!self.turn).home_rank();
                targets.contains(to) && if promotes { mv.promotion().is_some() } else { mv.is_plain() }
            }
            _ => {
                mv.is_plain()
                    && (geometry::reach(Some(piece), from) & !self.occupied_by(self.turn)).contains(to)
                    && (geometry::between(from, to) & self.occupied()).is_empty()
            }
        };
        fits && self.spares_king(mv)
    }

    /// The plain move to `to` of a piece of this kind from one of `origins`, if just one such piece
    /// reaches it, and legally.
    #[inline(always)]
    pub(crate) fn only_plain_move(&self, kind: PieceKind, origins: SquareSet, to: Square) -> Option<Move> {
        let (us, occupied) = (self.turn, self.occupied());
        // Seen from the target, a piece moves as its enemy twin does.
        let attackers = geometry::reach(Some(Piece::new(!us, kind)), to);
        let is_push = (kind == PieceKind::Pawn) & !occupied.contains(to);
        let near = if is_push { geometry::push_origins(to, us) } else { attackers };
        let mut found = 0;
        for from in near & origins & self.occupied_by(us) {
            let fits =
                (self.piece_at(from) == self.own(kind)) & (geometry::between(to, from) & occupied).is_empty();
            found |= u64::from(fits) << from.index();
        }
        let found = SquareSet::from_bits(found);
        let mv = Move::new(found.first()?, to, MoveKind::Plain);
        let promotes = (kind == PieceKind::Pawn) & (to.rank() == (!us).home_rank());
        let is_barred = found.has_several() | promotes | self.occupied_by(us).contains(to);
        (!is_barred && self.spares_king(mv)).then_some(mv)
    }

    /// Whether a move other than castling or en passant leaves the mover's king safe.
    #[inline(always)]
    fn spares_king(&self, mv: Move) -> bool {
        let (from, to, king) = (mv.from(), mv.to(), self.king(self.turn));
        if from == king {
            self.king_attackers_after(mv).is_empty()
        } else {
            self.check_answers().contains(to)
                && (!self.pinned.contains(from) || geometry::line_through(king, from).contains(to))
        }
    }

    /// The legal move between two squares, as a player would make it on a board, or why there is
    /// none. The king castles by going two squares, or onto its own rook.
    ///
    /// ```
    /// use chess_core::{IllegalReason, Position, Square};
    ///
    /// let position = Position::from_fen("4k3/8/8/8/1b6/2N5/8/4K3 w - - 0 1")?;
    /// let refusal = position.find_move(Square::C3, Square::E4, None).unwrap_err();
    /// assert_eq!(refusal.reason(), IllegalReason::Pinned);
    /// assert_eq!(refusal.culprit(), Some(Square::B4));
    /// # Ok::<(), chess_core::FenError>(())
    /// ```
    pub fn find_move(
        &self,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<Move, IllegalMove> {
        self.judge(from, to, promotion).map_err(|refusal| self.refuse(Some(from), refusal))
    }

    /// The castling move on a wing, or why it is not allowed now.
    pub(crate) fn find_castling(&self, wing: Wing) -> Result<Move, IllegalMove> {
        self.try_castling(wing).map_err(|refusal| self.refuse(Some(self.king(self.turn)), refusal))
    }

    /// Why a move that is not legal is not.
    pub(super) fn explain(&self, mv: Move) -> IllegalMove {
        let found = if mv.is_castling() {
            self.find_castling(Wing::of_castling(mv))
        } else {
            self.find_move(mv.from(), mv.to(), mv.promotion())
        };
        // A move made for another position can match a legal one in its squares alone.
        found.err().unwrap_or_else(|| self.refuse(Some(mv.from()), (IllegalReason::WrongPattern, None)))
    }

    pub(crate) fn refuse(&self, from: Option<Square>, (reason, culprit): Refusal) -> IllegalMove {
        let kind_at = |square: Option<Square>| self.piece_at(square?).map(Piece::kind);
        IllegalMove { reason, piece: kind_at(from), culprit, culprit_piece: kind_at(culprit) }
    }

    fn judge(&self, from: Square, to: Square, promotion: Option<PieceKind>) -> Result<Move, Refusal> {
        let piece = self.piece_at(from).ok_or((IllegalReason::NoPiece, Some(from)))?;
        if piece.color() != self.turn {
            return Err((IllegalReason::NotYourTurn, Some(from)));
        }
        if promotion.is_none()
            && let Some(wing) = self.castling_gesture(from, to)?
        {
            return self.try_castling(wing);
        }
        if from != to && self.occupied_by(self.turn).contains(to) {
            return Err((IllegalReason::OwnPiece, Some(to)));
        }
        let kind = self.judge_path(piece, from, to)?;
        self.judge_king_safety(Move::new(from, to, kind))?;

        let promotes = piece.kind() == PieceKind::Pawn && to.rank() == (!self.turn).home_rank();
        match promotion {
            None if !promotes => Ok(Move::new(from, to, kind)),
            Some(_) if !promotes => Err((IllegalReason::WrongPattern, None)),
            Some(new) if PieceKind::PROMOTIONS.contains(&new) => {
                Ok(Move::new(from, to, MoveKind::Promotion(new)))
            }
            _ => Err((IllegalReason::PromotionMissing, None)),
        }
    }

    /// The wing on which a move of the king asks to castle, if it does.
    fn castling_gesture(&self, from: Square, to: Square) -> Result<Option<Wing>, Refusal> {
        let (us, home) = (self.turn, self.turn.home_rank());
        if from != self.king(us) || from.rank() != home || to.rank() != home {
            return Ok(None);
        }
        let is_standard = self.variant == Variant::Standard;
        if is_standard && from.file() != 4 {
            return Ok(None);
        }
        let wing = Wing::towards(from, to);
        if self.piece_at(to) == self.own(PieceKind::Rook) {
            if self.castling_rook(us, wing) == Some(to) {
                return Ok(Some(wing));
            }
            if !is_standard || to == wing.corner(us) {
                return Err((IllegalReason::CastlingMoved, None));
            }
        }
        let is_leap = from.file().abs_diff(to.file()) >= 2;
        Ok(Wing::ALL.into_iter().find(|wing| is_leap && to == wing.targets(us).0))
    }

    fn judge_path(&self, piece: Piece, from: Square, to: Square) -> Result<MoveKind, Refusal> {
        let mut path = geometry::between(from, to);
        let attacks = geometry::reach(Some(piece), from).contains(to);
        let fits = match piece.kind() {
            PieceKind::Pawn if attacks && self.en_passant_victim(to) => return Ok(MoveKind::EnPassant),
            PieceKind::Pawn if attacks => self.occupied().contains(to),
            PieceKind::Pawn => {
                path |= to;
                pawn_pushes(self.turn, from, SquareSet::EMPTY).contains(to)
            }
            _ => attacks,
        };
        if !fits {
            return Err((IllegalReason::WrongPattern, None));
        }
        let blockers = path & self.occupied();
        match if to > from { blockers.first() } else { blockers.last() } {
            Some(nearest) => Err((IllegalReason::Blocked, Some(nearest))),
            None => Ok(MoveKind::Plain),
        }
    }

    /// Whether a pawn that goes to `to` should be judged as capturing en passant.
    ///
    /// A right that no pawn can use is not stored. So a capture that looks like en passant and
    /// would expose the king is put down to that, which holds whether or not the right existed.
    fn en_passant_victim(&self, to: Square) -> bool {
        self.en_passant == Some(to)
            || (self.halfmove_clock == 0
                && self.could_have_skipped(to)
                && self.en_passant_capturers(to).is_empty())
    }

    /// Whether an enemy pawn stands as if it had just stepped over `square`.
    pub(super) fn could_have_skipped(&self, square: Square) -> bool {
        let them = !self.turn;
        let skipped = SquareSet::from(square);
        let left = geometry::ahead(skipped, self.turn);
        square.rank() == them.home_rank().abs_diff(2)
            && ((skipped | left) & self.occupied()).is_empty()
            && geometry::ahead(skipped, them).first().and_then(|landed| self.piece_at(landed))
                == Some(Piece::new(them, PieceKind::Pawn))
    }

    fn judge_king_safety(&self, mv: Move) -> Result<(), Refusal> {
        let attackers = self.king_attackers_after(mv);
        let unanswered = attackers & self.checkers;
        if attackers.is_empty() {
            Ok(())
        } else if mv.from() == self.king(self.turn) {
            Err((IllegalReason::IntoCheck, attackers.first()))
        } else if unanswered.is_empty() {
            Err((IllegalReason::Pinned, attackers.first()))
        } else {
            Err((IllegalReason::StillInCheck, unanswered.first()))
        }
    }

    /// The pieces that would attack the mover's king after a move other than castling.
    #[inline]
    pub(super) fn king_attackers_after(&self, mv: Move) -> SquareSet {
        let (from, to) = (mv.from(), mv.to());
        let taken = if mv.is_en_passant() { Square::at(to.file(), from.rank()) } else { to };
        let survivors = !SquareSet::from(taken);
        let king = if from == self.king(self.turn) { to } else { self.king(self.turn) };
        let occupied = ((self.occupied() ^ from) & survivors) | to;
        self.attackers_among(self.occupied_by(!self.turn) & survivors, king, occupied)
    }
}
