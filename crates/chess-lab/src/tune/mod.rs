//! Tunes the evaluation from textbook values alone: the engine plays itself, the weights are
//! fitted to those games, and the better engine plays again.

mod fit;
mod prior;
mod self_play;
mod source;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use chess_ai::internals::Trace;

/// Older games were played with worse weights, and are dropped.
const ROUNDS_KEPT: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// The games in each round
    #[arg(long, value_delimiter = ',', default_value = "200,500,1500,4000,8000")]
    games: Vec<usize>,
    /// Positions searched for each move
    #[arg(long, default_value_t = 1_000)]
    nodes: u64,
    /// The Rust file to write after each round
    #[arg(long, default_value = "crates/chess-ai/src/eval/weights.rs")]
    output: PathBuf,
    /// Games played at a time; the result does not depend on it
    #[arg(long, default_value_t = 2)]
    concurrency: usize,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A quiet position, and White's expected share of the point.
struct Sample {
    trace: Trace,
    target: f32,
}

pub fn run(args: Args) -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(args.seed);
    let mut model = fit::Model::from(&prior::weights());
    let mut rounds = Vec::new();
    for (round, &games) in args.games.iter().enumerate() {
        let seeds: Vec<_> = (0..games).map(|_| rng.u64(..)).collect();
        rounds.push(self_play::samples(&model.rounded(), &seeds, args.nodes, args.concurrency)?);
        // Before fitting, the new games are unseen, so their error shows real progress.
        let unseen_error = model.error(rounds.last().into_iter().flatten());
        rounds.drain(..rounds.len().saturating_sub(ROUNDS_KEPT));
        let mut samples: Vec<_> = rounds.iter().flatten().collect();
        model.fit(&mut samples, &mut rng);
        let error = model.error(samples.iter().copied());
        eprintln!(
            "Round {}: {games} games, error {unseen_error:.5}; {} positions fitted to {error:.5}",
            round + 1,
            samples.len()
        );
        fs::write(&args.output, source::of(&model.rounded()))
            .with_context(|| format!("cannot write {}", args.output.display()))?;
    }
    Ok(())
}
