//! The insides of the evaluation's network, for its trainer.

use std::sync::Arc;

use chess_core::{Color, Position};
use fearless_simd::Level;

pub use crate::eval::neural::{
    Frame,
    layers::{OUTPUT_ONE, UNIT_ONE, UNIT_SHIFT, UNITS},
};
use crate::{
    eval::{
        Tally,
        neural::{self, layers::Weights},
    },
    search::exchange,
};

/// The number of inputs.
pub const ROWS: usize = neural::rows::COUNT;

/// The rows that each side picks, and how many times.
#[derive(Default)]
pub struct Inputs([Vec<(u16, i16)>; 2]);

impl Inputs {
    /// Replaces these inputs with a position's; `None` where the evaluation has no use for them.
    pub fn read(&mut self, position: &Position) -> Option<Frame> {
        self.0.iter_mut().for_each(Vec::clear);
        neural::count_all(position, self)
    }

    /// One side's.
    pub fn of(&self, color: Color) -> &[(u16, i16)] {
        &self.0[color.index()]
    }
}

impl Tally for Inputs {
    #[inline(always)]
    fn add(&mut self, color: Color, term: usize, count: i32) {
        // No branch: whether a count is zero cannot be foreseen.
        let list = &mut self.0[color.index()];
        list.push((term as u16, count as i16));
        list.truncate(list.len() - usize::from(count == 0));
    }

    #[inline(always)]
    fn endanger(&mut self, color: Color, term: usize, count: i32) {
        self.add(color, term, count);
    }
}

/// Whether the side to move is out of check, and has no capture or promotion that gains at once.
pub fn is_quiet(position: &Position) -> bool {
    !position.is_check()
        && !position.tactical_moves().iter().any(|&mv| exchange::wins_at_least(position, mv, 1))
}

/// The engine's integer network, with any weights.
pub struct NetworkEvaluation(neural::Evaluator);

impl NetworkEvaluation {
    /// From the bytes of a file of weights.
    pub fn with_weights(bytes: &[u8]) -> NetworkEvaluation {
        NetworkEvaluation(neural::Evaluator::with(Level::new(), Arc::new(Weights::read(bytes))))
    }

    /// Centipawns for the side to move.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        self.0.evaluate(position)
    }
}
