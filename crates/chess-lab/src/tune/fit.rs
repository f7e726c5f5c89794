//! Fits the weights to samples by gradient descent (Adam) on the squared error of the expected
//! score.

use std::array;

use chess_ai::internals::{DANGER_DIVISORS, Trace, WEIGHT_COUNT, Weights, groups};

use super::{Sample, prior};

/// The lead, in centipawns, that multiplies the odds of winning by e. It fixes the scale.
const CENTIPAWNS_PER_LOGIT: f32 = 190.0;
const BATCH: usize = 4_096;
/// A fit ends after this many batches, or passes over all the samples.
const MAX_STEPS: usize = 4_000;
const MAX_PASSES: usize = 100;
/// In centipawns a step, at first; it falls to nothing by the last step.
const LEARNING_RATE: f32 = 1.5;
/// What a squared centipawn of distance from the prior costs, against the error of all samples.
/// It settles the weights that few games touch.
const SHRINKAGE: f32 = 4e-4;
/// The same for a bend in a table whose neighbours ought to be alike.
const SMOOTHING: f32 = 1.2e-3;

type Values = [[f32; 2]; WEIGHT_COUNT];

pub(super) fn expected_score(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT).exp())
}

pub(super) struct Model(Values);

impl From<&Weights> for Model {
    fn from(weights: &Weights) -> Model {
        Model(weights.map(|(middle, end)| [middle.into(), end.into()]))
    }
}

/// White's evaluation, and the parts that its slope depends on.
struct Evaluation {
    centipawns: f32,
    /// What a middlegame and an endgame centipawn are worth here.
    shares: [f32; 2],
    danger: [f32; 2],
}

impl Model {
    pub(super) fn rounded(&self) -> Weights {
        self.0.map(|[middle, end]| (middle.round() as i16, end.round() as i16))
    }

