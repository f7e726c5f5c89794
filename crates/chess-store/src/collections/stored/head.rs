//! What a table shows of a game, in 24 bytes.

use chess_core::{Color, GameResult};

use super::names::NameId;
use crate::collections::Date;

const MAX_RATING: u16 = 4095;
const MAX_MOVES: usize = 0x7fff;

const RESULTS: [Option<GameResult>; 4] =
    [None, Some(GameResult::Win(Color::White)), Some(GameResult::Draw), Some(GameResult::Win(Color::Black))];

/// From the lowest bit: the result in 2, the ratings in 12 each, the date in 23, and the moves in 15.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbers(u64);

impl Numbers {
    pub fn new(
        result: Option<GameResult>,
        ratings: [Option<u16>; 2],
        date: Option<Date>,
        moves: usize,
    ) -> Numbers {
        let result = RESULTS.iter().position(|&it| it == result).unwrap_or(0) as u64;
        let [white, black] =
            ratings.map(|rating| u64::from(rating.filter(|&it| it <= MAX_RATING).unwrap_or(0)));
        let date = u64::from(date.map_or(0, Date::to_bits));
        Numbers(result | white << 2 | black << 14 | date << 26 | (moves.min(MAX_MOVES) as u64) << 49)
    }

    /// 0 for an unfinished game, then 1 to 3 for White's win, a draw and Black's win.
    #[inline]
    pub fn result_index(self) -> usize {
        (self.0 & 3) as usize
    }

    #[inline]
    pub fn result(self) -> Option<GameResult> {
        RESULTS[self.result_index()]
    }

    #[inline]
    pub fn rating(self, side: Color) -> Option<u16> {
        Some((self.0 >> (2 + 12 * side.index())) as u16 & MAX_RATING).filter(|&rating| rating > 0)
    }

    /// As [`Date::to_bits`].
    #[inline]
    pub fn date_bits(self) -> u32 {
        (self.0 >> 26) as u32 & 0x7f_ffff
    }

    #[inline]
    pub fn moves(self) -> usize {
        (self.0 >> 49) as usize
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Head {
    pub players: [NameId; 2],
    pub event: NameId,
    /// Its code, a space, and its English name.
    pub opening: NameId,
    pub numbers: Numbers,
}

impl Head {
    pub const BYTES: usize = 24;

    pub fn write(&self, bytes: &mut Vec<u8>) {
        for name in [self.players[0], self.players[1], self.event, self.opening] {
            bytes.extend_from_slice(&name.to_le_bytes());
        }
        bytes.extend_from_slice(&self.numbers.0.to_le_bytes());
    }

    pub fn read(bytes: &[u8; Head::BYTES]) -> Head {
        let name = |index: usize| u32::from_le_bytes(bytes.as_chunks().0[index]);
        let numbers = Numbers(u64::from_le_bytes(bytes.as_chunks().0[2]));
        Head { players: [name(0), name(1)], event: name(2), opening: name(3), numbers }
    }
}
