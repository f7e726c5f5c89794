use std::{error::Error, fmt};

use super::{Position, Variant, Wing, zobrist};
use crate::board::{Color, Piece, PieceKind, Square, SquareSet};

/// A position that has not been checked, as an editor holds it.
///
/// ```
/// use chess_core::{Piece, Setup, SetupError, Square};
///
/// let mut setup = Setup::empty();
/// setup.set_piece(Square::E1, Piece::from_char('K'));
/// assert!(matches!(setup.to_position(), Err(SetupError::MissingKing(_))));
///
/// setup.set_piece(Square::E8, Piece::from_char('k'));
/// assert_eq!(setup.to_position()?.fen(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    board: [Option<Piece>; 64],
    turn: Color,
    variant: Variant,
    castling_rooks: SquareSet,
    en_passant: Option<Square>,
    halfmove_clock: u32,
    move_number: u32,
}

impl Setup {
    /// An empty board, with White to make move 1 of a standard game.
    pub fn empty() -> Setup {
        Setup {
            board: [None; 64],
            turn: Color::White,
            variant: Variant::Standard,
            castling_rooks: SquareSet::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            move_number: 1,
        }
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board[square.index()]
    }

    /// Puts a piece on a square, or empties it.
    pub fn set_piece(&mut self, square: Square, piece: Option<Piece>) {
        self.board[square.index()] = piece;
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Sets the side to move.
    pub fn set_turn(&mut self, turn: Color) {
        self.turn = turn;
    }

    /// The rules in force.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Sets the rules in force.
    pub fn set_variant(&mut self, variant: Variant) {
        self.variant = variant;
    }

    /// The squares of the rooks that claim the right to castle.
    pub fn castling_rooks(&self) -> SquareSet {
        self.castling_rooks
    }

    /// Sets the squares of the rooks that claim the right to castle.
    pub fn set_castling_rooks(&mut self, rooks: SquareSet) {
        self.castling_rooks = rooks;
    }

    /// Sets the square that a pawn has just stepped over.
    pub fn set_en_passant(&mut self, square: Option<Square>) {
        self.en_passant = square;
    }

    /// Sets the half-moves since the last capture or pawn move.
    pub fn set_halfmove_clock(&mut self, half_moves: u32) {
        self.halfmove_clock = half_moves;
    }

    /// Sets the number of the move to be played; 0 counts as 1.
    pub fn set_move_number(&mut self, number: u32) {
        self.move_number = number.max(1);
    }

    /// Checks that the position is playable. Castling and en passant rights that the board
    /// contradicts are dropped, because real files often carry stale ones.
    pub fn to_position(&self) -> Result<Position, SetupError> {
        let kings = [self.only_king(Color::White)?, self.only_king(Color::Black)?];
        let pawns = self.squares_where(|piece| piece.kind() == PieceKind::Pawn);
        if let Some(square) = (pawns & (SquareSet::of_rank(0) | SquareSet::of_rank(7))).first() {
            return Err(SetupError::PawnOnBackRank(square));
        }

        let castling_rooks = self.usable_castling_rooks(self.variant);
        let turn_key = if self.turn == Color::Black { zobrist::BLACK_TO_MOVE } else { 0 };
        let pieces_key =
            Square::all().fold(0, |key, square| key ^ zobrist::piece(self.piece_at(square), square));
        let mut position = Position {
            board: self.board,
            turn: self.turn,
            variant: self.variant,
            castling_rooks,
            en_passant: None,
            halfmove_clock: self.halfmove_clock,
            move_number: self.move_number,
            occupied: Color::ALL.map(|color| self.squares_where(|piece| piece.color() == color)),
            kings,
            checkers: SquareSet::EMPTY,
            pinned: SquareSet::EMPTY,
            key: pieces_key ^ turn_key ^ zobrist::castling(castling_rooks),
        };

        let waiting_king = position.king(!self.turn);
        let attackers =
            position.attackers(waiting_king, position.occupied()) & position.occupied_by(self.turn);
        if attackers.contains(position.king(self.turn)) {
            return Err(SetupError::KingsTouch);
        }
        if !attackers.is_empty() {
            return Err(SetupError::WaitingSideInCheck(!self.turn));
        }
        position.find_checks_and_pins();
        if let Some(skipped) = self.en_passant.filter(|&square| position.could_have_skipped(square)) {
            position.offer_en_passant(skipped);
        }
        Ok(position)
    }

    /// The claimed rights that the board bears out under a variant's rules.
    pub(crate) fn usable_castling_rooks(&self, variant: Variant) -> SquareSet {
        let mut usable = SquareSet::EMPTY;
        for color in Color::ALL {
            let Some(king) = self.king_at_home(color) else { continue };
            let claimed = self.castling_rooks & self.squares_of(color, PieceKind::Rook);
            usable |= Wing::ALL
                .into_iter()
                .filter_map(|wing| match variant {
                    Variant::Chess960 => wing.outermost(king, claimed),
                    Variant::Standard => {
                        Some(wing.corner(color)).filter(|&r| king.file() == 4 && claimed.contains(r))
                    }
                })
                .collect::<SquareSet>();
        }
        usable
    }

    pub(crate) fn king_at_home(&self, color: Color) -> Option<Square> {
        (self.squares_of(color, PieceKind::King) & SquareSet::of_rank(color.home_rank())).first()
    }

    pub(crate) fn squares_of(&self, color: Color, kind: PieceKind) -> SquareSet {
        self.squares_where(|piece| piece == Piece::new(color, kind))
    }

    fn squares_where(&self, wanted: impl Fn(Piece) -> bool) -> SquareSet {
        Square::all().filter(|&square| self.piece_at(square).is_some_and(&wanted)).collect()
    }

    fn only_king(&self, color: Color) -> Result<Square, SetupError> {
        let kings = self.squares_of(color, PieceKind::King);
        if kings.has_several() {
            return Err(SetupError::ExtraKing(color));
        }
        kings.first().ok_or(SetupError::MissingKing(color))
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Setup {
        let Position {
            board, turn, variant, castling_rooks, en_passant, halfmove_clock, move_number, ..
        } = *position;
        Setup { board, turn, variant, castling_rooks, en_passant, halfmove_clock, move_number }
    }
}

/// Why a [`Setup`] is not playable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// This side has no king.
    MissingKing(Color),
    /// This side has more than one king.
    ExtraKing(Color),
    /// A pawn stands on this square of the first or last rank.
    PawnOnBackRank(Square),
    /// The kings stand next to each other.
    KingsTouch,
    /// This side is in check, yet it is the other side's turn.
    WaitingSideInCheck(Color),
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MissingKing(color) => write!(f, "{color} has no king"),
            Self::ExtraKing(color) => write!(f, "{color} has two kings or more"),
            Self::PawnOnBackRank(square) => {
                write!(f, "there is a pawn on the first or last rank, on {square}")
            }
            Self::KingsTouch => f.write_str("the kings stand next to each other"),
            Self::WaitingSideInCheck(color) => write!(f, "the side not to move is in check ({color})"),
        }
    }
}

impl Error for SetupError {}
