//! Players that need no program.

use anyhow::{Context, Result};
use chess_ai::{Engine, Level, Limits, Stop, internals};
use chess_coach::uci::Go;
use chess_core::{Game, Move, Position};
use fastrand::Rng;

use super::player::{Choice, MATE_SCORE, Player, centipawns};

pub struct AtLevel(Engine);

impl AtLevel {
    pub fn new(level: Level) -> AtLevel {
        let mut engine = Engine::new();
        engine.set_level(level);
        AtLevel(engine)
    }

    pub fn in_style(style: internals::Style) -> AtLevel {
        let mut engine = Engine::new();
        internals::set_style(&mut engine, style);
        AtLevel(engine)
    }
}

impl Player for AtLevel {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.0.new_game();
        self.0.set_seed(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game, given: &Go) -> Result<Choice> {
        let mut limits =
            Limits::new().nodes(given.nodes.unwrap_or(u64::MAX)).depth(given.depth.unwrap_or(u32::MAX));
        if let Some(time) = given.move_time {
            limits = limits.move_time(time);
        }
        if let Some((clocks, increment)) = given.clocks {
            limits = limits.clock(clocks[game.position().turn().index()], increment);
        }
        let report = self.0.search(game, &limits, &Stop::new(), |_| {});
        let score = Some(centipawns(report.score(), MATE_SCORE));
        Ok(Choice { mv: report.best_move().context("has no move")?, score })
    }
}

/// A child who has just learnt the moves: takes a mate in one, or else the best piece that cannot
/// be recaptured, or else moves at random.
#[derive(Default)]
pub struct Greedy(Rng);

impl Player for Greedy {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.0.seed(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game, _: &Go) -> Result<Choice> {
        let position = game.position();
        let mut moves = position.legal_moves().to_vec();
        self.0.shuffle(&mut moves);
        let mate = moves.iter().find(|&&mv| position.play_unchecked(mv).is_checkmate());
        let free_piece = || {
            moves.iter().filter(|&&mv| takes_for_free(position, mv)).max_by_key(|&&mv| position.captured(mv))
        };
        Ok(Choice { mv: *mate.or_else(free_piece).or(moves.first()).context("has no move")?, score: None })
    }
}

fn takes_for_free(position: &Position, mv: Move) -> bool {
    position.captured(mv).is_some()
        && position.play_unchecked(mv).tactical_moves().iter().all(|reply| reply.to() != mv.to())
}
