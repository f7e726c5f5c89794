//! What each level opens with, what it notices, and how long it takes.

use std::{
    collections::BTreeMap,
    io::Write,
    time::{Duration, Instant},
};

use anyhow::Result;
use chess_ai::{Engine, Level};
use chess_coach::review::win_percent;
use chess_core::{Game, Move, Position};
use fastrand::Rng;

use super::{
    games::{Part, RatedGame, Score, Source},
    levels::{choice, small_engine},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Positions for each test, and seeds for each opening
    #[arg(long, default_value_t = 200)]
    positions: usize,
}

/// The right moves before a half-move of a game; none if the test does not arise there.
type Test = fn(&RatedGame, usize) -> Vec<Move>;

const TESTS: [(&str, Test); 4] = [
    ("stops a mate in one", defences),
    ("mates in one", |game, ply| mates(game, ply, 1)),
    ("finds a mate in two", |game, ply| mates(game, ply, 2)),
    ("finds a mate in three", |game, ply| mates(game, ply, 3)),
];

pub fn run(args: &Args) -> Result<()> {
    let games: Vec<_> = args.source.read(&[Part::Test])?.collect::<Result<_>>()?;
    let mut plies: Vec<_> = games.iter().flat_map(|game| game.plies().map(move |ply| (game, ply))).collect();
    Rng::with_seed(1).shuffle(&mut plies);
    let cases = TESTS.map(|(_, test)| {
        let all = plies.iter().map(|&(game, ply)| (game, ply, test(game, ply)));
        let arising = all.filter(|(.., right)| !right.is_empty()).take(args.positions);
        arising.map(|(game, ply, right)| (game.before(ply), right)).collect::<Vec<_>>()
    });

    let (mut engine, mut out) = (small_engine(), std::io::stdout());
    for level in Level::all().filter(|&level| level < Level::MAX) {
        engine.set_level(level);
        writeln!(out, "Level {}", level.number())?;
        let mut game = Game::new();
        writeln!(out, "  opens {}", repertoire(&mut engine, &game, args.positions)?)?;
        game.play_text("e4")?;
        writeln!(out, "  answers e4 with {}", repertoire(&mut engine, &game, args.positions)?)?;
        for ((name, _), cases) in TESTS.iter().zip(&cases) {
            let mut hits = 0;
            for (game, right) in cases {
                hits += usize::from(right.contains(&choice(&mut engine, game, 0)?));
            }
            writeln!(out, "  {name}: {}% of {}", 100 * hits / cases.len().max(1), cases.len())?;
        }
        let mut times = Vec::new();
        for &(game, ply) in plies.iter().take(args.positions) {
            times.push(time_of(&mut engine, &game.before(ply))?);
        }
        times.sort();
        if let Some(longest) = times.last() {
            writeln!(out, "  takes {:.1?} a move, and at most {longest:.1?}", times[times.len() / 2])?;
        }
    }
    Ok(())
}

fn repertoire(engine: &mut Engine, game: &Game, seeds: usize) -> Result<String> {
    let mut counts = BTreeMap::<String, usize>::new();
    for seed in 0..seeds as u64 {
        *counts.entry(game.position().san(choice(engine, game, seed)?)).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| seeds - count);
    let share =
        |(san, count): &(String, usize)| format!("{san} {:.1}%", 100.0 * *count as f32 / seeds as f32);
    Ok(counts.iter().map(share).collect::<Vec<_>>().join(", "))
}

/// The least of three, which leaves out most of what other programs take.
fn time_of(engine: &mut Engine, game: &Game) -> Result<Duration> {
    let mut least = Duration::MAX;
    for _ in 0..3 {
        let start = Instant::now();
        choice(engine, game, 0)?;
        least = least.min(start.elapsed());
    }
    Ok(least)
}

/// The moves that stop a threat of mate in one, in a game that is not lost anyway.
fn defences(game: &RatedGame, ply: usize) -> Vec<Move> {
    let position = &game.game.positions()[ply];
    let can_mate =
        |position: &Position| position.legal_moves().iter().any(|&mv| forces_mate(position, mv, 1));
    let has_hope = matches!(game.score_at(ply), Some(Score::Centipawns(score)) if win_percent(score) >= 20.0);
    if !has_hope || !position.pass().is_some_and(|passed| can_mate(&passed)) {
        return Vec::new();
    }
    position.legal_moves().into_iter().filter(|&mv| !can_mate(&position.play_unchecked(mv))).collect()
}

fn mates(game: &RatedGame, ply: usize, moves: i32) -> Vec<Move> {
    let position = &game.game.positions()[ply];
    if game.score_at(ply) != Some(Score::MateIn(moves)) {
        return Vec::new();
    }
    position.legal_moves().into_iter().filter(|&mv| forces_mate(position, mv, moves)).collect()
}

fn forces_mate(position: &Position, mv: Move, moves: i32) -> bool {
    let next = position.play_unchecked(mv);
    let loses = |&reply: &Move| {
        let after = next.play_unchecked(reply);
        after.legal_moves().iter().any(|&mv| forces_mate(&after, mv, moves - 1))
    };
    next.is_checkmate() || (moves > 1 && !next.is_stalemate() && next.legal_moves().iter().all(loses))
}
