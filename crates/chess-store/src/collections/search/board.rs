//! A board that replays moves known to be legal, many times faster than the rules could.

use std::sync::LazyLock;

use chess_core::{Color, Position, Setup};

use crate::collections::stored::line::MoveCode;

/// A square holds 0, or `2 + kind * 2 + colour`.
const WHITE_PAWN: u8 = 2;
const BLACK_PAWN: u8 = 3;
const WHITE_KING: u8 = 12;

/// SplitMix64's output number `n`.
pub const fn scramble(n: u64) -> u64 {
    let mut x = n.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

const BLACK_TO_MOVE: u64 = scramble(1);

/// By what a square holds, then by square.
static KEYS: [[u64; 64]; 16] = {
    let mut keys = [[0; 64]; 16];
    let mut index = 64;
    while index < 16 * 64 {
        keys[index / 64][index % 64] = scramble(index as u64);
        index += 1;
    }
    keys
};

#[derive(Clone, Copy)]
pub struct Board {
    squares: [u8; 64],
    /// Of the pieces and the turn.
    pub key: u64,
    /// The squares of the rooks that may castle, and of their kings.
    pub castlers: u64,
    /// The squares of the pawns that stand where pawns begin.
    pub home_pawns: u64,
    pub pieces: u32,
    last: MoveCode,
}

impl Board {
    pub fn usual_start() -> Board {
        static START: LazyLock<Board> = LazyLock::new(|| Board::of(&Position::new()));
        *START
    }

    pub fn starting(start: Option<&Position>) -> Board {
        start.map_or_else(Board::usual_start, Board::of)
    }

    pub fn of(position: &Position) -> Board {
        let key = if position.turn() == Color::Black { BLACK_TO_MOVE } else { 0 };
        let castlers = Setup::from(position).castling_rooks().bits();
        let mut board =
            Board { squares: [0; 64], key, castlers, home_pawns: 0, pieces: 0, last: MoveCode::END };
        for (square, piece) in position.pieces() {
            let piece = WHITE_PAWN + (piece.kind().index() * 2 + piece.color().index()) as u8;
            board.put(square.index(), piece);
            board.pieces += 1;
            let is_at_home = matches!((piece, square.rank()), (WHITE_PAWN, 1) | (BLACK_PAWN, 6));
            board.home_pawns |= u64::from(is_at_home) << square.index();
        }
        for (color, rank) in Color::ALL.into_iter().zip(HOME_RANKS) {
            board.castlers |= u64::from(castlers & rank != 0) << position.king(color).index();
        }
        if let Some(skipped) = position.en_passant().map(|square| square.index() as u16) {
            let (from, to) =
                if skipped < 32 { (skipped - 8, skipped + 8) } else { (skipped + 8, skipped - 8) };
            board.last = MoveCode(from | to << 6);
        }
        board
    }

    #[inline(always)]
    pub fn play(&mut self, code: MoveCode) {
        let (from, to) = (code.from(), code.to());
        let touched = 1 << from | 1 << to;
        self.key ^= BLACK_TO_MOVE;
        self.last = code;
        if code.kind() != 0 {
            return self.play_specially(code);
        }
        if self.castlers & touched != 0 {
            self.lose_rights(touched, from);
        }
        let piece = self.put(from, 0);
        self.pieces -= u32::from(self.put(to, piece) != 0);
        self.home_pawns &= !touched;
    }

    /// The square of the pawn that has just gone two squares, as a set.
    #[inline]
    pub fn double_stepped_pawn(&self) -> u64 {
        let (from, to) = (self.last.from(), self.last.to());
        u64::from(from ^ to == 16 && self.squares[to] & !1 == WHITE_PAWN) << to
    }

    /// A hash of what only a capture or a promotion changes: the pieces, and the pawns' files.
    pub fn material(&self) -> u64 {
        let key = |(square, &piece): (usize, &u8)| {
            KEYS[usize::from(piece & 15)][if piece & !1 == WHITE_PAWN { square % 8 } else { 0 }]
        };
        self.squares.iter().enumerate().map(key).fold(0, u64::wrapping_add)
    }

    /// Gives what was there.
    #[inline(always)]
    fn put(&mut self, square: usize, piece: u8) -> u8 {
        let old = std::mem::replace(&mut self.squares[square % 64], piece);
        self.key ^= KEYS[usize::from(old & 15)][square % 64] ^ KEYS[usize::from(piece & 15)][square % 64];
        old
    }

    #[inline(always)]
    fn lose_rights(&mut self, touched: u64, from: usize) {
        let mover = self.squares[from % 64];
        let is_king = mover >= WHITE_KING;
        self.castlers &= !(touched | if is_king { HOME_RANKS[usize::from(mover & 1)] } else { 0 });
        for rank in HOME_RANKS {
            // A king alone has no right.
            let left = self.castlers & rank;
            if left & left.wrapping_sub(1) == 0 {
                self.castlers &= !rank;
            }
        }
    }

    fn play_specially(&mut self, code: MoveCode) {
        let (from, to) = (code.from(), code.to());
        match code.kind() {
            MoveCode::PASS => {}
            MoveCode::CASTLING => {
                let rank = 0xff << (from & 56);
                let castlers = self.castlers & rank;
                let (rook_from, rook_to) = match to % 8 == 6 {
                    true => (castlers.leading_zeros() as usize ^ 63, (from & 56) + 5),
                    false => (castlers.trailing_zeros() as usize, (from & 56) + 3),
                };
                let (king, rook) = (self.put(from, 0), self.put(rook_from, 0));
                self.put(to, king);
                self.put(rook_to, rook);
                self.castlers &= !rank;
            }
            MoveCode::EN_PASSANT => {
                let pawn = self.put(from, 0);
                self.put(to, pawn);
                self.pieces -= u32::from(self.put(from & 56 | to & 7, 0) != 0);
            }
            promotion => {
                self.lose_rights(1 << to, from);
                let pawn = self.put(from, 0);
                self.pieces -=
                    u32::from(self.put(to, (pawn + 2 * promotion as u8) * u8::from(pawn != 0)) != 0);
            }
        }
    }
}

const HOME_RANKS: [u64; 2] = [0xff, 0xff << 56];
