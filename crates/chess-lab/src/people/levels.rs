//! What each level gives away, beside what people of its rating gave away in the same positions.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use chess_ai::{
    Engine, Level, Limits, Stop,
    internals::{self, Style},
};
use chess_coach::review::win_percent;
use chess_core::{Game, Move};
use fastrand::Rng;

use super::{
    games::{Part, RatedGame, Score, Source},
    judge::{self, Judge},
};
use crate::arena::player::parse_style;

/// People this near to a level's rating count as its peers.
const NEAR: u16 = 100;
/// There are few games below this, so lower levels are measured in its positions.
const LOWEST_RATING: u16 = 800;
const BLUNDER: f32 = 15.0;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    judge: judge::Args,
    /// The games to measure on. Tune on `validation`
    #[arg(long, default_value = "test")]
    part: Part,
    /// Positions for each level
    #[arg(long, default_value_t = 1_200)]
    positions: usize,
    /// Seeds that a level plays each position with
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    tries: u64,
    /// Measure this instead of the levels: seven numbers with slashes, as in chess-ai’s level.rs
    #[arg(long, value_parser = parse_style)]
    style: Vec<Style>,
}

pub fn run(args: &Args) -> Result<()> {
    let games: Vec<_> = args.source.read(&[args.part])?.collect::<Result<_>>()?;
    let mut judge = Judge::start(&args.judge)?;
    let mut engine = small_engine();
    let mut measure = |name: String, rating: u16, engine: &mut Engine| {
        let line = compare(engine, &sample(&games, rating, args.positions), args.tries, &mut judge)?;
        anyhow::Ok(writeln!(std::io::stdout(), "{name}: {line}")?)
    };
    for &style in &args.style {
        internals::set_style(&mut engine, style);
        measure(format!("{style:?}"), style.rating as u16, &mut engine)?;
    }
    for level in Level::all().filter(|&level| level < Level::MAX && args.style.is_empty()) {
        engine.set_level(level);
        let rating = level.estimated_rating();
        measure(format!("Level {} ({rating})", level.number()), rating, &mut engine)?;
    }
    Ok(())
}

pub fn small_engine() -> Engine {
    let mut engine = Engine::new();
    engine.set_hash_megabytes(1);
    engine
}

/// The engine's move, with no memory of other positions.
pub fn choice(engine: &mut Engine, game: &Game, seed: u64) -> Result<Move> {
    engine.new_game();
    engine.set_seed(seed);
    engine.search(game, &Limits::new(), &Stop::new(), |_| {}).best_move().context("there is no move")
}

/// Half-moves by people near this rating, where the file gives each side at least 20%.
fn sample(games: &[RatedGame], rating: u16, count: usize) -> Vec<(&RatedGame, usize)> {
    let mut all: Vec<_> = games.iter().flat_map(|game| game.plies().map(move |ply| (game, ply))).collect();
    // Shuffled before filtering, so that neighbouring levels share positions and the judge's work.
    Rng::with_seed(1).shuffle(&mut all);
    let is_open = |score| matches!(score, Score::Centipawns(it) if (20.0..=80.0).contains(&win_percent(it)));
    let fits = |&(game, ply): &(&RatedGame, usize)| {
        game.rating_at(ply).abs_diff(rating.max(LOWEST_RATING)) <= NEAR
            && game.score_at(ply).is_some_and(is_open)
    };
    all.into_iter().filter(fits).take(count).collect()
}

fn compare(
    engine: &mut Engine,
    sample: &[(&RatedGame, usize)],
    tries: u64,
    judge: &mut Judge,
) -> Result<String> {
    ensure!(!sample.is_empty(), "the games have no scored position by people of this rating");
    let (mut theirs, mut ours, mut ratings) = (Vec::new(), Vec::new(), Vec::new());
    for &(rated, ply) in sample {
        let game = rated.before(ply);
        ratings.push(f32::from(rated.rating_at(ply)));
        theirs.push(judge.loss(game.position(), rated.game.moves()[ply])?);
        for seed in 0..tries {
            ours.push(judge.loss(game.position(), choice(engine, &game, seed)?)?);
        }
    }
    let blunders =
        |losses: &[f32]| 100 * losses.iter().filter(|&&loss| loss >= BLUNDER).count() / losses.len();
    let ratio = mean(&ours) / mean(&theirs);
    let squares: Vec<_> = ours
        .chunks(tries as usize)
        .zip(&theirs)
        .map(|(ours, theirs)| (mean(ours) - ratio * theirs).powi(2))
        .collect();
    let error = (mean(&squares) / squares.len() as f32).sqrt() / mean(&theirs);
    Ok(format!(
        "loses {:.2}, people of {:.0} {:.2}; ratio {ratio:.2} ± {error:.2}; blunders {}% and {}%; {} positions",
        mean(&ours),
        mean(&ratings),
        mean(&theirs),
        blunders(&ours),
        blunders(&theirs),
        sample.len()
    ))
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}
