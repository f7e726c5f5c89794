//! Self-play from people's positions, which reaches what the search meets and people seldom do.

use std::{fs, ops::ControlFlow, path::PathBuf};

use anyhow::{Context, Result, ensure};
use chess_ai::{Engine, Limits, Stop};
use chess_core::{Game, Position};
use fastrand::Rng;

use super::own_games::{self, OwnGame};
use crate::{
    arena::player::centipawns,
    parallel,
    people::games::{Part, Score, Source},
};

/// A start's greatest score, in Lichess's centipawns.
const UNDECIDED: i32 = 300;
/// Past this lead a game has nothing more to teach.
const DECIDED: i32 = 700;
/// Many short games teach more than a few long ones, whose positions are all alike.
const LONGEST_GAME: usize = 48;
const MATE: i32 = 3_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    people: Source,
    /// The folder to fill. Files that it has already are kept
    #[arg(long)]
    out: PathBuf,
    /// The files to make
    #[arg(long, default_value_t = 120)]
    files: u64,
    /// The games in each
    #[arg(long, default_value_t = 500)]
    per_file: usize,
    /// Positions searched for each move
    #[arg(long, default_value_t = 300)]
    nodes: u64,
    /// Files made at a time; the result does not depend on it
    #[arg(long, default_value_t = 2)]
    concurrency: usize,
    /// Chooses the starts. Give each folder its own
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(args: Args) -> Result<()> {
    let starts = starts(&args.people)?;
    fs::create_dir_all(&args.out).with_context(|| format!("cannot create {}", args.out.display()))?;
    let missing: Vec<_> =
        (0..args.files).filter(|&number| !own_games::file(&args.out, number).exists()).collect();
    let new_engine = || {
        let mut engine = Engine::new();
        engine.set_hash_megabytes(1);
        Ok(engine)
    };
    let make_file = |engine: &mut Engine, index: usize| {
        let mut rng = Rng::with_seed(u64::from(args.seed) << 32 | missing[index]);
        engine.new_game();
        let games = (0..args.per_file).map(|_| play(engine, start(&starts, &mut rng), args.nodes));
        own_games::write(&own_games::file(&args.out, missing[index]), &games.collect::<Result<Vec<_>>>()?)
    };
    let mut done = args.files - missing.len() as u64;
    parallel::run(missing.len(), args.concurrency, new_engine, make_file, |_, ()| {
        done += 1;
        eprintln!("{done} of {} files", args.files);
        Ok(ControlFlow::Continue(()))
    })
}

/// Undecided positions of the training games. Later ones are rarer, and so are taken more often.
fn starts(people: &Source) -> Result<Vec<Position>> {
    let mut starts = Vec::new();
    for rated in people.read(&[Part::Training])? {
        let rated = rated?;
        for ply in rated.plies().filter(|&ply| ply > 40 || ply % 3 == 0) {
            if matches!(rated.score_at(ply), Some(Score::Centipawns(score)) if score.abs() <= UNDECIDED) {
                starts.push(rated.game.positions()[ply]);
            }
        }
    }
    ensure!(!starts.is_empty(), "no training game has a position with an [%eval] score near level");
    Ok(starts)
}

/// One of the starts, and a random move, so that no two games are the same.
fn start(starts: &[Position], rng: &mut Rng) -> Position {
    let start = starts[rng.usize(..starts.len())];
    rng.choice(start.legal_moves()).map_or(start, |mv| start.play_unchecked(mv))
}

fn play(engine: &mut Engine, start: Position, nodes: u64) -> Result<OwnGame> {
    let mut game = Game::from_position(start);
    let mut moves = Vec::new();
    while moves.len() < LONGEST_GAME && game.outcome().is_none() && game.claim_draw().is_err() {
        let report = engine.search(&game, &Limits::new().nodes(nodes), &Stop::new(), |_| {});
        let score = centipawns(report.score(), MATE);
        let mv = report.best_move().context("a live game has a move")?;
        moves.push((mv, score));
        game.play(mv)?;
        if score.abs() >= DECIDED {
            break;
        }
    }
    Ok(OwnGame { start, result: game.outcome().map(|outcome| outcome.result()), moves })
}
