//! What is known of a game's positions without reading it.

use super::Board;
use crate::collections::{
    BLOCK, Result,
    stored::{
        bytes::cut_short,
        line::{Line, MoveCode},
    },
};

/// Enough for ten moves each and the reply.
const FIRST_MOVES: usize = 21;
/// In place of the first move of a game that does not start as usual.
pub const OTHER_START: u16 = u16::MAX;
/// With this many pieces or more a position is in `crowded`, and with fewer in `stages`.
pub const CROWD: u32 = 26;
/// The fewest pieces that have a stage of their own.
pub const LAST_STAGE: u32 = 10;
/// A stage that had a promotion, and so more than one material.
pub const ANY_MATERIAL: u64 = 15;

#[derive(Clone, Copy, Default)]
pub struct Probe {
    /// Four bits for each pawn: its turn to leave home, from 0. For one that stays it is 15.
    pub departures: u64,
    /// Four bits for each number of pieces from 10 to 25: the [`stage`] that the game had then, or 0.
    pub stages: u64,
    /// A Bloom filter of the crowded positions that `first_moves` does not cover.
    pub crowded: u64,
    /// A Bloom filter of its materials with too few pieces for a stage.
    pub endings: u32,
    pub first_moves: [u16; FIRST_MOVES],
}

/// The pawns' home squares as sixteen bits.
pub fn pawn_set(squares: u64) -> u32 {
    (squares >> 8 & 0xff | squares >> 40 & 0xff00) as u32
}

/// From 1 to 14.
pub fn stage(board: &Board) -> u64 {
    board.material() % 14 + 1
}

pub fn stage_shift(pieces: u32) -> u32 {
    (pieces - LAST_STAGE) * 4
}

pub fn bloom_bits(key: u64) -> u64 {
    1 << (key & 63) | 1 << (key >> 6 & 63) | 1 << (key >> 12 & 63)
}

pub fn ending_bits(board: &Board) -> u32 {
    let material = board.material();
    1 << (material & 31) | 1 << (material >> 5 & 31) | 1 << (material >> 10 & 31)
}

impl Probe {
    const BYTES: usize = 28 + 2 * FIRST_MOVES;

    pub fn of(line: &Line) -> Probe {
        let mut probe = Probe { departures: u64::MAX, ..Probe::default() };
        let covered = if line.start.is_some() { 0 } else { FIRST_MOVES };
        probe.first_moves.iter_mut().zip(line.codes().take(covered)).for_each(|(kept, code)| *kept = code.0);
        if line.start.is_some() {
            probe.first_moves[0] = OTHER_START;
        }

        let (mut board, mut codes) = (Board::starting(line.start.as_ref()), line.codes());
        let (mut at_home, mut departed, mut pieces) = (0xffff, 0, u32::MAX);
        let mut has_promoted = false;
        for ply in 0.. {
            while at_home != pawn_set(board.home_pawns) {
                let pawn = (at_home ^ pawn_set(board.home_pawns)).trailing_zeros();
                probe.departures ^= (15 ^ departed) << (pawn * 4);
                at_home ^= 1 << pawn;
                departed += 1;
            }
            if board.pieces >= CROWD {
                probe.crowded |= if ply >= covered { bloom_bits(board.key) } else { 0 };
            } else if board.pieces != pieces || has_promoted {
                probe.note_material(&board, board.pieces == pieces);
            }
            pieces = board.pieces;
            let Some(code) = codes.next() else { break };
            board.play(code);
            has_promoted = code.is_promotion();
        }
        probe
    }

    fn note_material(&mut self, board: &Board, is_second_of_stage: bool) {
        if board.pieces < LAST_STAGE {
            self.endings |= ending_bits(board);
        } else {
            self.stages |=
                if is_second_of_stage { ANY_MATERIAL } else { stage(board) } << stage_shift(board.pieces);
        }
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        for number in [self.departures, self.stages, self.crowded] {
            bytes.extend_from_slice(&number.to_le_bytes());
        }
        bytes.extend_from_slice(&self.endings.to_le_bytes());
        bytes.extend_from_slice(self.first_moves.map(u16::to_le_bytes).as_flattened());
    }

    pub fn read_all(bytes: &[u8]) -> impl ExactSizeIterator<Item = Probe> {
        bytes.as_chunks::<{ Probe::BYTES }>().0.iter().map(|bytes| {
            let number = |index: usize| u64::from_le_bytes(bytes.as_chunks().0[index]);
            let first_moves = std::array::from_fn(|ply| u16::from_le_bytes(bytes.as_chunks().0[14 + ply]));
            let endings = u32::from_le_bytes(bytes.as_chunks().0[6]);
            Probe { departures: number(0), stages: number(1), crowded: number(2), endings, first_moves }
        })
    }
}

/// A block's probes, field by field, since most games are ruled out by the first.
pub struct Probes {
    pub departures: [u64; BLOCK],
    pub stages: [u64; BLOCK],
    pub crowded: [u64; BLOCK],
    pub endings: [u32; BLOCK],
    pub first_moves: [[u16; FIRST_MOVES]; BLOCK],
}

impl Probes {
    pub fn read(bytes: &[u8]) -> Result<Box<Probes>> {
        let (none, first_moves) = ([0; BLOCK], [[MoveCode::END.0; FIRST_MOVES]; BLOCK]);
        let mut all = Box::new(Probes {
            departures: none,
            stages: none,
            crowded: none,
            endings: [0; BLOCK],
            first_moves,
        });
        if Probe::read_all(bytes).len() > BLOCK {
            return Err(cut_short());
        }
        for (slot, probe) in Probe::read_all(bytes).enumerate() {
            all.departures[slot] = probe.departures;
            all.stages[slot] = probe.stages;
            all.crowded[slot] = probe.crowded;
            all.endings[slot] = probe.endings;
            all.first_moves[slot] = probe.first_moves;
        }
        Ok(all)
    }
}
