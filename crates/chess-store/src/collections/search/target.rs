//! The position that is looked for.

use chess_core::{Color, Position, Setup, Square};

use super::{
    Board, Probes,
    probe::{ANY_MATERIAL, CROWD, LAST_STAGE, bloom_bits, ending_bits, pawn_set, stage, stage_shift},
};
use crate::collections::{BLOCK, stored::line::MoveCode};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

pub struct Target {
    board: Board,
    /// Where a pawn that had just gone two squares could be taken in passing.
    exposed: u64,
    stage: u64,
    ending: u32,
    /// How many pawns are still at home, in each byte.
    at_home: u64,
    /// Which they are, as [`Target::late_pawns`] gives them.
    home_pattern: u64,
}

#[derive(Clone, Copy)]
pub enum Walk {
    /// After this many half-moves, and the game goes on so.
    Found(usize, MoveCode),
    Never,
    NotYet,
}

impl Target {
    pub fn new(position: &Position) -> Target {
        let board = Board::of(position);
        let (skipped_rank, pawn_rank) = if position.turn() == Color::White { (5, 4) } else { (2, 3) };
        let is_exposed = |&file: &u8| {
            let mut setup = Setup::from(position);
            setup.set_en_passant(Square::new(file, skipped_rank));
            setup.to_position().is_ok_and(|position| position.en_passant().is_some())
        };
        let exposed = (0..8).filter(is_exposed).fold(0, |set, file| set | 1 << (pawn_rank * 8 + file));
        let pawns = pawn_set(board.home_pawns);
        let home_pattern =
            (0..16).fold(0, |pattern, pawn| pattern | u64::from(pawns >> pawn & 1) << (pawn * 4));
        let at_home = u64::from(pawns.count_ones()) * EACH_BYTE;
        Target { board, exposed, stage: stage(&board), ending: ending_bits(&board), at_home, home_pattern }
    }

    /// The first visit of a whole line: after how many half-moves, and the move that follows.
    pub fn visit(
        &self,
        mut start: Board,
        codes: impl Iterator<Item = MoveCode>,
    ) -> Option<(usize, MoveCode)> {
        match self.walk(&mut start, codes.chain([MoveCode::END])) {
            Walk::Found(ply, next) => Some((ply, next)),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn walk(&self, board: &mut Board, codes: impl Iterator<Item = MoveCode>) -> Walk {
        let wanted = &self.board;
        for (ply, code) in codes.enumerate() {
            if board.key == wanted.key
                && board.castlers == wanted.castlers
                && board.double_stepped_pawn() & self.exposed == wanted.double_stepped_pawn()
            {
                return Walk::Found(ply, code);
            }
            // A pawn never comes home, a right is never regained, and a piece never comes back.
            if code == MoveCode::END
                || ((wanted.home_pawns | wanted.castlers) >> code.from() & 1 != 0
                    && code.kind() != MoveCode::PASS)
            {
                return Walk::Never;
            }
            board.play(code);
            if board.pieces < wanted.pieces {
                return Walk::Never;
            }
        }
        Walk::NotYet
    }

    /// The games of the set whose pawns leave home, and whose pieces the board, in an order that fits.
    pub fn possible(&self, probes: &Probes, games: u64) -> u64 {
        let games = games & fitting(&probes.departures, |turns| self.late_pawns(turns) == self.home_pattern);
        match self.board.pieces {
            _ if games == 0 => 0,
            CROWD.. => games,
            pieces @ LAST_STAGE.. => {
                let fits = |stage| (stage == self.stage) | (stage == ANY_MATERIAL);
                games & fitting(&probes.stages, |stages| fits(stages >> stage_shift(pieces) & 15))
            }
            _ => games & fitting(&probes.endings, |endings| self.ending & !endings == 0),
        }
    }

    /// Of a game's pawns, those that are still at home when as many have left as have here: the lowest
    /// of four bits for each. A turn plus the number at home then reaches 16.
    #[inline(always)]
    fn late_pawns(&self, departures: u64) -> u64 {
        let carries = |turns: u64| ((turns & (15 * EACH_BYTE)) + self.at_home) & (16 * EACH_BYTE);
        carries(departures) >> 4 | carries(departures >> 4)
    }

    pub fn may_come_later(&self, crowded: u64) -> bool {
        self.board.pieces < CROWD || bloom_bits(self.board.key) & !crowded == 0
    }
}

#[inline(always)]
fn fitting<T: Copy>(values: &[T; BLOCK], fits: impl Fn(T) -> bool) -> u64 {
    values.iter().rev().fold(0, |set, &value| set << 1 | u64::from(fits(value)))
}
