use std::{fmt, num::NonZeroU8};

use super::{Color, Square, SquareSet, geometry};

/// What a piece is, whoever owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PieceKind {
    /// A pawn.
    Pawn,
    /// A knight.
    Knight,
    /// A bishop.
    Bishop,
    /// A rook.
    Rook,
    /// A queen.
    Queen,
    /// A king.
    King,
}

impl PieceKind {
    /// Every kind, from pawn to king.
    pub const ALL: [PieceKind; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// What a pawn may become, strongest first.
    pub const PROMOTIONS: [PieceKind; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// The place of this kind in [`PieceKind::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The English capital letter.
    pub(crate) const fn letter(self) -> char {
        b"PNBRQK"[self.index()] as char
    }
}

/// The English name in lower case, such as `knight`.
impl fmt::Display for PieceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["pawn", "knight", "bishop", "rook", "queen", "king"][self.index()])
    }
}

/// A piece of one colour.
///
/// ```
/// use chess_core::{Color, Piece, PieceKind};
///
/// let knight = Piece::new(Color::Black, PieceKind::Knight);
/// assert_eq!(knight.to_char(), 'n');
/// assert_eq!(Piece::from_char('n'), Some(knight));
/// ```
// The code is `kind * 2 + colour + 2`, so an empty square is a zero byte and indexes tables too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(NonZeroU8);

/// The length of a table indexed by [`Piece::code`].
pub(crate) const PIECE_CODES: usize = 16;

impl Piece {
    /// The piece of this colour and kind.
    #[inline]
    pub const fn new(color: Color, kind: PieceKind) -> Piece {
        Piece(NonZeroU8::MIN.saturating_add(kind as u8 * 2 + color as u8 + 1))
    }

    /// Whose piece it is.
    #[inline]
    pub const fn color(self) -> Color {
        if self.0.get() & 1 == 0 { Color::White } else { Color::Black }
    }

    /// What it is.
    #[inline]
    pub const fn kind(self) -> PieceKind {
        match (self.0.get() >> 1).wrapping_sub(1) {
            0 => PieceKind::Pawn,
            1 => PieceKind::Knight,
            2 => PieceKind::Bishop,
            3 => PieceKind::Rook,
            4 => PieceKind::Queen,
            _ => PieceKind::King,
        }
    }

    /// Reads a FEN letter: a capital for White, lower case for Black.
    pub fn from_char(letter: char) -> Option<Piece> {
        let kind = PieceKind::ALL.into_iter().find(|k| k.letter() == letter.to_ascii_uppercase())?;
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        Some(Piece::new(color, kind))
    }

    /// The FEN letter.
    pub const fn to_char(self) -> char {
        match self.color() {
            Color::White => self.kind().letter(),
            Color::Black => self.kind().letter().to_ascii_lowercase(),
        }
    }

    /// The squares that this piece attacks from `from`, up to and including the first
    /// `occupied` square in each direction.
    ///
    /// ```
    /// use chess_core::{Color, Piece, PieceKind, Square, SquareSet};
    ///
    /// let rook = Piece::new(Color::White, PieceKind::Rook);
    /// assert_eq!(rook.attacks(Square::A1, SquareSet::from(Square::A3)).len(), 9);
    /// ```
    #[inline]
    pub fn attacks(self, from: Square, occupied: SquareSet) -> SquareSet {
        match self.kind() {
            PieceKind::Bishop => geometry::diagonal_attacks(from, occupied),
            PieceKind::Rook => geometry::straight_attacks(from, occupied),
            PieceKind::Queen => {
                geometry::diagonal_attacks(from, occupied) | geometry::straight_attacks(from, occupied)
            }
            _ => geometry::reach(Some(self), from),
        }
    }

    /// A bit for each square of a rank that holds a piece other than a pawn.
    #[inline(always)]
    pub(crate) fn officers_in(rank: &[Option<Piece>; 8]) -> u8 {
        const EACH_BYTE: u64 = u64::MAX / 0xff;
        let codes = u64::from_le_bytes(rank.map(|piece| piece.map_or(0, |piece| piece.0.get())));
        // Codes from 4 up carry into the fifth bit, and the product lines those bits up in the top byte.
        let carries = (codes + EACH_BYTE * 12) & (EACH_BYTE * 16);
        (carries.wrapping_mul(0x0010_2040_8102_0408) >> 56) as u8
    }

    /// A table index for the content of a square; 0 when it is empty.
    #[inline]
    pub(crate) const fn code(piece: Option<Piece>) -> usize {
        match piece {
            Some(piece) => piece.0.get() as usize % PIECE_CODES,
            None => 0,
        }
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color(), self.kind())
    }
}
