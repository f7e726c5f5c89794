//! The evaluation at full strength: material, and what a small network adds to it.
//!
//! Each [input](inputs) picks a row of weights, and their sum feeds one hidden layer. Little of it
//! is summed afresh: the pieces' rows follow the board square by square, and the pawns' are cached.

mod inputs;
pub(crate) mod layers;
pub(crate) mod rows;

use std::sync::Arc;

use chess_core::{Color, PieceKind, Position, Square};
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::{FULL_SCALE, MAX_EVALUATION, army::Army, endings, masks::squares};
use inputs::Mirrors;
use layers::{Accumulator, Row, WEIGHTS, Weights};

/// Centipawns for a pawn's worth of material. The network's units level off in a won position, and
/// this keeps more material better than less.
const PAWN: i32 = 80;
const STRUCTURES: usize = 1 << 13;

/// The sum of the pieces' rows, on the board that was evaluated last.
struct Placement {
    /// Each square's [`code`].
    board: [u8; 64],
    mirrors: Mirrors,
    sum: Row,
}

#[derive(Clone, Copy, Default)]
struct Structure {
    key: [u64; 2],
    passed: u64,
}

pub(crate) struct Evaluator {
    /// The processor's best vector instructions. All give the same result.
    level: Level,
    weights: Arc<Weights>,
    placement: Placement,
    structures: Vec<Structure>,
    structure_sums: Vec<Row>,
}

impl Evaluator {
    pub(crate) fn new() -> Evaluator {
        Evaluator::with(Level::new(), WEIGHTS.clone())
    }

    pub(crate) fn with(level: Level, weights: Arc<Weights>) -> Evaluator {
        Evaluator {
            level,
            weights,
            placement: Placement::empty([0; 2]),
            structures: vec![Structure::default(); STRUCTURES],
            structure_sums: vec![Row::ZERO; STRUCTURES],
        }
    }

    /// Centipawns for the side to move.
    pub(crate) fn evaluate(&mut self, position: &Position) -> i32 {
        dispatch!(self.level, simd => self.evaluate_with(simd, position))
    }

    #[inline(always)]
    fn evaluate_with<S: Simd>(&mut self, simd: S, position: &Position) -> i32 {
        let (board, turn) = (codes(position), position.turn());
        let army = sort(simd, position, &board);
        if let Some(for_white) = endings::against_bare_king(&army) {
            let for_white = for_white.clamp(-MAX_EVALUATION, MAX_EVALUATION);
            return if turn == Color::White { for_white } else { -for_white };
        }

        let (key, slot) = army.structure_key(STRUCTURES);
        if self.structures[slot].key != key {
            let mut sum = Accumulator::new(simd, &self.weights, &Row::ZERO);
            self.structures[slot] = Structure { key, passed: inputs::count_structure(&army, &mut sum) };
            self.structure_sums[slot] = sum.to_row();
        }
        let mut sum = self.placement.follow(simd, &self.weights, &board, inputs::mirrors(&army));
        sum.add_sum(&self.structure_sums[slot]);
        inputs::count_activity(position, &army, self.structures[slot].passed, &mut sum);

        let lead = material(&army, turn) + sum.output(turn, army.phase());
        let scale = endings::scale(&army, if lead > 0 { turn } else { !turn });
        (lead * scale / FULL_SCALE).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }
}

impl Placement {
    fn empty(mirrors: Mirrors) -> Placement {
        Placement { board: [0; 64], mirrors, sum: Row::ZERO }
    }

    /// Brings the sum to a new board, by the squares that differ.
    #[inline(always)]
    fn follow<'a, S: Simd>(
        &mut self,
        simd: S,
        weights: &'a Weights,
        board: &[u8; 64],
        mirrors: Mirrors,
    ) -> Accumulator<'a, S> {
        if mirrors != self.mirrors {
            *self = Placement::empty(mirrors);
        }
        let (old, new) = (u8x64::load_array_ref(simd, &self.board), u8x64::load_array_ref(simd, board));
        let changed = !old.simd_eq(new).to_bitmask();
        let mut sum = Accumulator::new(simd, weights, &self.sum);
        for square in squares(changed & !old.simd_eq(0).to_bitmask()) {
            inputs::count_placed(piece_on(&self.board, square), mirrors, -1, &mut sum);
        }
        for square in squares(changed & !new.simd_eq(0).to_bitmask()) {
            inputs::count_placed(piece_on(board, square), mirrors, 1, &mut sum);
        }
        (self.board, self.sum) = (*board, sum.to_row());
        sum
    }
}

#[inline(always)]
fn code(color: Color, kind: PieceKind) -> u8 {
    (kind.index() * 2 + color.index() + 2) as u8
}

/// An empty square is 0.
#[inline(always)]
fn codes(position: &Position) -> [u8; 64] {
    let mut board = [0; 64];
    for square in Square::all() {
        board[square.index()] =
            position.piece_at(square).map_or(0, |piece| code(piece.color(), piece.kind()));
    }
    board
}

#[inline(always)]
fn piece_on(board: &[u8; 64], square: Square) -> (Color, usize, Square) {
    let code = usize::from(board[square.index()]);
    (Color::ALL[code % 2], code / 2 - 1, square)
}

#[inline(always)]
fn sort<S: Simd>(simd: S, position: &Position, board: &[u8; 64]) -> Army {
    let as_black = u8x64::load_array_ref(simd, board) | 1;
    let mut by_kind = [0; 6];
    for kind in PieceKind::ALL {
        by_kind[kind.index()] = as_black.simd_eq(code(Color::Black, kind)).to_bitmask();
    }
    Army::sorted(position, by_kind)
}

#[inline(always)]
fn material(army: &Army, us: Color) -> i32 {
    let worth = |color| army.force(color) + army.count(color, PieceKind::Pawn);
    PAWN * (worth(us) - worth(!us))
}

/// What the evaluation uses besides the network's rows, for the side to move.
#[cfg(feature = "internals")]
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// In centipawns. The network's output is added to it.
    pub material: i32,
    /// 1 with all pieces on the board, 0 with none.
    pub phase: f32,
    /// The factor on the sum when it is above zero, and when it is not.
    pub scales: [f32; 2],
}

/// Counts every input afresh; `None` where a rule for a bare king replaces the network.
#[cfg(feature = "internals")]
pub(crate) fn count_all(position: &Position, tally: &mut impl super::Tally) -> Option<Frame> {
    let army = dispatch!(Level::baseline(), simd => sort(simd, position, &codes(position)));
    if endings::against_bare_king(&army).is_some() {
        return None;
    }
    for (square, piece) in position.pieces() {
        inputs::count_placed((piece.color(), piece.kind().index(), square), inputs::mirrors(&army), 1, tally);
    }
    let passed = inputs::count_structure(&army, tally);
    inputs::count_activity(position, &army, passed, tally);
    let turn = position.turn();
    Some(Frame {
        material: material(&army, turn),
        phase: army.phase() as f32 / super::FULL_PHASE as f32,
        scales: [turn, !turn].map(|color| endings::scale(&army, color) as f32 / FULL_SCALE as f32),
    })
}

#[cfg(test)]
mod tests;
