//! Random keys whose exclusive-or identifies a position.

use crate::board::{PIECE_CODES, Piece, Square, SquareSet};

/// Piece codes leave two columns of the table free.
const CASTLING_COLUMN: usize = 14;
const EN_PASSANT_COLUMN: usize = 15;

pub(super) const BLACK_TO_MOVE: u64 = scramble(1 << 20);

/// Column 0 stays zero, so an empty square adds nothing.
static KEYS: [[u64; PIECE_CODES]; 64] = {
    let mut keys = [[0; PIECE_CODES]; 64];
    let mut index = 0;
    while index < 64 * PIECE_CODES {
        if index % PIECE_CODES != 0 {
            keys[index / PIECE_CODES][index % PIECE_CODES] = scramble(index as u64);
        }
        index += 1;
    }
    keys
};

/// The SplitMix64 generator's output number `n`.
const fn scramble(n: u64) -> u64 {
    let mut x = n.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

#[inline]
pub(super) fn piece(piece: Option<Piece>, square: Square) -> u64 {
    KEYS[square.index()][Piece::code(piece)]
}

#[inline]
pub(super) fn castling(rooks: SquareSet) -> u64 {
    rooks.into_iter().fold(0, |key, rook| key ^ KEYS[rook.index()][CASTLING_COLUMN])
}

#[inline]
pub(super) fn en_passant(square: Square) -> u64 {
    KEYS[square.index()][EN_PASSANT_COLUMN]
}
