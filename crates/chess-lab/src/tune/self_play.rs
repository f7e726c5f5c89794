//! The engine's games against itself, as samples to fit.

use anyhow::{Context, Result};
use chess_ai::{
    Engine, Limits, Stop,
    internals::{self, Weights},
};
use chess_core::{Color, Game, GameResult};

use super::{Sample, fit::expected_score};
use crate::{
    arena::player::{MATE_SCORE, centipawns},
    openings, parallel,
};

/// Random opening moves give varied, and often unbalanced, positions.
const RANDOM_HALF_MOVES: std::ops::RangeInclusive<usize> = 5..=10;
/// How much of a position's target comes from later ones. One game's result is a noisy judge of
/// its early positions, so the scores along the way count too, the nearer the more.
const LOOKAHEAD: f32 = 0.965;
/// Past this lead a game has nothing more to teach.
const DECIDED: i32 = 1_300;
const DECIDED_PLIES: usize = 4;
/// A game that has gone this many half-moves with no capture or pawn move is called a draw.
const STALLED: u32 = 50;

pub(super) fn samples(weights: &Weights, seeds: &[u64], nodes: u64, threads: usize) -> Result<Vec<Sample>> {
    let new_engine = || {
        let mut engine = Engine::new();
        engine.set_hash_megabytes(1);
        internals::set_weights(&mut engine, weights);
        Ok(engine)
    };
    let games = parallel::map(seeds.len(), threads, "Playing", new_engine, |engine, index| {
        play(engine, seeds[index], nodes)
    })?;
    Ok(games.into_iter().flatten().collect())
}

fn play(engine: &mut Engine, seed: u64, nodes: u64) -> Result<Vec<Sample>> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = openings::random_game(rng.usize(RANDOM_HALF_MOVES), &mut rng);
    let mut scores = Vec::new();
    engine.new_game();
    let result = loop {
        if let Some(result) = verdict(&mut game, &scores) {
            break result;
        }
        let report = engine.search(&game, &Limits::new().nodes(nodes), &Stop::new(), |_| {});
        let score = centipawns(report.score(), MATE_SCORE);
        scores.push(if game.position().turn() == Color::White { score } else { -score });
        game.play(report.best_move().context("a live game has a move")?)?;
    };

    let mut target = match result {
        GameResult::Win(winner) => f32::from(winner == Color::White),
        GameResult::Draw => 0.5,
    };
    let mut samples = Vec::new();
    let latest_first = game.positions().iter().zip(game.moves()).rev().zip(scores.into_iter().rev());
    for ((position, &played), score) in latest_first {
        target = LOOKAHEAD * target + (1.0 - LOOKAHEAD) * expected_score(score as f32);
        let is_quiet =
            !position.is_check() && position.captured(played).is_none() && played.promotion().is_none();
        if is_quiet && score.abs() < DECIDED {
            samples.extend(internals::trace(position).map(|trace| Sample { trace, target }));
        }
    }
    Ok(samples)
}

fn verdict(game: &mut Game, scores: &[i32]) -> Option<GameResult> {
    if let Some(outcome) = game.outcome().or_else(|| game.claim_draw().ok()) {
        return Some(outcome.result());
    }
    let latest = scores.last_chunk::<DECIDED_PLIES>()?;
    let leads = |color, sign: i32| {
        latest.iter().all(|score| score * sign >= DECIDED).then_some(GameResult::Win(color))
    };
    (leads(Color::White, 1).or(leads(Color::Black, -1)))
        .or((game.position().halfmove_clock() >= STALLED).then_some(GameResult::Draw))
}
