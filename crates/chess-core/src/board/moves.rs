use std::{fmt, ops::Deref};

use arrayvec::ArrayVec;

use super::{PieceKind, Square, SquareSet};

/// A move. It comes from a [`Position`](crate::Position), which also writes it in any notation.
///
/// ```
/// use chess_core::{Position, Square};
///
/// let mv = Position::new().parse_move("Nf3")?;
/// assert_eq!((mv.from(), mv.to()), (Square::G1, Square::F3));
/// # Ok::<(), chess_core::MoveError>(())
/// ```
// Six bits of origin, six of target, four of kind.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u16);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Plain,
    EnPassant,
    Castling,
    Promotion(PieceKind),
}

const EN_PASSANT: u16 = 5;
const CASTLING: u16 = 6;

impl Move {
    /// Passing the turn. It is never legal, but annotators use it, so a
    /// [`Record`](crate::Record) admits it.
    pub const NULL: Move = Move(0);

    #[inline]
    pub(crate) const fn new(from: Square, to: Square, kind: MoveKind) -> Move {
        let code = match kind {
            MoveKind::Plain => 0,
            MoveKind::Promotion(piece) => piece.index() as u16,
            MoveKind::EnPassant => EN_PASSANT,
            MoveKind::Castling => CASTLING,
        };
        Move(from.index() as u16 | (to.index() as u16) << 6 | code << 12)
    }

    /// The square that the piece leaves.
    #[inline]
    pub const fn from(self) -> Square {
        Square::wrapping(self.0 as u8)
    }

    /// The square on which it lands. For castling that is the king's, in Chess960 too.
    #[inline]
    pub const fn to(self) -> Square {
        Square::wrapping((self.0 >> 6) as u8)
    }

    /// What the pawn becomes.
    #[inline]
    pub const fn promotion(self) -> Option<PieceKind> {
        match self.0 >> 12 {
            1 => Some(PieceKind::Knight),
            2 => Some(PieceKind::Bishop),
            3 => Some(PieceKind::Rook),
            4 => Some(PieceKind::Queen),
            _ => None,
        }
    }

    /// Whether the king castles.
    #[inline]
    pub const fn is_castling(self) -> bool {
        self.0 >> 12 == CASTLING
    }

    /// Whether a pawn captures en passant.
    #[inline]
    pub const fn is_en_passant(self) -> bool {
        self.0 >> 12 == EN_PASSANT
    }

    /// Whether this is [`Move::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn is_plain(self) -> bool {
        self.0 >> 12 == 0
    }

    /// A compact form for hash tables. It may change between releases, so do not store it.
    #[inline]
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The reverse of [`Move::to_bits`]. Any value is accepted:
    /// [`Position::is_legal`](crate::Position::is_legal) tells whether it can be played.
    #[inline]
    pub const fn from_bits(bits: u16) -> Move {
        Move(bits)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from(), self.to())?;
        match self.promotion() {
            Some(piece) => write!(f, "={}", piece.letter()),
            None if self.is_castling() => f.write_str(" (castling)"),
            None => Ok(()),
        }
    }
}

/// Validation admits any number of pieces. A piece has at most 27 targets and a square is
/// reached from at most 16, so `n` pieces have at most `min(27n, 16(64 - n))`, which peaks at
/// 640. Each of 22 promoting steps counts three more times, and there are two castlings.
const MAX_MOVES: usize = 640 + 22 * 3 + 2;
/// [`MoveList::push_ranks`] writes past the end.
const SPARE: usize = 40;
const CAPACITY: usize = MAX_MOVES + SPARE;

/// For each set of files, those files in order, and how many they are.
static FILES: ([[u16; 8]; 256], [u8; 256]) = {
    let (mut files, mut counts) = ([[0; 8]; 256], [0; 256]);
    let mut index = 0;
    while index < 256 * 8 {
        let (set, file) = (index / 8, index % 8);
        if set >> file & 1 != 0 {
            files[set][counts[set] as usize] = file as u16;
            counts[set] += 1;
        }
        index += 1;
    }
    (files, counts)
};

/// The moves of one position, in no promised order. It lives on the stack and reads as a slice.
#[derive(Clone, Debug)]
pub struct MoveList(ArrayVec<Move, CAPACITY>);

impl MoveList {
    #[inline]
    pub(crate) fn new() -> MoveList {
        MoveList(ArrayVec::new())
    }

    #[inline]
    pub(crate) fn push(&mut self, mv: Move) {
        self.0.push(mv);
    }

    /// Adds a plain move to each of `targets`, which are fewer than 32 and lie on the `RANKS` ranks
    /// from `first_rank`. `origin` gives the index of a move's first square by that of its last.
    ///
    /// For each rank eight moves are written and the right number kept, because the processor
    /// cannot foresee where a loop over the targets would end.
    #[inline(always)]
    pub(crate) fn push_ranks<const RANKS: u8>(
        &mut self,
        targets: SquareSet,
        first_rank: u8,
        origin: impl Fn(u16) -> u16,
    ) {
        let start = self.0.len();
        self.0.try_extend_from_slice(&[Move::NULL; SPARE]).expect("no position has so many moves");
        let Some(room) = self.0[start..].first_chunk_mut::<SPARE>() else { return };
        let mut count = 0;
        for rank in (0..RANKS).map(|index| first_rank + index) {
            let files = usize::from((targets.bits() >> (rank * 8)) as u8);
            let squares = FILES.0[files].map(|file| file + u16::from(rank) * 8);
            room[count % 32..][..8]
                .copy_from_slice(&squares.map(|to| Move(origin(to).wrapping_add(to << 6))));
            count += usize::from(FILES.1[files]);
        }
        self.0.truncate(start + count);
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = MoveIter;

    #[inline]
    fn into_iter(self) -> MoveIter {
        MoveIter(self.0.into_iter())
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct MoveIter(arrayvec::IntoIter<Move, CAPACITY>);

impl Iterator for MoveIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for MoveIter {}
