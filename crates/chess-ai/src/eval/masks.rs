//! Arithmetic on sets of squares, held as plain bits.

use chess_core::{Color, Piece, PieceKind, Square, SquareSet};

pub(super) const FILE_A: u64 = 0x0101_0101_0101_0101;
pub(super) const FILE_H: u64 = FILE_A << 7;
pub(super) const LIGHT_SQUARES: u64 = 0x55aa_55aa_55aa_55aa;

#[inline(always)]
pub(super) fn bit(square: Square) -> u64 {
    1 << square.index()
}

#[inline(always)]
pub(super) fn squares(bits: u64) -> impl Iterator<Item = Square> {
    SquareSet::from_bits(bits).into_iter()
}

#[inline(always)]
pub(super) fn size(bits: u64) -> i32 {
    bits.count_ones() as i32
}

#[inline(always)]
pub(super) fn any(bits: u64) -> i32 {
    i32::from(bits != 0)
}

#[inline(always)]
pub(super) fn file_of(square: Square) -> u64 {
    FILE_A << square.file()
}

/// A set given from White's side, as `color` sees it.
#[inline(always)]
pub(super) fn relative(color: Color, bits: u64) -> u64 {
    if color == Color::White { bits } else { bits.swap_bytes() }
}

#[inline(always)]
pub(super) fn relative_rank(color: Color, square: Square) -> usize {
    usize::from(if color == Color::White { square.rank() } else { 7 - square.rank() })
}

#[inline(always)]
pub(super) fn edge_distance(file: u8) -> usize {
    usize::from(file.min(7 - file))
}

/// One of 32 places: by rank from `color`'s side, and by distance from the nearer edge.
#[inline(always)]
pub(super) fn half_board(color: Color, square: Square) -> usize {
    relative_rank(color, square) * 4 + edge_distance(square.file())
}

/// The king's steps between two squares.
#[inline(always)]
pub(super) fn distance(a: Square, b: Square) -> i32 {
    i32::from(a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())))
}

#[inline(always)]
pub(super) fn forward(color: Color, bits: u64) -> u64 {
    if color == Color::White { bits << 8 } else { bits >> 8 }
}

/// Every square ahead of the set on its files.
#[inline(always)]
pub(super) fn front_span(color: Color, bits: u64) -> u64 {
    let mut span = relative(color, bits) << 8;
    span |= span << 8;
    span |= span << 16;
    relative(color, span | span << 32)
}

#[inline(always)]
pub(super) fn left(bits: u64) -> u64 {
    (bits & !FILE_A) >> 1
}

#[inline(always)]
pub(super) fn right(bits: u64) -> u64 {
    (bits & !FILE_H) << 1
}

#[inline(always)]
pub(super) fn beside(bits: u64) -> u64 {
    left(bits) | right(bits)
}

#[inline(always)]
pub(super) fn pawn_attacks(color: Color, pawns: u64) -> u64 {
    beside(forward(color, pawns))
}

/// The attacks of any piece but a pawn.
#[inline(always)]
pub(super) fn attacks(kind: PieceKind, from: Square, occupied: u64) -> u64 {
    Piece::new(Color::White, kind).attacks(from, SquareSet::from_bits(occupied)).bits()
}
