//! The network in floating point, as `chess-ai` runs it in integers.

use std::array;

use chess_ai::internals::neural::{Frame, Inputs, OUTPUT_ONE, ROWS, UNIT_ONE, UNIT_SHIFT, UNITS};
use chess_core::{Color, Position};
use fastrand::Rng;

use super::{
    adam::{Step, Weights},
    samples::{CENTIPAWNS_PER_LOGIT, Sample, expected_score},
};

const WIDTH: usize = 2 * UNITS;
type Row = [f32; WIDTH];

/// A greater error counts as its size and not its square. Most such come from tactics, which are
/// the search's work.
const OUTLIER: f32 = 0.08;
/// Keeps a position that is wrongly thought decided from teaching nothing.
const LEAST_SLOPE: f32 = 0.01;
/// The sum of all the outputs then fits the engine's integers.
const GREATEST_OUTPUT: f32 = 1_000.0 / CENTIPAWNS_PER_LOGIT;

pub(super) struct Net {
    rows: Weights,
    /// Brings each input's usual count to 1, so that all learn at one pace.
    input_scales: Vec<f32>,
    biases: Weights,
    /// For the middlegame, then for the endgame.
    outputs: Weights,
    inputs: Inputs,
}

/// What one position makes of the network.
struct Pass {
    frame: Frame,
    /// The side to move's first.
    units: Row,
    outputs: Row,
    scale: f32,
    logit: f32,
}

impl Net {
    pub(super) fn new(samples: &[Sample], rng: &mut Rng) -> Net {
        let mut inputs = Inputs::default();
        let mut uses = vec![(1.0, 1.0); ROWS];
        for sample in samples.iter().step_by(16) {
            inputs.read(&sample.position);
            for &(row, count) in Color::ALL.iter().flat_map(|&color| inputs.of(color)) {
                let (times, squares) = &mut uses[usize::from(row)];
                *times += 1.0;
                *squares += f32::from(count).powi(2);
            }
        }
        let mut random = |count, size: f32| (0..count).map(|_| (rng.f32() * 2.0 - 1.0) * size).collect();
        Net {
            rows: Weights::new(random(ROWS * WIDTH, 0.01)),
            input_scales: uses.iter().map(|(times, squares)| f32::sqrt(times / squares)).collect(),
            biases: Weights::new(vec![0.25; WIDTH]),
            outputs: Weights::new(random(2 * WIDTH, 0.2)),
            inputs,
        }
    }

