//! Going through a collection's blocks in search of a position.

use chess_core::Position;
use rusqlite::Connection;

use super::{
    Board, Probes,
    probe::OTHER_START,
    scramble,
    target::{Target, Walk},
};
use crate::collections::{
    BLOCK, Result, slots,
    stored::{
        block::Table,
        bytes::{Unread, cut_short},
        line::{Line, MoveCode},
    },
};

/// Most games begin in one of a few hundred ways, so each such beginning is played once.
const SHARED_PLIES: usize = 4;
const BEGINNINGS: usize = 2048;

#[derive(Clone, Copy)]
struct Beginning {
    codes: u64,
    walk: Walk,
    board: Board,
}

pub struct Scan {
    target: Target,
    /// The length of a beginning. Near the start a shorter one settles most games, and there are fewer.
    shared_plies: usize,
    /// By a hash of their moves.
    beginnings: Vec<Beginning>,
    /// In each game that was found, the move that follows.
    pub next: [MoveCode; BLOCK],
}

impl Scan {
    pub fn new(position: &Position) -> Scan {
        let unused = Beginning { codes: u64::MAX, walk: Walk::Never, board: Board::usual_start() };
        let moved_pieces = (position.occupied().bits() & !Position::new().occupied().bits()).count_ones();
        Scan {
            target: Target::new(position),
            shared_plies: SHARED_PLIES.min(moved_pieces as usize + 1),
            beginnings: vec![unused; BEGINNINGS],
            next: [MoveCode::END; BLOCK],
        }
    }

    /// The games of the set that reach the position.
    pub fn block(&mut self, db: &Connection, block: usize, probes: &Probes, games: u64) -> Result<u64> {
        let possible = self.target.possible(probes, games);
        // In a loop with no branches, the waits for memory overlap.
        let (mut beginnings, mask) = ([0; BLOCK], u64::MAX >> (16 * (SHARED_PLIES - self.shared_plies)));
        for slot in slots(possible) {
            let codes = probes.first_moves[slot][..SHARED_PLIES].iter().rev();
            beginnings[slot] = codes.fold(0, |all, &code| all << 16 | u64::from(code)) & mask;
        }
        let (mut found, mut unsettled) = (0, 0);
        for slot in slots(possible) {
            match self.walk(beginnings[slot], &probes.first_moves[slot]) {
                Walk::Found(_, next) => {
                    found |= 1 << slot;
                    self.next[slot] = next;
                }
                Walk::NotYet if self.target.may_come_later(probes.crowded[slot]) => unsettled |= 1 << slot,
                _ => {}
            }
        }
        Ok(if unsettled == 0 { found } else { found | self.replay(db, block, unsettled)? })
    }

    #[inline(always)]
    fn walk(&mut self, codes: u64, first_moves: &[u16]) -> Walk {
        if codes as u16 == OTHER_START {
            return Walk::NotYet;
        }
        let (shared, rest) = first_moves.split_at(self.shared_plies);
        let beginning = &mut self.beginnings[scramble(codes) as usize % BEGINNINGS];
        if beginning.codes != codes {
            beginning.codes = codes;
            beginning.board = Board::usual_start();
            beginning.walk =
                self.target.walk(&mut beginning.board, shared.iter().map(|&code| MoveCode(code)));
        }
        match beginning.walk {
            Walk::NotYet => {
                self.target.walk(&mut { beginning.board }, rest.iter().map(|&code| MoveCode(code)))
            }
            settled => settled,
        }
    }

    fn replay(&mut self, db: &Connection, block: usize, games: u64) -> Result<u64> {
        Table::Lines.read(db, block, |bytes| {
            let (lines, mut found) = (Unread(bytes).parts()?, 0);
            for slot in slots(games) {
                let line = Line::read(lines.get(slot).ok_or_else(cut_short)?)?;
                if let Some((_, next)) = self.target.visit(Board::starting(line.start.as_ref()), line.codes())
                {
                    found |= 1 << slot;
                    self.next[slot] = next;
                }
            }
            Ok(found)
        })
    }
}