    pub(super) fn error<'a>(&self, samples: impl Iterator<Item = &'a Sample>) -> f64 {
        let miss = |sample: &Sample| {
            f64::from(expected_score(self.evaluate(&sample.trace).centipawns) - sample.target)
        };
        let (sum, count) =
            samples.fold((0.0, 0.0), |(sum, count), sample| (sum + miss(sample).powi(2), count + 1.0));
        sum / count
    }

    pub(super) fn fit(&mut self, samples: &mut [&Sample], rng: &mut fastrand::Rng) {
        let (prior, bends) = (Model::from(&prior::weights()), bends());
        let (mut mean, mut square): (Values, Values) = ([[0.0; 2]; WEIGHT_COUNT], [[0.0; 2]; WEIGHT_COUNT]);
        rng.shuffle(samples);
        let steps = (samples.len().div_ceil(BATCH) * MAX_PASSES).min(MAX_STEPS);
        for (step, batch) in samples.chunks(BATCH).cycle().take(steps).enumerate() {
            let mut slope = self.penalty_slope(&prior, &bends, batch.len() as f32 / samples.len() as f32);
            for sample in batch {
                self.add_slope(sample, &mut slope);
            }
            let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
            let values = self.0.as_flattened_mut().iter_mut().zip(slope.as_flattened());
            for ((value, &slope), (mean, square)) in
                values.zip(mean.as_flattened_mut().iter_mut().zip(square.as_flattened_mut()))
            {
                *mean += (slope - *mean) * 0.1;
                *square += (slope * slope - *square) * 0.01;
                *value -= rate * *mean / (square.sqrt() + 1e-9);
            }
        }
    }

    /// The engine's formula, without its rounding.
    fn evaluate(&self, trace: &Trace) -> Evaluation {
        let sum = |terms: &[(u16, i16)]| {
            terms.iter().fold([0.0; 2], |sum, &(term, count)| {
                array::from_fn(|half| sum[half] + self.0[usize::from(term)][half] * f32::from(count))
            })
        };
        let [mut middle, mut end] = sum(&trace.terms);
        let danger @ [white, black] = trace.danger.each_ref().map(|terms| sum(terms)[0].max(0.0));
        middle += (black * black - white * white) / DANGER_DIVISORS.0 as f32;
        end += (black - white) / DANGER_DIVISORS.1 as f32;
        let lead = middle * trace.phase + end * (1.0 - trace.phase);
        let scale = trace.scales[usize::from(lead <= 0.0)];
        Evaluation {
            centipawns: lead * scale,
            shares: [trace.phase * scale, (1.0 - trace.phase) * scale],
            danger,
        }
    }

    fn add_slope(&self, sample: &Sample, slope: &mut Values) {
        let Evaluation { centipawns, shares, danger } = self.evaluate(&sample.trace);
        let expected = expected_score(centipawns);
        let per_centipawn =
            2.0 * (expected - sample.target) * expected * (1.0 - expected) / CENTIPAWNS_PER_LOGIT;
        let [middle, end] = shares.map(|share| share * per_centipawn);
        for &(term, count) in &sample.trace.terms {
            let slope = &mut slope[usize::from(term)];
            *slope = [slope[0] + middle * f32::from(count), slope[1] + end * f32::from(count)];
        }
        for ((terms, danger), sign) in
            sample.trace.danger.iter().zip(danger).zip([-1.0, 1.0]).filter(|((_, danger), _)| *danger > 0.0)
        {
            let per_unit =
                sign * (middle * 2.0 * danger / DANGER_DIVISORS.0 as f32 + end / DANGER_DIVISORS.1 as f32);
            for &(term, count) in terms {
                slope[usize::from(term)][0] += per_unit * f32::from(count);
            }
        }
    }

    /// A batch's share of the slope of both penalties.
    fn penalty_slope(&self, prior: &Model, bends: &[[usize; 3]], share: f32) -> Values {
        let shift = |term: usize, half: usize| self.0[term][half] - prior.0[term][half];
        let mut slope: Values =
            array::from_fn(|term| array::from_fn(|half| 2.0 * share * SHRINKAGE * shift(term, half)));
        for (&[before, at, after], half) in bends.iter().flat_map(|bend| [(bend, 0), (bend, 1)]) {
            let pull =
                2.0 * share * SMOOTHING * (shift(before, half) - 2.0 * shift(at, half) + shift(after, half));
            slope[before][half] += pull;
            slope[at][half] -= 2.0 * pull;
            slope[after][half] += pull;
        }
        slope
    }
}

/// Every three neighbours in a row or column of the tables by square, by rank and by mobility.
fn bends() -> Vec<[usize; 3]> {
    let mut bends = Vec::new();
    let is_smooth = |name: &str, columns| name.ends_with("_SQUARES") || columns >= 8;
    for group in groups().filter(|group| is_smooth(group.name, group.columns)) {
        for (row, column) in
            (0..group.rows).flat_map(|row| (0..group.columns).map(move |column| (row, column)))
        {
            let at = group.start + row * group.columns + column;
            bends.extend((column + 2 < group.columns).then_some([at, at + 1, at + 2]));
            bends.extend((row + 2 < group.rows).then_some([at, at + group.columns, at + 2 * group.columns]));
        }
    }
    bends
}

#[cfg(test)]
mod tests {
    use chess_ai::internals;
    use chess_core::Color;

    use super::*;

    #[test]
    fn the_model_evaluates_as_the_engine_does() {
        let mut rng = fastrand::Rng::with_seed(2);
        let weights =
            prior::weights().map(|(middle, end)| (middle + rng.i16(-20..20), end + rng.i16(-20..20)));
        let mut compared = 0;
        for half_moves in 0..200 {
            let position = *crate::openings::random_game(half_moves, &mut rng).position();
            let Some(trace) = internals::trace(&position) else { continue };
            let engine = internals::evaluate(&position, &weights)
                * if position.turn() == Color::White { 1 } else { -1 };
            let model = Model::from(&weights).evaluate(&trace).centipawns;
            assert!((model - engine as f32).abs() < 3.0, "{position}: {model} and {engine}");
            compared += 1;
        }
        assert!(compared > 150);
    }
}
