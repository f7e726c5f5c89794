//! The mailbox board and the rules of movement.

mod castling;
mod generate;
mod illegal;
mod legality;
mod material;
mod play;
mod setup;
mod sink;
mod start;
mod zobrist;

use std::hash::{Hash, Hasher};

pub use castling::Wing;
pub use illegal::{IllegalMove, IllegalReason};
pub use setup::{Setup, SetupError};

use crate::board::{Color, Move, Piece, PieceKind, Square, SquareSet, geometry};

/// The rules in force. They differ only in castling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Ordinary chess.
    #[default]
    Standard,
    /// Chess960: the king and rooks may start on any file.
    Chess960,
}

/// A playable position, without history.
///
/// Each side has one king, no pawn stands on the first or last rank, and the side that has just
/// moved is not in check. The position need not be reachable from the start.
///
/// Equality includes the move counters. For repetition, compare [`Position::hash_key`].
///
/// ```
/// use chess_core::Position;
///
/// let start = Position::new();
/// assert_eq!(start.legal_moves().len(), 20);
///
/// let next = start.play(start.parse_move("e4")?)?;
/// assert_eq!(next.fen(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    /// The one record of which piece stands where.
    board: [Option<Piece>; 64],
    turn: Color,
    variant: Variant,
    /// The rooks that may still castle.
    castling_rooks: SquareSet,
    /// Set only when the capture is legal, so that equal positions compare equal.
    en_passant: Option<Square>,
    halfmove_clock: u32,
    move_number: u32,

    // Derived from the fields above.
    occupied: [SquareSet; 2],
    kings: [Square; 2],
    checkers: SquareSet,
    /// The pieces of the side to move that shield their king from a slider.
    pinned: SquareSet,
    key: u64,
}

impl Position {
    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board[square.index()]
    }

    /// Every piece with its square, from `a1` to `h8`.
    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().into_iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The rules in force.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The square on which a pawn can legally capture en passant now.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// Half-moves since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the move to be played. It starts at 1 and grows after Black's move.
    #[inline]
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// Where a side's king stands.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        self.kings[color.index()]
    }

    /// The squares that hold a piece.
    #[inline]
    pub fn occupied(&self) -> SquareSet {
        self.occupied[0] | self.occupied[1]
    }

    /// The squares that hold a piece of one side.
    #[inline]
    pub fn occupied_by(&self, color: Color) -> SquareSet {
        self.occupied[color.index()]
    }

    /// The pieces that give check.
    #[inline]
    pub fn checkers(&self) -> SquareSet {
        self.checkers
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        !self.checkers.is_empty()
    }

    /// Whether the side to move is mated.
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_legal_moves() == 0
    }

    /// Whether the side to move has no move and is not in check.
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && self.count_legal_moves() == 0
    }

    /// The pieces of either side that attack `target`, as if only those on `occupied` were on
    /// the board. Pass [`Position::occupied`] for the board as it is, or less to see through pieces.
    ///
    /// ```
    /// use chess_core::{Position, Square};
    ///
    /// let start = Position::new();
    /// let guards: Vec<_> = start.attackers(Square::F3, start.occupied()).into_iter().collect();
    /// assert_eq!(guards, [Square::G1, Square::E2, Square::G2]);
    /// ```
    #[inline]
    pub fn attackers(&self, target: Square, occupied: SquareSet) -> SquareSet {
        self.attackers_among(occupied, target, occupied)
    }

    /// The piece that a move takes.
    #[inline]
    pub fn captured(&self, mv: Move) -> Option<PieceKind> {
        if mv.is_en_passant() {
            Some(PieceKind::Pawn)
        } else if mv.is_castling() || mv.is_null() {
            None
        } else {
            self.piece_at(mv.to()).map(Piece::kind)
        }
    }

    /// A hash of the pieces, turn, castling and en passant rights, for transposition tables.
    /// Its values may change between releases.
    #[inline]
    pub fn hash_key(&self) -> u64 {
        self.key
    }

    /// Whether the two count as the same position under the repetition rules.
    pub(crate) fn repeats(&self, other: &Position) -> bool {
        self.key == other.key
            && self.board == other.board
            && self.turn == other.turn
            && self.castling_rooks == other.castling_rooks
            && self.en_passant == other.en_passant
    }

    #[inline]
    fn attackers_among(&self, pieces: SquareSet, target: Square, occupied: SquareSet) -> SquareSet {
        let mut found = 0;
        for from in pieces & geometry::in_sight_of(target) {
            let attacks = geometry::reach(self.piece_at(from), from).contains(target)
                & (geometry::between(target, from) & occupied).is_empty();
            found |= u64::from(attacks) << from.index();
        }
        SquareSet::from_bits(found)
    }

    /// The enemy pieces on `occupied` that attack `target`.
    #[inline]
    fn enemy_attackers(&self, target: Square, occupied: SquareSet) -> SquareSet {
        self.attackers_among(self.occupied_by(!self.turn) & occupied, target, occupied)
    }

    /// A piece of the side to move, in the form that squares hold.
    #[inline]
    fn own(&self, kind: PieceKind) -> Option<Piece> {
        Some(Piece::new(self.turn, kind))
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}
