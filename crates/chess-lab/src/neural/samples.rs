//! Quiet positions, each with the share of the point that the side to move should expect.

use std::collections::HashSet;

use chess_ai::internals::neural::is_quiet;
use chess_coach::material;
use chess_core::{Color, GameResult, Position};

use super::own_games::OwnGame;
use crate::people::games::{RatedGame, Score};

pub(super) const CENTIPAWNS_PER_LOGIT: f32 = 125.0;
/// The weight of a position from which people's play soon changed the score or the material. Its
/// score often rests on tactics.
const UNSETTLED_WEIGHT: f32 = 0.6;
/// How much of a target in our own games comes from the positions after it, and in the end from
/// the result. Those searches saw further.
const LOOKAHEAD: f32 = 0.85;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) position: Position,
    pub(super) target: f32,
    pub(super) weight: f32,
}

#[inline(always)]
pub(super) fn expected_score(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT).exp())
}

/// Takes each position once.
#[derive(Default)]
pub(super) struct Sieve(HashSet<u64>);

impl Sieve {
    fn takes(&mut self, position: &Position) -> bool {
        is_quiet(position) && self.0.insert(position.hash_key())
    }

    pub(super) fn sift_people(&mut self, rated: &RatedGame) -> Vec<Sample> {
        let positions = rated.game.positions();
        let target = |ply| rated.score_at(ply).map(expected_by_lichess);
        let for_white = |ply: usize| target(ply).map(|target| seen_by_white(&positions[ply], target));
        let is_settled = |ply: usize| {
            let keeps_score =
                |later| for_white(later).zip(for_white(ply)).is_some_and(|(a, b)| (a - b).abs() < 0.05);
            let lead = |ply: usize| material::lead(&positions[ply], Color::White);
            let keeps_material = |later: usize| lead(later) == lead(ply);
            ply + 4 < positions.len()
                && (keeps_score(ply + 1) && keeps_score(ply + 2))
                && (keeps_material(ply + 3) || (keeps_material(ply + 2) && keeps_material(ply + 4)))
        };
        let sample = |(ply, &position): (usize, &Position)| {
            let is_mate_at_hand = matches!(rated.score_at(ply)?, Score::MateIn(-2..=2));
            (!is_mate_at_hand && self.takes(&position)).then_some(())?;
            Some(Sample {
                position,
                target: target(ply)?,
                weight: if is_settled(ply) { 1.0 } else { UNSETTLED_WEIGHT },
            })
        };
        positions.iter().enumerate().filter_map(sample).collect()
    }

    pub(super) fn sift_own(&mut self, own: &OwnGame, weight: f32) -> Vec<Sample> {
        let mut later = own.result.map(|result| match result {
            GameResult::Win(winner) => f32::from(winner == Color::White),
            GameResult::Draw => 0.5,
        });
        let mut samples = Vec::new();
        for (position, mv, score) in own.turns().into_iter().rev() {
            let searched = seen_by_white(&position, expected_score(score as f32));
            let for_white = later.map_or(searched, |later| LOOKAHEAD * later + (1.0 - LOOKAHEAD) * searched);
            later = Some(for_white);
            if position.captured(mv).is_none() && self.takes(&position) {
                samples.push(Sample { position, target: seen_by_white(&position, for_white), weight });
            }
        }
        samples
    }
}

/// Turns the side to move's share into White's, and back.
fn seen_by_white(position: &Position, share: f32) -> f32 {
    if position.turn() == Color::White { share } else { 1.0 - share }
}

/// Lichess's scores are about twice those of our terms until the game is decided. The network keeps
/// to the terms' scale, which the search's margins and the coach's thresholds are in.
fn expected_by_lichess(score: Score) -> f32 {
    match score {
        Score::MateIn(moves) => f32::from(moves > 0),
        Score::Centipawns(theirs) => {
            let tens_of_pawns = theirs as f32 / 1_000.0;
            expected_score(tens_of_pawns * (500.0 + 330.0 * tens_of_pawns.abs().powi(3)))
        }
    }
}
