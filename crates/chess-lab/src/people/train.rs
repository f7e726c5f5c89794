//! Fits the network to the moves that people played, by AdamW.

use std::{fs, ops::Range, path::PathBuf};

use anyhow::{Context, Result, ensure};
use chess_ai::internals::{self, Look, WIDTH};
use chess_core::{Move, Position};
use fastrand::Rng;

use super::{
    games::{OPENING_PLIES, Part, Source},
    net::{self, Net, Row},
};

const BATCH: usize = 1024;
/// The share of positions that are learnt a second time without their history, as set positions
/// come, and the share learnt again with a careless look.
const EXTRA_SHARE: f32 = 0.03;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Passes over the games
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// The learning rate, which falls in a line to nothing
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// The weight decay
    #[arg(long, default_value_t = 0.1)]
    decay: f32,
    /// The file to write after each pass
    #[arg(long, default_value = "crates/chess-ai/src/human/weights.bin")]
    output: PathBuf,
    /// Chooses the first weights and the order of the positions
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Positions, described once: that takes longer than a pass over them.
#[derive(Default)]
struct Samples {
    words: Vec<u16>,
    /// Each position's words, and the index of the move played.
    list: Vec<(Range<usize>, usize)>,
}

impl Samples {
    fn add(&mut self, positions: &[Position], moves: &[Move], played: Move, rating: u16, look: Look) {
        let start = self.words.len();
        let legal = internals::describe(positions, moves, rating, look, &mut self.words);
        self.list
            .extend(legal.iter().position(|&mv| mv == played).map(|index| (start..self.words.len(), index)));
    }

    fn iter(&self) -> impl Iterator<Item = (&[u16], usize)> {
        self.list.iter().map(|(range, played)| (&self.words[range.clone()], *played))
    }
}

pub fn run(args: &Args) -> Result<()> {
    let (mut training, validation) = read(&args.source)?;
    let mut rng = Rng::with_seed(args.seed);
    ensure!(!training.list.is_empty(), "there is no rated game to train on");
    eprintln!("{} positions to train on, {} to validate on", training.list.len(), validation.list.len());

    let mut net = Net::random(&mut rng);
    let mut optimiser = Adam { gradient: net::zeros(), mean: net::zeros(), square: net::zeros(), steps: 0 };
    let all_steps = args.epochs * training.list.len().div_ceil(BATCH);
    for epoch in 1..=args.epochs {
        rng.shuffle(&mut training.list);
        let mut loss = 0.0;
        for (index, (words, played)) in training.iter().enumerate() {
            loss += f64::from(net.forward(words, played).0);
            net.backward(words, played, &mut optimiser.gradient, &mut rng);
            if (index + 1) % BATCH == 0 {
                let rate = args.rate * (1.0 - optimiser.steps as f32 / all_steps as f32);
                net.change(|rows| optimiser.step(rows, rate, args.decay));
            }
        }
        let results = validation.iter().map(|(words, played)| net.forward(words, played));
        let (unseen_loss, hits) = results
            .fold((0.0, 0), |(sum, hits), (loss, is_hit)| (sum + f64::from(loss), hits + u32::from(is_hit)));
        let unseen = validation.list.len().max(1) as f64;
        eprintln!(
            "Pass {epoch}: loss {:.4}; on the validation games {:.4}, and {:.2}% of moves foreseen",
            loss / training.list.len() as f64,
            unseen_loss / unseen,
            100.0 * f64::from(hits) / unseen
        );
        fs::write(&args.output, net.to_bytes())
            .with_context(|| format!("cannot write {}", args.output.display()))?;
    }
    let weights = net.to_bytes();
    let hits =
        validation.iter().filter(|&(words, played)| internals::likeliest(&weights, words) == Some(played));
    eprintln!("In integers: {:.2}%", 100.0 * hits.count() as f64 / validation.list.len().max(1) as f64);
    Ok(())
}

/// The samples for training and for validation.
fn read(source: &Source) -> Result<(Samples, Samples)> {
    let (mut training, mut validation) = (Samples::default(), Samples::default());
    let mut rng = Rng::with_seed(0);
    for rated in source.read(&[Part::Training, Part::Validation])? {
        let rated = rated?;
        let (positions, moves) = (rated.game.positions(), rated.game.moves());
        for (ply, &played) in moves.iter().enumerate() {
            let add = |samples: &mut Samples, first: usize, look| {
                samples.add(&positions[first..=ply], &moves[first..ply], played, rated.rating_at(ply), look);
            };
            if rated.part == Part::Training {
                add(&mut training, 0, Look::Careful);
                if rng.f32() < EXTRA_SHARE {
                    add(&mut training, ply, Look::Careful);
                    add(&mut training, 0, Look::Careless);
                }
            } else if ply >= OPENING_PLIES {
                add(&mut validation, 0, Look::Careful);
            }
        }
    }
    Ok((training, validation))
}

struct Adam {
    /// Summed over the batch.
    gradient: Vec<Row>,
    mean: Vec<Row>,
    square: Vec<Row>,
    steps: usize,
}

impl Adam {
    fn step(&mut self, rows: &mut [Row], rate: f32, decay: f32) {
        const WARM_UP_STEPS: f32 = 100.0;
        /// Large, so that a row seen a few times moves little.
        const DAMPING: f32 = 0.01;
        /// Keeps unused rows from decaying into subnormal numbers, which are slow.
        const TRACE: f32 = 1e-12;
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0);
        let state = self.gradient.iter_mut().zip(&mut self.mean).zip(&mut self.square);
        for (Row(weights), ((Row(gradient), Row(mean)), Row(square))) in rows.iter_mut().zip(state) {
            for column in 0..WIDTH {
                let slope = std::mem::take(&mut gradient[column]) + TRACE;
                mean[column] += 0.1 * (slope - mean[column]);
                square[column] += 0.005 * (slope * slope - square[column]);
                weights[column] -=
                    rate * (mean[column] / (square[column].sqrt() + DAMPING) + decay * weights[column]);
            }
        }
    }
}
