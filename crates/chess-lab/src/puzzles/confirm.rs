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
use chess_core::Game;

use crate::{arena::uci, parallel};

/// In points of winning chances.
const GAP: f32 = 20.0;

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
        doubt(judge, &puzzles[index], args.nodes)
    })?;
    let mut out = std::io::stdout();
    for (puzzle, doubt) in puzzles.iter().zip(&doubts) {
        if let Some(doubt) = doubt {
            writeln!(out, "{}: {doubt}", puzzle.id)?;
        }
    }
    let confirmed = doubts.iter().filter(|doubt| doubt.is_none()).count();
    let percent = 100.0 * confirmed as f64 / puzzles.len().max(1) as f64;
    Ok(writeln!(out, "Confirmed {confirmed} of {} ({percent:.1}%)", puzzles.len())?)
}

/// The first of the solver's moves that is not clearly the best, if there is one.
fn doubt(judge: &mut Client, puzzle: &Puzzle, nodes: u64) -> Result<Option<String>> {
    judge.new_game()?;
    let mut game = Game::from_position(puzzle.position);
    for (index, &mv) in puzzle.moves.iter().enumerate() {
        let position = *game.position();
        if index % 2 == 1 && !position.play_unchecked(mv).is_checkmate() && position.legal_moves().len() > 1 {
            let [best, second] = two_best(judge, &game, nodes)?;
            let mates = |opinion: &Opinion| opinion.mate_in() > Some(0);
            let stands_out = win_percent(best.score) - win_percent(second.score) >= GAP
                || (mates(&best) && !mates(&second));
            if best.best() != Some(mv) || !stands_out {
                let write =
                    |it: Opinion| format!("{} {:.0}%", position.uci(it.line[0]), win_percent(it.score));
                return Ok(Some(format!(
                    "{} in {position}, but {} and {}",
                    position.uci(mv),
                    write(best),
                    write(second)
                )));
            }
        }
        game.play(mv)?;
    }
    Ok(None)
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
