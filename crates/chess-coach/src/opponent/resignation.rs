//! When an opponent gives up.

use std::time::Duration;

use chess_ai::Level;
use chess_core::{Game, Position};

use crate::{Analyst, material};

/// Weaker opponents play on, since their players need to learn to give mate.
const FIRST_LEVEL: u8 = 5;
/// From this level on, opponents trust the player's technique sooner.
const FIRST_STRONG_LEVEL: u8 = 8;
/// The pawns behind, the score, and the turns in a row that make a game hopeless.
const HOPELESS: (i32, i32, usize) = (8, -900, 5);
const HOPELESS_TO_THE_STRONG: (i32, i32, usize) = (4, -650, 3);
/// With less on the clock, the player may yet lose on time.
const TIME_TO_WIN: Duration = Duration::from_secs(30);
/// A mate this near is the player's to give.
const NEAR_MATE: i32 = 3;
const NODES: u64 = 4_000;

/// Whether the side to move, an opponent of this rating, resigns rather than moves. `player_time`
/// is what the other side has left, if there is a clock.
pub fn resigns(game: &Game, rating: u16, player_time: Option<Duration>) -> bool {
    let is_at_least = |number| Level::new(number).is_some_and(|level| rating >= level.estimated_rating());
    if !is_at_least(FIRST_LEVEL) || game.outcome().is_some() || player_time.is_some_and(|it| it < TIME_TO_WIN)
    {
        return false;
    }
    let (pawns, score, turns) =
        if is_at_least(FIRST_STRONG_LEVEL) { HOPELESS_TO_THE_STRONG } else { HOPELESS };
    // A game set up as lost is one that the player wants to play out.
    if deficit(&game.positions()[0], game.position()) >= pawns {
        return false;
    }
    let recent = game.positions().iter().rev().step_by(2).take(turns);
    if recent.filter(|then| deficit(then, game.position()) >= pawns).count() < turns {
        return false;
    }
    let (mut analyst, mut game) = (Analyst::default(), game.clone());
    (0..turns).all(|turn| {
        let opinion = analyst.opinion(&game, NODES);
        let is_mate_near = turn == 0 && opinion.mate_in().is_some_and(|moves| moves.abs() <= NEAR_MATE);
        game.undo();
        game.undo();
        opinion.score <= score && !is_mate_near
    })
}

/// How many pawns' worth the side that is to move `now` was behind `then`.
fn deficit(then: &Position, now: &Position) -> i32 {
    -material::lead(then, now.turn())
}
