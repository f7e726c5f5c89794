//! A second opinion on each move of each puzzle, from a UCI program.

use std::{io::Write, num::NonZeroUsize, path::PathBuf};

use anyhow::{Context, Result};
use chess_ai::Stop;
use chess_coach::{
    Opinion,
    puzzle::Puzzle,
    review::win_percent,
    uci::{Client, Go, Info},
};
use chess_core::{Game, Move};

use crate::{arena::uci, parallel};

/// In points of winning chances.
const GAP: f32 = 20.0;
/// Pruning asks for more, as a deeper search turns many close calls.
const PRUNING_GAP: f32 = 24.0;
/// Pruning spares the full search where one with this share of its nodes finds so wide a gap.
const QUICK_SHARE: u64 = 10;
const SAFE_GAP: f32 = 32.0;

#[derive(clap::Args)]
pub struct Args {
    /// A table of puzzles
    file: PathBuf,
    /// Stockfish, or another program with MultiPV and its scale of scores
    #[arg(long, default_value = "/usr/games/stockfish")]
    engine: PathBuf,
    /// Nodes for each of the solver's moves
    #[arg(long, default_value_t = 150_000)]
    nodes: u64,
    /// Try only one puzzle in so many
    #[arg(long, default_value_t = NonZeroUsize::MIN)]
    every: NonZeroUsize,
    /// Remove those that it doubts from the table, searching fully only where a move is a close call
    #[arg(long, conflicts_with = "every")]
    prune: bool,
    /// Puzzles searched at a time
    #[arg(long, default_value_t = 1)]
    concurrency: usize,
}

pub fn run(args: Args) -> Result<()> {
    let puzzles: Vec<_> = super::read(&args.file)?.into_iter().step_by(args.every.get()).collect();
    let options = [("MultiPV".to_owned(), "2".to_owned())];
    let start = || {
        uci::start(&args.engine, &options).with_context(|| format!("cannot start {}", args.engine.display()))
    };
    let doubts = parallel::map(puzzles.len(), args.concurrency, "Confirming", start, |judge, index| {
        doubt(judge, &puzzles[index], &args)
    })?;
    let mut out = std::io::stdout();
    for (puzzle, doubt) in puzzles.iter().zip(&doubts) {
        if let Some(doubt) = doubt {
            writeln!(out, "{}: {doubt}", puzzle.id)?;
        }
    }
    if args.prune {
        let kept = puzzles.iter().zip(&doubts).filter(|(_, doubt)| doubt.is_none());
        super::write(&args.file, &kept.map(|(puzzle, _)| puzzle.clone()).collect::<Vec<_>>())?;
    }
    let confirmed = doubts.iter().filter(|doubt| doubt.is_none()).count();
    let percent = 100.0 * confirmed as f64 / puzzles.len().max(1) as f64;
    Ok(writeln!(out, "Confirmed {confirmed} of {} ({percent:.1}%)", puzzles.len())?)
}

/// The first of the solver's moves that is not clearly the best, if there is one.
fn doubt(judge: &mut Client, puzzle: &Puzzle, args: &Args) -> Result<Option<String>> {
    judge.new_game()?;
    let least_gap = if args.prune { PRUNING_GAP } else { GAP };
    let mut game = Game::from_position(puzzle.position);
    for (index, &mv) in puzzle.moves.iter().enumerate() {
        let position = *game.position();
        let is_choice =
            index % 2 == 1 && !position.play_unchecked(mv).is_checkmate() && position.legal_moves().len() > 1;
        if is_choice && !(args.prune && is_safe(mv, &two_best(judge, &game, args.nodes / QUICK_SHARE)?)) {
            let two = two_best(judge, &game, args.nodes)?;
            let [best_mates, second_mates] = two.each_ref().map(|it| it.mate_in() > Some(0));
            if two[0].best() != Some(mv) || !(gap(&two) >= least_gap || (best_mates && !second_mates)) {
                let [best, second] =
                    two.map(|it| format!("{} {:.0}%", position.uci(it.line[0]), win_percent(it.score)));
                return Ok(Some(format!("{} in {position}, but {best} and {second}", position.uci(mv))));
            }
        }
        game.play(mv)?;
    }
    Ok(None)
}

fn is_safe(mv: Move, two: &[Opinion; 2]) -> bool {
    two[0].best() == Some(mv) && gap(two) >= SAFE_GAP
}

fn gap([best, second]: &[Opinion; 2]) -> f32 {
    win_percent(best.score) - win_percent(second.score)
}

fn two_best(judge: &mut Client, game: &Game, nodes: u64) -> Result<[Opinion; 2]> {
    let mut infos = Vec::new();
    judge.search(game, &Go { nodes: Some(nodes), ..Go::default() }, &Stop::new(), |info| infos.push(info))?;
    // The last pair that was reported together: a search cut short leaves one line unfinished.
    let is_whole = |two: &&[Info]| {
        two.iter()
            .enumerate()
            .all(|(rank, it)| it.rank == rank && !it.is_bound && it.opinion.best().is_some())
    };
    let pair = infos
        .windows(2)
        .rev()
        .find(is_whole)
        .with_context(|| format!("no two lines for {}", game.position()))?;
    Ok([0, 1].map(|rank| pair[rank].opinion.clone()))
}
