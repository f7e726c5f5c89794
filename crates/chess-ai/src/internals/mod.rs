//! The insides of the evaluation and of the model of people, for the trainers and the teaching
//! screen. Nothing here is part of the stable API.

// `eval` keeps its own copy private.
#[allow(clippy::duplicate_mod)]
#[path = "../eval/weights.rs"]
mod weights;

pub mod neural;

use std::collections::BTreeMap;

use chess_core::{Color, Position};

use crate::{
    Engine,
    eval::{self, Evaluator, Judge, Tally, terms},
};

pub use crate::human::{
    features::{Look, ROWS, Subject, describe, groups as row_groups},
    network::{HIDDEN, SCALE, WIDTH},
    style::Style,
};

/// The number of weights.
pub const WEIGHT_COUNT: usize = terms::COUNT;
/// Danger costs its square over the first in the middlegame, and itself over the second in the endgame.
pub const DANGER_DIVISORS: (i32, i32) = eval::DANGER_DIVISORS;

/// Middlegame and endgame values.
pub type Weights = [(i16, i16); WEIGHT_COUNT];

/// The weights that the engine plays with.
pub static TUNED: Weights = weights::TUNED;

/// A named table of weights.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    /// As in the evaluation's source.
    pub name: &'static str,
    /// The index of its first weight.
    pub start: usize,
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub columns: usize,
}

/// Every table, in the order of the weights.
pub fn groups() -> impl Iterator<Item = Group> {
    terms::GROUPS.iter().map(|&(name, terms::Group { start, rows, columns })| Group {
        name,
        start,
        rows,
        columns,
    })
}

/// What an evaluation is made of, before any weight is applied.
#[derive(Clone, Debug)]
pub struct Trace {
    /// Each weight's index, and White's count less Black's.
    pub terms: Vec<(u16, i16)>,
    /// The same for the danger to White's king and to Black's.
    pub danger: [Vec<(u16, i16)>; 2],
    /// 1 with all pieces on the board, 0 with none.
    pub phase: f32,
    /// The factor on White's lead, and on Black's.
    pub scales: [f32; 2],
}

#[derive(Default)]
struct Counts {
    terms: BTreeMap<u16, i16>,
    danger: [BTreeMap<u16, i16>; 2],
}

impl Tally for Counts {
    fn add(&mut self, color: Color, term: usize, count: i32) {
        if count != 0 {
            *self.terms.entry(term as u16).or_default() +=
                if color == Color::White { count } else { -count } as i16;
        }
    }

    fn endanger(&mut self, color: Color, term: usize, count: i32) {
        *self.danger[color.index()].entry(term as u16).or_default() += count as i16;
    }
}

/// A position's terms; `None` where the evaluation does not use them.
pub fn trace(position: &Position) -> Option<Trace> {
    let mut counts = Counts::default();
    let (phase, scales) = eval::count_all(position, &mut counts)?;
    let listed = |counts: BTreeMap<u16, i16>| counts.into_iter().filter(|&(_, count)| count != 0).collect();
    Some(Trace {
        terms: listed(counts.terms),
        danger: counts.danger.map(listed),
        phase: phase as f32 / eval::FULL_PHASE as f32,
        scales: scales.map(|scale| scale as f32 / eval::FULL_SCALE as f32),
    })
}

/// The static evaluation under these weights, in centipawns for the side to move.
pub fn evaluate(position: &Position, weights: &Weights) -> i32 {
    Evaluator::with_weights(weights).evaluate(position)
}

/// The engine's own static evaluation, for many positions in a row.
pub struct StaticEvaluation(Evaluator);

impl StaticEvaluation {
    /// Centipawns for the side to move.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        self.0.evaluate(position)
    }
}

impl Default for StaticEvaluation {
    fn default() -> StaticEvaluation {
        StaticEvaluation(Evaluator::new())
    }
}

/// Makes an engine's present threads evaluate by the terms, with these weights.
pub fn set_weights(engine: &mut Engine, weights: &Weights) {
    engine.new_game();
    for memory in &mut engine.memories {
        memory.judge = Judge::Terms(Evaluator::with_weights(weights));
    }
}

/// Makes an engine play in a style that is being tried out for a level.
pub fn set_style(engine: &mut Engine, style: Style) {
    engine.set_style(Some(style));
}

/// The index of the described move that a network with these weights finds likeliest.
pub fn likeliest(weights: &[u8], words: &[u16]) -> Option<usize> {
    let appeals = crate::human::network::Network::new(weights).appeals(words);
    (0..appeals.len()).max_by_key(|&index| appeals[index])
}
