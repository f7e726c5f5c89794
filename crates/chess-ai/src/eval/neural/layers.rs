//! The network's weights, and its arithmetic in vectors of integers.

use std::sync::{Arc, LazyLock};

use chess_core::Color;
use fearless_simd::{i16x32, prelude::*};

use super::rows;
use crate::eval::{FULL_PHASE, Tally};

/// The hidden units of one side.
pub const UNITS: usize = 32;
/// A unit's input at which it stops rising.
pub const UNIT_ONE: i16 = 1024;
/// The bits that a unit's input loses, so that its square fits in sixteen.
pub const UNIT_SHIFT: u32 = 3;
/// The centipawns that an output weight stands for, when its unit is fully on, are itself over this.
pub const OUTPUT_ONE: i32 = 2;

/// A number for each unit of one side, and then of the other.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [[i16; UNITS]; 2]);

impl Row {
    pub(super) const ZERO: Row = Row([[0; UNITS]; 2]);
}

/// A power of two, so that a mask does for a bounds check.
const CAPACITY: usize = (rows::COUNT + 3).next_power_of_two();

/// The inputs' rows, each with its owner's units first. Then the biases and the output weights of
/// the middlegame and the endgame, with the side to move's units first.
pub(crate) struct Weights(Box<[Row; CAPACITY]>);

pub(super) static WEIGHTS: LazyLock<Arc<Weights>> =
    LazyLock::new(|| Arc::new(Weights::read(include_bytes!("weights.bin"))));

impl Weights {
    /// From little-endian numbers of sixteen bits.
    pub(crate) fn read(bytes: &[u8]) -> Weights {
        let mut rows = vec![Row::ZERO; CAPACITY];
        let cells = rows.iter_mut().flat_map(|row| row.0.as_flattened_mut());
        cells.zip(bytes.as_chunks().0).for_each(|(cell, &bytes)| *cell = i16::from_le_bytes(bytes));
        Weights(rows.try_into().ok().expect("the length is the capacity"))
    }
}

/// A sum of rows, with White's units first. It wraps, so the order of adding never matters.
#[derive(Clone, Copy)]
pub(super) struct Accumulator<'a, S: Simd> {
    simd: S,
    weights: &'a [Row; CAPACITY],
    sides: [i16x32<S>; 2],
}

impl<'a, S: Simd> Accumulator<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, weights: &'a Weights, start: &Row) -> Self {
        let sides = [i16x32::load_array_ref(simd, &start.0[0]), i16x32::load_array_ref(simd, &start.0[1])];
        Accumulator { simd, weights: &weights.0, sides }
    }

    #[inline(always)]
    pub(super) fn to_row(self) -> Row {
        Row([self.sides[0].to_array(), self.sides[1].to_array()])
    }

    #[inline(always)]
    pub(super) fn add_sum(&mut self, sum: &Row) {
        self.sides[0] += i16x32::load_array_ref(self.simd, &sum.0[0]);
        self.sides[1] += i16x32::load_array_ref(self.simd, &sum.0[1]);
    }

    /// A row whose first half is `color`'s, with White's half first.
    #[inline(always)]
    fn row(&self, color: Color, row: usize) -> [i16x32<S>; 2] {
        let halves = &self.weights[row % CAPACITY].0;
        [
            i16x32::load_array_ref(self.simd, &halves[color.index()]),
            i16x32::load_array_ref(self.simd, &halves[(!color).index()]),
        ]
    }

    /// Centipawns for the side to move.
    #[inline(always)]
    pub(super) fn output(mut self, turn: Color, phase: i32) -> i32 {
        self.add(turn, rows::COUNT, 1);
        let units = [activate(self.sides[0]), activate(self.sides[1])];
        let middle = dot(units, self.row(turn, rows::COUNT + 1));
        let end = dot(units, self.row(turn, rows::COUNT + 2));
        let fully_on = i64::from(UNIT_ONE >> UNIT_SHIFT).pow(2);
        let blend = i64::from(middle) * i64::from(phase) + i64::from(end) * i64::from(FULL_PHASE - phase);
        (blend / (fully_on * i64::from(OUTPUT_ONE * FULL_PHASE))) as i32
    }
}

impl<S: Simd> Tally for Accumulator<'_, S> {
    #[inline(always)]
    fn add(&mut self, color: Color, term: usize, count: i32) {
        let [white, black] = self.row(color, term);
        let count = i16x32::splat(self.simd, count as i16);
        self.sides[0] += white * count;
        self.sides[1] += black * count;
    }

    #[inline(always)]
    fn endanger(&mut self, color: Color, term: usize, count: i32) {
        self.add(color, term, count);
    }
}

/// The squared clipped ReLU.
#[inline(always)]
fn activate<S: Simd>(inputs: i16x32<S>) -> i16x32<S> {
    let clipped = inputs.max(0).min(UNIT_ONE) >> UNIT_SHIFT;
    clipped * clipped
}

#[inline(always)]
fn dot<S: Simd>(units: [i16x32<S>; 2], weights: [i16x32<S>; 2]) -> i32 {
    (units[0].pairwise_dot_product(weights[0]) + units[1].pairwise_dot_product(weights[1])).reduce_sum()
}
