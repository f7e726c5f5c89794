//! A game's start and main line as bytes.

use chess_core::{Move, Position, Record, Variant};

use super::bytes::{Unread, push_part};
use crate::collections::{CollectionError, Result};

/// A move: six bits of origin, six of target, and its kind. Kinds 1 to 4 promote to a knight,
/// bishop, rook or queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveCode(pub u16);

impl MoveCode {
    /// No move: the line ends.
    pub const END: MoveCode = MoveCode(0);
    pub const EN_PASSANT: u16 = 5;
    pub const CASTLING: u16 = 6;
    pub const PASS: u16 = 7;

    #[inline]
    pub fn of(mv: Move) -> MoveCode {
        let kind = match mv.promotion() {
            Some(piece) => piece.index() as u16,
            None if mv.is_en_passant() => MoveCode::EN_PASSANT,
            None if mv.is_castling() => MoveCode::CASTLING,
            None if mv.is_null() => MoveCode::PASS,
            None => 0,
        };
        MoveCode(mv.from().index() as u16 | (mv.to().index() as u16) << 6 | kind << 12)
    }

    #[inline]
    pub fn from(self) -> usize {
        usize::from(self.0 & 63)
    }

    #[inline]
    pub fn to(self) -> usize {
        usize::from(self.0 >> 6 & 63)
    }

    #[inline]
    pub fn kind(self) -> u16 {
        self.0 >> 12
    }

    pub fn is_promotion(self) -> bool {
        (1..MoveCode::EN_PASSANT).contains(&self.kind())
    }

    fn legal_in(self, position: &Position) -> Option<Move> {
        position.legal_moves().into_iter().find(|&mv| MoveCode::of(mv) == self)
    }

    /// The move, which may be illegal. `chess-core` has the same bits today, but does not promise to.
    pub fn to_move(self, position: impl FnOnce() -> Position) -> Option<Move> {
        let guesses = [Move::from_bits(self.0), Move::NULL];
        guesses.into_iter().find(|&mv| MoveCode::of(mv) == self).or_else(|| self.legal_in(&position()))
    }
}

const USUAL_START: u8 = 0;
const FEN: u8 = 1;
const CHESS960_FEN: u8 = 2;

pub struct Line<'a> {
    /// Unless it is the usual one.
    pub start: Option<Position>,
    moves: &'a [[u8; 2]],
}

impl<'a> Line<'a> {
    pub fn write(record: &Record, bytes: &mut Vec<u8>) {
        let start = record.start();
        if *start == Position::new() {
            bytes.push(USUAL_START);
        } else {
            bytes.push(if start.variant() == Variant::Chess960 { CHESS960_FEN } else { FEN });
            push_part(bytes, start.fen().as_bytes());
        }
        for node in record.main_line() {
            bytes.extend_from_slice(&MoveCode::of(node.mv()).0.to_le_bytes());
        }
    }

    pub fn read(bytes: &'a [u8]) -> Result<Line<'a>> {
        let mut unread = Unread(bytes);
        let start = match unread.array()? {
            [USUAL_START] => None,
            [kind] => {
                let variant = if kind == CHESS960_FEN { Variant::Chess960 } else { Variant::Standard };
                let start = Position::from_fen_in(unread.text()?, variant);
                Some(start.map_err(|_| CollectionError::damaged("a starting position is wrong"))?)
            }
        };
        Ok(Line { start, moves: unread.0.as_chunks().0 })
    }

    pub fn codes(&self) -> impl ExactSizeIterator<Item = MoveCode> + use<'a> {
        self.moves.iter().map(|&bytes| MoveCode(u16::from_le_bytes(bytes)))
    }
}