    /// Centipawns for the side to move; `None` where the engine does not use the network.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, position: &Position) -> Option<f32> {
        Some(self.forward(position)?.logit * CENTIPAWNS_PER_LOGIT)
    }

    #[inline(always)]
    fn forward(&mut self, position: &Position) -> Option<Pass> {
        let frame = self.inputs.read(position)?;
        let ours = self.sum(position.turn());
        let theirs = with_sides_swapped(&self.sum(!position.turn()));
        let biases = &self.biases.values.as_chunks::<WIDTH>().0[0];
        let [middle, end] = self.outputs.values.as_chunks::<WIDTH>().0 else { return None };
        let (mut units, mut outputs, mut lanes) = ([0.0; WIDTH], [0.0; WIDTH], [0.0; 8]);
        for unit in 0..WIDTH {
            units[unit] = (ours[unit] + theirs[unit] + biases[unit]).clamp(0.0, 1.0);
            outputs[unit] = middle[unit] * frame.phase + end[unit] * (1.0 - frame.phase);
            lanes[unit % 8] += units[unit] * units[unit] * outputs[unit];
        }
        let lead = frame.material as f32 / CENTIPAWNS_PER_LOGIT + lanes.iter().sum::<f32>();
        let scale = frame.scales[usize::from(lead <= 0.0)];
        Some(Pass { frame, units, outputs, scale, logit: lead * scale })
    }

    #[inline(always)]
    fn sum(&self, color: Color) -> Row {
        let rows = self.rows.values.as_chunks::<WIDTH>().0;
        let mut sum = [0.0; WIDTH];
        for &(row, count) in self.inputs.of(color) {
            add_times(
                &mut sum,
                &rows[usize::from(row)],
                f32::from(count) * self.input_scales[usize::from(row)],
            );
        }
        sum
    }

    /// Adds a sample's gradients to the batch's.
    #[inline(always)]
    pub(super) fn learn(&mut self, sample: &Sample) {
        let Some(Pass { frame, units, outputs, scale, logit }) = self.forward(&sample.position) else {
            return;
        };
        let expected = expected_score(logit * CENTIPAWNS_PER_LOGIT);
        let slope = 4.0 * (expected * (1.0 - expected) + LEAST_SLOPE) * scale;
        let pull = (expected - sample.target).clamp(-OUTLIER, OUTLIER) * slope * sample.weight;

        let squares = units.map(|unit| unit * unit);
        let output_gradients = self.outputs.gradients.as_chunks_mut::<WIDTH>().0;
        add_times(&mut output_gradients[0], &squares, pull * frame.phase);
        add_times(&mut output_gradients[1], &squares, pull * (1.0 - frame.phase));

        let ours: Row =
            array::from_fn(
                |unit| if units[unit] < 1.0 { 2.0 * units[unit] * outputs[unit] * pull } else { 0.0 },
            );
        add_times(&mut self.biases.gradients.as_chunks_mut().0[0], &ours, 1.0);
        let rows = self.rows.gradients.as_chunks_mut::<WIDTH>().0;
        let turn = sample.position.turn();
        for (color, gradient) in [(turn, ours), (!turn, with_sides_swapped(&ours))] {
            for &(row, count) in self.inputs.of(color) {
                let row = usize::from(row);
                add_times(&mut rows[row], &gradient, f32::from(count) * self.input_scales[row]);
            }
        }
    }

    /// Ends a batch.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32, decay: f32) {
        self.rows.step(Step { rate, decay, floor: 0.1, limit: 2.0 });
        let dense = Step { rate: 6.0 * rate, decay: 0.0, floor: 1e-6, limit: GREATEST_OUTPUT };
        self.biases.step(dense);
        self.outputs.step(dense);
    }

    /// The engine's file of weights.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let one = f32::from(UNIT_ONE);
        let rows = self.rows.values.chunks(WIDTH).zip(&self.input_scales);
        let rows = rows.flat_map(|(row, scale)| row.iter().map(move |weight| weight * scale * one));
        // The engine's shift rounds down, which half a step makes up for.
        let half_step = f32::from(1_u8 << UNIT_SHIFT) / 2.0;
        let biases = self.biases.values.iter().map(|bias| bias * one + half_step);
        let outputs =
            self.outputs.values.iter().map(|weight| weight * CENTIPAWNS_PER_LOGIT * OUTPUT_ONE as f32);
        rows.chain(biases).chain(outputs).flat_map(|value| (value.round() as i16).to_le_bytes()).collect()
    }
}

/// A sample's share of the error that training lowers.
pub(super) fn error(centipawns: f32, target: f32) -> f32 {
    let miss = (expected_score(centipawns) - target).abs();
    if miss < OUTLIER { miss * miss } else { OUTLIER * (2.0 * miss - OUTLIER) }
}

#[inline(always)]
fn add_times(sum: &mut Row, row: &Row, factor: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += weight * factor;
    }
}

#[inline(always)]
fn with_sides_swapped(row: &Row) -> Row {
    array::from_fn(|unit| row[(unit + UNITS) % WIDTH])
}

#[cfg(test)]
mod tests {
    use chess_ai::internals::neural::NetworkEvaluation;

    use super::*;
    use crate::openings::random_game;

    #[test]
    fn training_lowers_the_error_and_the_engine_reads_the_result_alike() {
        let mut rng = Rng::with_seed(1);
        let game = random_game(60, &mut rng);
        let sample = |&position: &Position| Sample { position, target: rng.f32(), weight: 1.0 };
        let samples: Vec<_> = game.positions().iter().map(sample).collect();
        let mut net = Net::new(&samples, &mut rng);
        let total_error = |net: &mut Net| -> f32 {
            samples.iter().map(|it| error(net.evaluate(&it.position).unwrap(), it.target)).sum()
        };
        let before = total_error(&mut net);
        for _ in 0..12 {
            samples.iter().for_each(|sample| net.learn(sample));
            net.step(0.004, 0.0);
        }
        assert!(total_error(&mut net) < 0.8 * before);

        let mut engine = NetworkEvaluation::with_weights(&net.to_bytes());
        let rounding = |Sample { position, .. }: &Sample| {
            (engine.evaluate(position) as f32 - net.evaluate(position).unwrap()).abs()
        };
        let mean_rounding = samples.iter().map(rounding).sum::<f32>() / samples.len() as f32;
        assert!(mean_rounding < 4.0, "{mean_rounding} centipawns");
    }
}
