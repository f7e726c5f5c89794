//! Fits the weights of the difficulty to puzzles that people have rated.
//!
//! A large table that was cut to a range of ratings shows well which clues count, but a fit to it
//! alone would squash the scale. So a second fit, to a table of all ratings, stretches the first
//! freely and corrects it a little.

use std::{collections::HashSet, fs, io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
use chess_coach::puzzle::{Puzzle, difficulty};

use crate::parallel;

/// How hard each fit pulls a weight towards 0, in rows. The second was chosen by cross-validation
/// among the training rows.
const CUT_RIDGE: f64 = 10.0;
const FULL_RIDGE: f64 = 1_000.0;
/// Keeps a row or two of the small table from deciding the weight of a rare clue.
const LEAST_VARIANCE: f64 = 0.02;

#[derive(clap::Args)]
pub struct Args {
    /// A large table of a limited range of ratings. Of every 8 rows the first is trained on, and
    /// the fifth measured on. The rare gains in one move are all trained on, unless measured on
    cut: PathBuf,
    /// A table of all ratings. Of every 4 rows the first is measured on, and the rest trained on
    full: PathBuf,
    /// Where to write the weights
    #[arg(long)]
    out: PathBuf,
}

struct Sample {
    clues: Vec<f32>,
    rating: f64,
}

pub fn run(args: Args) -> Result<()> {
    let (cut, full) = (super::read(&args.cut)?, super::read(&args.full)?);
    let tests = [rows(&cut, |row, _| row % 8 == 4), rows(&full, |row, _| row % 4 == 0)];
    // The tables overlap.
    let tested: HashSet<_> = tests.iter().flatten().map(|puzzle| &puzzle.id).collect();
    let training = |mut puzzles: Vec<&Puzzle>| {
        puzzles.retain(|puzzle| !tested.contains(&puzzle.id));
        samples(&puzzles)
    };
    let of_cut = rows(&cut, |row, it| row % 8 == 0 || (it.length() == 1 && !it.has_theme("mate")));
    let weights = fit(&training(of_cut)?, &training(rows(&full, |row, _| row % 4 != 0))?);
    let text: String = weights.iter().map(|weight| format!("{weight}\n")).collect();
    fs::write(&args.out, text).with_context(|| format!("cannot write {}", args.out.display()))?;
    for (file, puzzles) in [&args.cut, &args.full].into_iter().zip(&tests) {
        let pair = |it: Sample| [f64::from(difficulty::weigh(&weights, &it.clues)), it.rating];
        let pairs: Vec<_> = samples(puzzles)?.into_iter().map(pair).collect();
        writeln!(std::io::stdout(), "{}: {}", file.display(), compare(&pairs))?;
    }
    Ok(())
}

fn rows(table: &[Puzzle], is_wanted: fn(usize, &Puzzle) -> bool) -> Vec<&Puzzle> {
    table
        .iter()
        .enumerate()
        .filter(|&(row, puzzle)| is_wanted(row, puzzle))
        .map(|(_, puzzle)| puzzle)
        .collect()
}

fn samples(puzzles: &[&Puzzle]) -> Result<Vec<Sample>> {
    ensure!(puzzles.len() > 1, "too few puzzles to fit");
    let sample = |(): &mut (), index: usize| {
        let Puzzle { position, moves, rating, .. } = puzzles[index];
        Ok(Sample { clues: difficulty::clues(position, moves), rating: f64::from(*rating) })
    };
    parallel::map(puzzles.len(), 1, "Looking", || Ok(()), sample)
}

/// The constant, and a weight for each clue.
fn fit(cut: &[Sample], full: &[Sample]) -> Vec<f32> {
    let clues = |it: &Sample| it.clues.iter().map(|&clue| f64::from(clue)).collect::<Vec<_>>();
    let cut: Vec<_> = cut.iter().map(|it| (clues(it), it.rating)).collect();
    // Scaled so that the pull is alike for clues of any size.
    let variances: Vec<_> =
        (0..cut[0].0.len()).map(|index| variance(cut.iter().map(|it| it.0[index])) + 1e-6).collect();
    let pulls = |ridge: f64, least: f64| variances.iter().map(|it| it.max(least) * ridge).collect::<Vec<_>>();
    let (_, first) = regress(&cut, &pulls(CUT_RIDGE, 0.0));

    let with_first = |it: &Sample| ([clues(it), vec![dot(&first, &clues(it))]].concat(), it.rating);
    let full: Vec<_> = full.iter().map(with_first).collect();
    let (constant, second) = regress(&full, &[pulls(FULL_RIDGE, LEAST_VARIANCE), vec![0.0]].concat());
    let stretch = second[first.len()];
    let weights = first.iter().zip(&second).map(|(first, correction)| stretch * first + correction);
    [constant].into_iter().chain(weights).map(|it| it as f32).collect()
}

/// Ridge regression, by Gauss-Jordan elimination. Returns the constant and the weights.
fn regress(rows: &[(Vec<f64>, f64)], pulls: &[f64]) -> (f64, Vec<f64>) {
    let size = pulls.len();
    let means: Vec<_> = (0..size).map(|index| mean(rows.iter().map(|it| it.0[index]))).collect();
    let target = mean(rows.iter().map(|it| it.1));
    let mut equations = vec![vec![0.0; size + 1]; size];
    for (inputs, output) in rows {
        let centred: Vec<_> =
            inputs.iter().zip(&means).map(|(it, mean)| it - mean).chain([output - target]).collect();
        for (equation, factor) in equations.iter_mut().zip(&centred) {
            equation.iter_mut().zip(&centred).for_each(|(sum, it)| *sum += factor * it);
        }
    }
    for index in 0..size {
        equations[index][index] += pulls[index];
        let pivot: Vec<_> = equations[index].iter().map(|it| it / equations[index][index]).collect();
        for equation in &mut equations {
            let factor = equation[index];
            equation.iter_mut().zip(&pivot).for_each(|(it, pivot)| *it -= factor * pivot);
        }
        equations[index] = pivot;
    }
    let weights: Vec<_> = equations.iter().map(|equation| equation[size]).collect();
    (target - dot(&weights, &means), weights)
}

/// Of our ratings and the given ones.
fn compare(pairs: &[[f64; 2]]) -> String {
    let side = |index: usize| pairs.iter().map(move |pair| pair[index]);
    let ([ours, given], [our_spread, spread]) =
        ([0, 1].map(|it| mean(side(it))), [0, 1].map(|it| variance(side(it)).sqrt()));
    let covariance = mean(pairs.iter().map(|[a, b]| (a - ours) * (b - given)));
    format!(
        "{} unseen rows, correlation {:.3}, mean error {:.0}, ours {ours:.0} ± {our_spread:.0}, given {given:.0} ± {spread:.0}",
        pairs.len(),
        covariance / (our_spread * spread),
        mean(pairs.iter().map(|[a, b]| (a - b).abs())),
    )
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn variance(values: impl ExactSizeIterator<Item = f64> + Clone) -> f64 {
    let centre = mean(values.clone());
    mean(values.map(|it| (it - centre).powi(2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_cut_to_easy_puzzles_does_not_squash_the_scale() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut sample = || {
            let clues = vec![rng.f32(), rng.f32()];
            Sample { rating: 600.0 + 1_600.0 * f64::from(clues[0]) + 800.0 * (rng.f64() - 0.5), clues }
        };
        let cut: Vec<_> = (0..4_000).map(|_| sample()).filter(|it| it.rating < 1_300.0).collect();
        let full: Vec<_> = (0..700).map(|_| sample()).collect();
        let weights = fit(&cut, &full);
        for (clue, rating) in [(0.0, 600), (1.0, 2_200)] {
            assert!(difficulty::weigh(&weights, &[clue, 0.5]).abs_diff(rating) < 60, "{weights:?}");
        }
    }
}
