//! From blunders to a varied set of puzzles, spending deep searches only on likely ones.

use std::{collections::HashSet, path::PathBuf};

use anyhow::{Result, ensure};
use chess_coach::puzzle::Puzzle;
use fastrand::Rng;

use super::{
    games::{Blunder, Table},
    solve::Solver,
};

const FILTER_NODES: u64 = 4_000;
/// A puzzle counts as the first of these that it has, each of which may fill this percentage of
/// the set. Without limits, hanging pieces would fill most of it.
const SHARES: [(&str, usize); 10] = [
    ("promotion", 10),
    ("backRankMate", 10),
    ("mateIn3", 10),
    ("skewer", 10),
    ("discoveredAttack", 10),
    ("pin", 10),
    ("mateIn2", 14),
    ("mateIn1", 13),
    ("fork", 16),
    ("hangingPiece", 12),
];
const SHARE_OF_OTHERS: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    /// The table to write
    file: PathBuf,
    /// How many puzzles to find
    #[arg(long, default_value_t = 1_100)]
    count: usize,
    /// Nodes for the search that verifies each move
    #[arg(long, default_value_t = 150_000)]
    nodes: u64,
    /// Give up after this many games
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// On one thread, as what is still wanted depends on all that was found before.
pub fn run(args: Args) -> Result<()> {
    let (mut table, mut rng) = (Table::new(), Rng::with_seed(args.seed));
    let mut miner = Miner {
        filter: Solver::new(FILTER_NODES),
        verifier: Solver::new(args.nodes),
        count: args.count,
        puzzles: Vec::new(),
    };
    let bar = indicatif::ProgressBar::new(args.count as u64);
    let mut games = 0;
    while miner.puzzles.len() < args.count && games < args.games {
        games += 1;
        miner.sift(table.blunders(&mut rng));
        bar.set_position(miner.puzzles.len() as u64);
        // An interrupted run keeps what it has found.
        if games % 50 == 1 {
            super::write(&args.file, &miner.puzzles)?;
        }
    }
    bar.finish_and_clear();
    super::write(&args.file, &miner.puzzles)?;
    eprintln!("Played {games} games");
    super::summarise(&miner.puzzles)?;
    ensure!(miner.puzzles.len() == args.count, "too few games for {} puzzles", args.count);
    Ok(())
}

struct Miner {
    filter: Solver,
    verifier: Solver,
    count: usize,
    puzzles: Vec<Puzzle>,
}

impl Miner {
    /// Takes the blunders of one game.
    fn sift(&mut self, blunders: Vec<Blunder>) {
        // A threat that is overlooked move after move makes one puzzle.
        let mut answers = HashSet::new();
        for Blunder { position, mv, refutation } in blunders {
            let Some(&answer) = refutation.first().filter(|answer| !answers.contains(&answer.to())) else {
                continue;
            };
            let solved =
                |solver: &mut Solver| solver.solve(&position, mv).map(|line| Puzzle::new(position, line));
            if solved(&mut self.filter).is_some_and(|draft| self.wants(&draft)) {
                answers.insert(answer.to());
                let puzzle = solved(&mut self.verifier).filter(|puzzle| self.wants(puzzle));
                self.puzzles.extend(puzzle);
            }
        }
    }

    fn wants(&self, puzzle: &Puzzle) -> bool {
        let kind = kind_of(puzzle);
        let share = kind.map_or(SHARE_OF_OTHERS, |kind| SHARES[kind].1);
        self.puzzles.len() < self.count
            && self.puzzles.iter().filter(|other| kind_of(other) == kind).count() * 100 < share * self.count
            && self.puzzles.iter().all(|other| other.id != puzzle.id)
    }
}

fn kind_of(puzzle: &Puzzle) -> Option<usize> {
    SHARES.iter().position(|(theme, _)| puzzle.has_theme(theme))
}
