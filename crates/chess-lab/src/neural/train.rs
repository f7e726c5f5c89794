//! Fits the network, from random weights.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use chess_ai::internals::StaticEvaluation;
use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use super::{
    net::{self, Net},
    own_games,
    samples::{Sample, Sieve},
};
use crate::people::games::{Part, Source};

const BATCH: usize = 4_096;
/// The batches over which the rate rises. It then falls evenly to nothing.
const WARM_UP: f32 = 60.0;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    people: Source,
    /// A folder that `generate` filled; there may be several
    #[arg(long)]
    own: Vec<PathBuf>,
    /// What one of our own positions counts for, where one of people's counts for 1
    #[arg(long, default_value_t = 0.6)]
    own_weight: f32,
    /// Passes over the positions
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// The greatest learning rate
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// How strongly the weights are drawn to zero
    #[arg(long, default_value_t = 1.2)]
    decay: f32,
    /// The file to write
    #[arg(long, default_value = "crates/chess-ai/src/eval/neural/weights.bin")]
    output: PathBuf,
    /// Chooses the first weights and the order
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    let (mut training, validation) = read(&args)?;
    let mut rng = Rng::with_seed(args.seed);
    let mut net = Net::new(&training, &mut rng);
    let mut terms = StaticEvaluation::default();
    let by_terms = mean_error(&validation, |sample| Some(terms.evaluate(&sample.position) as f32));
    eprintln!(
        "{} positions; on {} others the terms’ error is {by_terms:.5}",
        training.len(),
        validation.len()
    );

    let batches = (args.epochs * training.len().div_ceil(BATCH)) as f32;
    let mut done = 0.0;
    for epoch in 1..=args.epochs {
        rng.shuffle(&mut training);
        for batch in training.chunks(BATCH) {
            let rate = args.rate * f32::min((done + 1.0) / WARM_UP, 1.0) * (1.0 - done / batches);
            dispatch!(Level::new(), _ => learn_batch(&mut net, batch, rate, args.decay));
            done += 1.0;
        }
        eprintln!(
            "Epoch {epoch}: error {:.5}",
            mean_error(&validation, |sample| net.evaluate(&sample.position))
        );
    }
    fs::write(&args.output, net.to_bytes()).with_context(|| format!("cannot write {}", args.output.display()))
}

/// The samples to train on, and those of the validation games.
fn read(args: &Args) -> Result<(Vec<Sample>, Vec<Sample>)> {
    let (mut training, mut validation, mut sieve) = (Vec::new(), Vec::new(), Sieve::default());
    let own = args.own.iter().map(|folder| own_games::read(folder)).collect::<Result<Vec<_>>>()?;
    for rated in args.people.read(&[Part::Validation, Part::Training])? {
        let rated = rated?;
        let part = if rated.part == Part::Validation { &mut validation } else { &mut training };
        part.extend(sieve.sift_people(&rated));
    }
    training.extend(own.iter().flatten().flat_map(|game| sieve.sift_own(game, args.own_weight)));
    ensure!(!training.is_empty() && !validation.is_empty(), "too few games have ratings and [%eval] scores");
    Ok((training, validation))
}

#[inline(always)]
fn learn_batch(net: &mut Net, batch: &[Sample], rate: f32, decay: f32) {
    for sample in batch {
        net.learn(sample);
    }
    net.step(rate, decay);
}

fn mean_error(samples: &[Sample], mut evaluate: impl FnMut(&Sample) -> Option<f32>) -> f64 {
    let errors: Vec<_> = samples
        .iter()
        .filter_map(|sample| Some(f64::from(net::error(evaluate(sample)?, sample.target))))
        .collect();
    errors.iter().sum::<f64>() / errors.len() as f64
}
