//! Making a move.

use super::{IllegalMove, Position, zobrist};
use crate::board::{Color, Move, Piece, PieceKind, Square, SquareSet, geometry};

impl Position {
    /// The position after a move, or why the move cannot be played here.
    #[inline]
    pub fn play(&self, mv: Move) -> Result<Position, IllegalMove> {
        if self.is_legal(mv) { Ok(self.play_unchecked(mv)) } else { Err(self.explain(mv)) }
    }

    /// The position after a move known to be legal, such as one from
    /// [`legal_moves`](Position::legal_moves). For any other move the result is meaningless.
    #[inline(always)]
    #[must_use = "this returns the new position and leaves the old one as it is"]
    pub fn play_unchecked(&self, mv: Move) -> Position {
        let mut next = *self;
        next.apply(mv);
        next
    }

    /// The position with the other side to move, unless the side to move is in check.
    #[inline]
    #[must_use = "this returns the new position and leaves the old one as it is"]
    pub fn pass(&self) -> Option<Position> {
        if self.is_check() {
            return None;
        }
        let mut next = *self;
        next.halfmove_clock = next.halfmove_clock.saturating_add(1);
        next.end_turn(self.turn);
        Some(next)
    }

    /// Plays a move that a record has admitted: a legal one or a pass.
    #[inline]
    pub(crate) fn play_recorded(&self, mv: Move) -> Position {
        let mut next = *self;
        next.advance(mv);
        next
    }

    /// As [`Position::play_recorded`], in place.
    #[inline(always)]
    pub(crate) fn advance(&mut self, mv: Move) {
        if mv.is_null() {
            *self = self.pass().unwrap_or(*self);
        } else {
            self.apply(mv);
        }
    }

    #[inline(always)]
    fn apply(&mut self, mv: Move) {
        match self.turn {
            Color::White => self.apply_for::<true>(Color::White, mv),
            Color::Black => self.apply_for::<true>(Color::Black, mv),
        }
    }

    /// Unless `HASHED`, the key is left meaningless.
    #[inline(always)]
    pub(super) fn apply_for<const HASHED: bool>(&mut self, us: Color, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        let piece = self.piece_at(from);
        let is_pawn = piece == Some(Piece::new(us, PieceKind::Pawn));
        let resets_clock = is_pawn | self.occupied_by(!us).contains(to);
        self.halfmove_clock =
            std::hint::select_unpredictable(resets_clock, 0, self.halfmove_clock.saturating_add(1));

        if mv.is_plain() {
            self.lift::<HASHED>(from, us);
            self.put::<HASHED>(to, piece, us);
        } else {
            self.move_specially(mv);
        }

        let mut touched = SquareSet::from(from) | to;
        if from == self.king(us) {
            self.kings[us.index()] = to;
            touched |= SquareSet::of_rank(us.home_rank());
        }
        let lost_rights = self.castling_rooks & touched;
        self.castling_rooks ^= lost_rights;
        if HASHED {
            self.key ^= zobrist::castling(lost_rights);
        }

        self.end_turn(us);
        if is_pawn && from.index() ^ to.index() == 16 {
            self.offer_en_passant(Square::wrapping(((from.index() + to.index()) / 2) as u8));
        }
    }

    fn move_specially(&mut self, mv: Move) {
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let arriving = mv.promotion().map_or(self.piece_at(from), |kind| self.own(kind));
        self.lift::<true>(from, us);
        if let Some((rook_from, rook_to)) = self.castling_rook_path(mv) {
            self.lift::<true>(rook_from, us);
            self.put::<true>(rook_to, self.own(PieceKind::Rook), us);
        } else if mv.is_en_passant() {
            self.lift::<true>(Square::at(to.file(), from.rank()), !us);
        }
        self.put::<true>(to, arriving, us);
    }

    #[inline(always)]
    fn lift<const HASHED: bool>(&mut self, square: Square, owner: Color) {
        let piece = self.board[square.index()].take();
        if HASHED {
            self.key ^= zobrist::piece(piece, square);
        }
        self.occupied[owner.index()] ^= square;
    }

    /// Puts a piece down, taking any enemy piece there.
    #[inline(always)]
    fn put<const HASHED: bool>(&mut self, square: Square, piece: Option<Piece>, owner: Color) {
        let taken = std::mem::replace(&mut self.board[square.index()], piece);
        if HASHED {
            self.key ^= zobrist::piece(taken, square) ^ zobrist::piece(piece, square);
        }
        self.occupied[owner.index()] |= square;
        self.occupied[(!owner).index()] &= !SquareSet::from(square);
    }

    #[inline(always)]
    fn end_turn(&mut self, us: Color) {
        if let Some(square) = self.en_passant.take() {
            self.key ^= zobrist::en_passant(square);
        }
        self.move_number = self.move_number.saturating_add(us.index() as u32);
        self.turn = !us;
        self.key ^= zobrist::BLACK_TO_MOVE;
        self.find_checks_and_pins();
    }

    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self) {
        let king = self.king(self.turn);
        let (mut checkers, mut shields) = (SquareSet::EMPTY, SquareSet::EMPTY);
        for from in self.occupied_by(!self.turn) & geometry::in_sight_of(king) {
            if geometry::reach(self.piece_at(from), from).contains(king) {
                let blockers = geometry::between(king, from) & self.occupied();
                if blockers.is_empty() {
                    checkers |= from;
                } else if !blockers.has_several() {
                    shields |= blockers;
                }
            }
        }
        self.checkers = checkers;
        self.pinned = shields & self.occupied_by(self.turn);
    }

    /// Records the square that a pawn has just skipped, if it can be captured there.
    #[inline]
    pub(super) fn offer_en_passant(&mut self, skipped: Square) {
        let beside = geometry::reach(Some(Piece::new(!self.turn, PieceKind::Pawn)), skipped);
        if !(beside & self.occupied_by(self.turn)).is_empty()
            && !self.en_passant_capturers(skipped).is_empty()
        {
            self.en_passant = Some(skipped);
            self.key ^= zobrist::en_passant(skipped);
        }
    }
}
