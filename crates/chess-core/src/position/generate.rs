//! Legal move generation: one walk over the pieces, feeding a list or a counter.
//!
//! `ALIKE` says that each position is so like the last, as in perft, that the processor foresees a
//! branch. Elsewhere it is faster to do needless work than to ask whether it is needed.

use super::{
    Position, Variant, Wing,
    sink::{Counter, Sink},
};
use crate::board::{Color, Move, MoveKind, MoveList, Piece, PieceKind, Square, SquareSet, geometry};

impl Position {
    /// Every legal move.
    pub fn legal_moves(&self) -> MoveList {
        self.list::<true, true, false>()
    }

    /// The legal captures and promotions.
    pub fn tactical_moves(&self) -> MoveList {
        self.list::<true, false, false>()
    }

    /// The legal moves that are not [tactical](Position::tactical_moves).
    pub fn quiet_moves(&self) -> MoveList {
        self.list::<false, true, false>()
    }

    /// The number of move sequences of exactly `depth` half-moves: the usual test of a move
    /// generator. It recurses `depth` levels deep.
    ///
    /// ```
    /// assert_eq!(chess_core::Position::new().perft(3), 8_902);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_legal_moves() as u64,
            2 if self.turn == Color::White => self.count_replies(Color::White),
            2 => self.count_replies(Color::Black),
            _ => self.legal_moves().iter().map(|&mv| self.play_unchecked(mv).perft(depth - 1)).sum(),
        }
    }

    #[inline(always)]
    fn count_replies(&self, us: Color) -> u64 {
        // A move changes no piece that stays where it is, so one look serves every reply.
        let (officers, mut sum) = (self.officers(), 0);
        for &mv in &self.list::<true, true, true>() {
            // Played in place: copying a position that has just been written to stalls the processor.
            let (mut next, mut counter) = (*self, Counter::default());
            next.apply_for::<false>(us, mv);
            let arrivals = next.occupied_by(us) & !self.occupied_by(us);
            next.generate_for::<true, true, true>(!us, officers | arrivals, &mut counter);
            sum += counter.total() as u64;
        }
        sum
    }

    #[inline]
    pub(crate) fn count_legal_moves(&self) -> usize {
        let mut counter = Counter::default();
        self.generate::<true, true, true>(&mut counter);
        counter.total()
    }

    /// The squares of the pieces other than pawns, read from the mailbox a rank at a time.
    #[inline(always)]
    fn officers(&self) -> SquareSet {
        let ranks = self.board.as_chunks().0[1..7].iter().enumerate();
        let inner = ranks
            .fold(0, |found, (index, rank)| found | u64::from(Piece::officers_in(rank)) << (8 * index + 8));
        (SquareSet::from_bits(inner) | SquareSet::of_rank(0) | SquareSet::of_rank(7)) & self.occupied()
    }

    #[inline(always)]
    fn list<const TACTICAL: bool, const QUIET: bool, const ALIKE: bool>(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.fill::<TACTICAL, QUIET, ALIKE>(&mut moves);
        moves
    }

    /// Kept apart from `list` so that the list is built in the caller's frame and never copied.
    #[inline(never)]
    fn fill<const TACTICAL: bool, const QUIET: bool, const ALIKE: bool>(&self, moves: &mut MoveList) {
        self.generate::<TACTICAL, QUIET, ALIKE>(moves);
    }

    #[inline(always)]
    fn generate<const TACTICAL: bool, const QUIET: bool, const ALIKE: bool>(&self, sink: &mut impl Sink) {
        let officers = self.officers();
        match self.turn {
            Color::White => self.generate_for::<TACTICAL, QUIET, ALIKE>(Color::White, officers, sink),
            Color::Black => self.generate_for::<TACTICAL, QUIET, ALIKE>(Color::Black, officers, sink),
        }
    }

    /// `officers` must be exact for the side to move, and may hold more of the other side's squares.
    #[inline(always)]
    fn generate_for<const TACTICAL: bool, const QUIET: bool, const ALIKE: bool>(
        &self,
        us: Color,
        officers: SquareSet,
        sink: &mut impl Sink,
    ) {
        let king = self.king(us);
        self.generate_king::<TACTICAL, QUIET, ALIKE>(us, officers, sink);

        let answers = self.check_answers();
        let wanted = answers & self.wanted_targets::<TACTICAL, QUIET>(us);
        let free = (self.occupied_by(us) ^ king) & !self.pinned;
        for from in free & officers {
            let targets = self.officer_attacks::<ALIKE>(us, from) & wanted;
            if QUIET && !ALIKE {
                sink.add_many_targets(from, targets);
            } else {
                sink.add_targets(from, targets);
            }
        }
        self.generate_pawns::<TACTICAL, QUIET>(us, free & !officers, answers, sink);
        for from in self.pinned {
            let along_pin = geometry::line_through(king, from);
            if officers.contains(from) {
                sink.add_targets(from, self.officer_attacks::<ALIKE>(us, from) & wanted & along_pin);
            } else if from.file() == king.file() {
                self.generate_pawns::<false, QUIET>(us, from.into(), answers, sink);
            } else {
                self.generate_pawns::<TACTICAL, false>(us, from.into(), answers & along_pin, sink);
            }
        }

        if TACTICAL && let Some(target) = self.en_passant {
            for from in self.en_passant_capturers(target) {
                sink.add(Move::new(from, target, MoveKind::EnPassant));
            }
        }
    }

    /// Steps and castlings together, so that the enemy pieces are looked at only once.
    #[inline(always)]
    fn generate_king<const TACTICAL: bool, const QUIET: bool, const ALIKE: bool>(
        &self,
        us: Color,
        officers: SquareSet,
        sink: &mut impl Sink,
    ) {
        let king = self.king(us);
        let steps = geometry::reach(Some(Piece::new(us, PieceKind::King)), king)
            & self.wanted_targets::<TACTICAL, QUIET>(us);
        let rooks = if QUIET { self.castling_rooks & self.occupied_by(us) } else { SquareSet::EMPTY };
        let open_wings = || {
            let is_open = |&rook: &Square| (geometry::between(king, rook) & self.occupied()).is_empty();
            rooks.into_iter().filter(is_open).map(|rook| Wing::towards(king, rook))
        };
        let landings: SquareSet = open_wings().map(|wing| wing.targets(us).0).collect();
        let safe = self.safe_for_king::<ALIKE>(us, officers, steps | landings);
        sink.add_targets(king, safe & steps);

        if landings.is_empty() || self.is_check() {
            return;
        }
        for wing in open_wings() {
            let (landing, crossed) = wing.targets(us);
            let is_allowed = match self.variant {
                Variant::Standard => safe.contains(landing) && safe.contains(crossed),
                Variant::Chess960 => self.try_castling(wing).is_ok(),
            };
            if is_allowed {
                sink.add(Move::new(king, landing, MoveKind::Castling));
            }
        }
    }

    #[inline(always)]
    fn wanted_targets<const TACTICAL: bool, const QUIET: bool>(&self, us: Color) -> SquareSet {
        match (TACTICAL, QUIET) {
            (true, true) => !self.occupied_by(us),
            (true, false) => self.occupied_by(!us),
            (false, _) => !self.occupied(),
        }
    }

    /// The squares on which a piece other than the king deals with any check.
    #[inline(always)]
    pub(super) fn check_answers(&self) -> SquareSet {
        match self.checkers.first() {
            None => SquareSet::ALL,
            Some(_) if self.checkers.has_several() => SquareSet::EMPTY,
            Some(checker) => geometry::between(self.king(self.turn), checker) | checker,
        }
    }

    /// What a knight, bishop, rook or queen attacks.
    #[inline(always)]
    fn officer_attacks<const ALIKE: bool>(&self, us: Color, from: Square) -> SquareSet {
        let (piece, occupied) = (self.piece_at(from), self.occupied());
        let is = |kind| piece == Some(Piece::new(us, kind));
        if !ALIKE {
            geometry::attacks(piece, from, occupied)
        } else if is(PieceKind::Knight) {
            geometry::reach(piece, from)
        } else if is(PieceKind::Rook) {
            geometry::straight_attacks(from, occupied)
        } else if is(PieceKind::Bishop) {
            geometry::diagonal_attacks(from, occupied)
        } else {
            geometry::straight_attacks(from, occupied) | geometry::diagonal_attacks(from, occupied)
        }
    }

    /// Pawns all step alike, so they are moved together.
    #[inline(always)]
    fn generate_pawns<const TACTICAL: bool, const QUIET: bool>(
        &self,
        us: Color,
        pawns: SquareSet,
        allowed: SquareSet,
        sink: &mut impl Sink,
    ) {
        let promoting = pawns & SquareSet::of_rank((!us).home_rank().abs_diff(1));
        let (others, occupied, victims) =
            (pawns ^ promoting, self.occupied(), self.occupied_by(!us) & allowed);
        let forward = if us == Color::White { 8 } else { -8 };
        if QUIET {
            let (single, double) = single_and_double_pushes(us, others, occupied);
            sink.add_pawn_pushes(single & allowed, double & allowed, forward);
        }
        if TACTICAL {
            let (left, right) = geometry::beside(geometry::ahead(others, us));
            sink.add_pawn_steps(left & victims, forward - 1);
            sink.add_pawn_steps(right & victims, forward + 1);
            for from in promoting {
                let captures = geometry::reach(self.piece_at(from), from) & victims;
                for to in (pawn_pushes(us, from, occupied) & allowed) | captures {
                    for kind in PieceKind::PROMOTIONS {
                        sink.add(Move::new(from, to, MoveKind::Promotion(kind)));
                    }
                }
            }
        }
    }

    /// Those of `squares` that no enemy piece would attack if the king stood there.
    #[inline(always)]
    fn safe_for_king<const ALIKE: bool>(
        &self,
        us: Color,
        officers: SquareSet,
        squares: SquareSet,
    ) -> SquareSet {
        let (left, right) = geometry::beside(geometry::ahead(self.occupied_by(!us) & !officers, !us));
        let squares = squares & !(left | right);
        let aims = |from: Square| !(geometry::reach(self.piece_at(from), from) & squares).is_empty();
        let enemies = self.occupied_by(!us) & officers;
        let near = if ALIKE {
            squares.into_iter().fold(SquareSet::EMPTY, |seen, to| seen | geometry::in_sight_of(to))
        } else {
            let bit = |from: Square| u64::from(aims(from)) << from.index();
            SquareSet::from_bits(enemies.into_iter().fold(0, |found, from| found | bit(from)))
        };
        // The king does not shield the squares behind it.
        let occupied = self.occupied() ^ self.king(us);
        let mut safe = squares;
        for from in enemies & near {
            if aims(from) {
                safe &= !geometry::attacks(self.piece_at(from), from, occupied);
            }
        }
        safe
    }

    /// The pawns that may capture on `target`. Each is tried on the board, because the capture
    /// empties two squares and so can both open and close lines to the king.
    pub(super) fn en_passant_capturers(&self, target: Square) -> SquareSet {
        let beside = geometry::reach(Some(Piece::new(!self.turn, PieceKind::Pawn)), target);
        (beside & self.occupied_by(self.turn))
            .into_iter()
            .filter(|&from| self.piece_at(from) == self.own(PieceKind::Pawn))
            .filter(|&from| {
                self.king_attackers_after(Move::new(from, target, MoveKind::EnPassant)).is_empty()
            })
            .collect()
    }
}

/// The empty squares to which a pawn can step.
#[inline(always)]
pub(super) fn pawn_pushes(us: Color, from: Square, occupied: SquareSet) -> SquareSet {
    let (single, double) = single_and_double_pushes(us, from.into(), occupied);
    single | double
}

#[inline(always)]
fn single_and_double_pushes(us: Color, pawns: SquareSet, occupied: SquareSet) -> (SquareSet, SquareSet) {
    let third_rank = SquareSet::of_rank(us.home_rank().abs_diff(2));
    let single = geometry::ahead(pawns, us) & !occupied;
    (single, geometry::ahead(single & third_rank, us) & !occupied)
}
