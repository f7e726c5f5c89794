//! Legal move generation: one walk over the mailbox, feeding a list or a counter.

use super::{Position, Wing};
use crate::board::{Color, Move, MoveKind, MoveList, Piece, PieceKind, Square, SquareSet, geometry};

/// Receives the moves of one piece at a time.
trait Sink {
    fn add(&mut self, mv: Move);
    fn add_targets(&mut self, from: Square, targets: SquareSet);
    /// No two pawns push to the same square, which lets a counter pool these.
    fn add_pawn_pushes(&mut self, from: Square, targets: SquareSet);
}

impl Sink for MoveList {
    #[inline(always)]
    fn add(&mut self, mv: Move) {
        self.push(mv);
    }

    #[inline(always)]
    fn add_targets(&mut self, from: Square, targets: SquareSet) {
        for to in targets {
            self.push(Move::new(from, to, MoveKind::Plain));
        }
    }

    #[inline(always)]
    fn add_pawn_pushes(&mut self, from: Square, targets: SquareSet) {
        self.add_targets(from, targets);
    }
}

#[derive(Default)]
struct Counter {
    moves: usize,
    pawn_pushes: SquareSet,
}

impl Sink for Counter {
    #[inline(always)]
    fn add(&mut self, _: Move) {
        self.moves += 1;
    }

    #[inline(always)]
    fn add_targets(&mut self, _: Square, targets: SquareSet) {
        self.moves += targets.len();
    }

    #[inline(always)]
    fn add_pawn_pushes(&mut self, _: Square, targets: SquareSet) {
        self.pawn_pushes |= targets;
    }
}

impl Position {
    /// Every legal move.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        self.list::<true, true>()
    }

    /// The legal captures and promotions.
    #[inline]
    pub fn tactical_moves(&self) -> MoveList {
        self.list::<true, false>()
    }

    /// The legal moves that are not [tactical](Position::tactical_moves).
    #[inline]
    pub fn quiet_moves(&self) -> MoveList {
        self.list::<false, true>()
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
            2 => self.sum_over_replies(|next| next.count_legal_moves() as u64),
            _ => self.sum_over_replies(|next| next.perft(depth - 1)),
        }
    }

    #[inline(always)]
    fn sum_over_replies(&self, count: impl Fn(&Position) -> u64) -> u64 {
        self.legal_moves().iter().map(|&mv| count(&self.play_unchecked(mv))).sum()
    }

    #[inline]
    pub(crate) fn count_legal_moves(&self) -> usize {
        let mut counter = Counter::default();
        self.generate::<true, true>(&mut counter);
        counter.moves + counter.pawn_pushes.len()
    }

    #[inline(always)]
    fn list<const TACTICAL: bool, const QUIET: bool>(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.fill::<TACTICAL, QUIET>(&mut moves);
        moves
    }

    /// Kept apart from `list` so that the list is built in the caller's frame and never copied.
    #[inline(never)]
    fn fill<const TACTICAL: bool, const QUIET: bool>(&self, moves: &mut MoveList) {
        self.generate::<TACTICAL, QUIET>(moves);
    }

    #[inline(always)]
    fn generate<const TACTICAL: bool, const QUIET: bool>(&self, sink: &mut impl Sink) {
        match self.turn {
            Color::White => self.generate_for::<TACTICAL, QUIET>(Color::White, sink),
            Color::Black => self.generate_for::<TACTICAL, QUIET>(Color::Black, sink),
        }
    }

    #[inline(always)]
    fn generate_for<const TACTICAL: bool, const QUIET: bool>(&self, us: Color, sink: &mut impl Sink) {
        let king = self.king(us);
        let wanted = self.wanted_targets::<TACTICAL, QUIET>(us);
        sink.add_targets(king, self.safe_king_steps(us, wanted));

        let answers = self.check_answers();
        let pieces = self.occupied_by(us) ^ king;
        for from in pieces & !self.pinned {
            self.generate_piece::<TACTICAL, QUIET>(us, from, answers, sink);
        }
        for from in self.pinned {
            let along_pin = answers & geometry::line_through(king, from);
            self.generate_piece::<TACTICAL, QUIET>(us, from, along_pin, sink);
        }

        if TACTICAL && let Some(target) = self.en_passant {
            for from in self.en_passant_capturers(target) {
                sink.add(Move::new(from, target, MoveKind::EnPassant));
            }
        }
        if QUIET {
            for rook in self.castling_rooks & self.occupied_by(us) {
                if (geometry::between(king, rook) & self.occupied()).is_empty()
                    && let Ok(mv) = self.try_castling(Wing::towards(king, rook))
                {
                    sink.add(mv);
                }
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

    #[inline(always)]
    fn generate_piece<const TACTICAL: bool, const QUIET: bool>(
        &self,
        us: Color,
        from: Square,
        allowed: SquareSet,
        sink: &mut impl Sink,
    ) {
        let piece = self.piece_at(from);
        let is = |kind| piece == Some(Piece::new(us, kind));
        if is(PieceKind::Pawn) {
            return self.generate_pawn::<TACTICAL, QUIET>(us, from, allowed, sink);
        }
        let occupied = self.occupied();
        let attacks = if is(PieceKind::Knight) {
            geometry::reach(piece, from)
        } else if is(PieceKind::Rook) {
            geometry::straight_attacks(from, occupied)
        } else if is(PieceKind::Bishop) {
            geometry::diagonal_attacks(from, occupied)
        } else {
            geometry::straight_attacks(from, occupied) | geometry::diagonal_attacks(from, occupied)
        };
        sink.add_targets(from, attacks & allowed & self.wanted_targets::<TACTICAL, QUIET>(us));
    }

    #[inline(always)]
    fn generate_pawn<const TACTICAL: bool, const QUIET: bool>(
        &self,
        us: Color,
        from: Square,
        allowed: SquareSet,
        sink: &mut impl Sink,
    ) {
        let pushes = pawn_pushes(us, from, self.occupied()) & allowed;
        let pawn = Some(Piece::new(us, PieceKind::Pawn));
        let captures = geometry::reach(pawn, from) & self.occupied_by(!us) & allowed;

        if from.rank() == (!us).home_rank().abs_diff(1) {
            if TACTICAL {
                for to in pushes | captures {
                    for kind in PieceKind::PROMOTIONS {
                        sink.add(Move::new(from, to, MoveKind::Promotion(kind)));
                    }
                }
            }
            return;
        }
        if QUIET {
            sink.add_pawn_pushes(from, pushes);
        }
        if TACTICAL && !captures.is_empty() {
            sink.add_targets(from, captures);
        }
    }

    #[inline(always)]
    fn safe_king_steps(&self, us: Color, wanted: SquareSet) -> SquareSet {
        let king = self.king(us);
        let mut steps = geometry::reach(Some(Piece::new(us, PieceKind::King)), king) & wanted;
        if steps.is_empty() {
            return steps;
        }
        // The king does not shield the squares behind it.
        let occupied = self.occupied() ^ king;
        for from in self.occupied_by(!us) {
            for step in geometry::reach(self.piece_at(from), from) & steps {
                if (geometry::between(step, from) & occupied).is_empty() {
                    steps ^= step;
                }
            }
        }
        steps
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
    let third_rank = SquareSet::of_rank(us.home_rank().abs_diff(2));
    let single = geometry::ahead(from.into(), us) & !occupied;
    single | (geometry::ahead(single & third_rank, us) & !occupied)
}
