//! How long a person would take over a move.

use std::time::Duration;

use chess_core::{Game, Move};

/// In seconds. A quicker reply would move together with the player's own piece, and be missed.
const SHORTEST: f32 = 0.35;
/// The seconds of an ordinary move with no clock, and of the longest.
const UNTIMED: (f32, f32) = (1.1, 3.5);
/// The same on a long clock. People take far more, but nobody enjoys waiting for a program.
const SLOWEST: (f32, f32) = (4.0, 12.0);
/// An ordinary move takes the time left over this many moves, and half the increment.
const MOVES_AHEAD: f32 = 50.0;
/// No move takes more than this share of the clock, less the reserve.
const GREATEST_SHARE: f32 = 0.08;
/// Seconds that are never spent on pauses: enough for two hundred moves played at once.
const RESERVE: f32 = 10.0;
/// Until this move, a move with at least this chance is known by heart.
const BOOK: (u32, f32) = (6, 0.1);

/// The mover's own clock.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub left: Duration,
    pub increment: Duration,
}

/// The time from the opponent's move to `mv`, which a person of this rating is about to play in
/// `game`. It includes the time taken to choose. `seed` is the game's, and varies the pace.
pub fn thinking_time(game: &Game, mv: Move, rating: u16, clock: Option<Clock>, seed: u64) -> Duration {
    let (ordinary, longest) = clock.map_or(UNTIMED, |clock| {
        let (left, increment) = (clock.left.as_secs_f32(), clock.increment.as_secs_f32());
        let spare = (left - RESERVE).max(0.0);
        ((left / MOVES_AHEAD + increment / 2.0).min(SLOWEST.0), (spare * GREATEST_SHARE).min(SLOWEST.1))
    });
    let mut rng = fastrand::Rng::with_seed(seed ^ game.position().hash_key());
    // Mostly a little under the usual, and now and then a long think.
    let mood = 0.6 + 0.5 * rng.f32() + rng.f32().powi(6);
    let seconds = SHORTEST + (ordinary - SHORTEST).max(0.0) * difficulty(game, mv, rating) * mood;
    Duration::from_secs_f32(seconds.min(longest))
}

/// 0 for a move that needs no thought, and about 1 for an ordinary one.
fn difficulty(game: &Game, mv: Move, rating: u16) -> f32 {
    let chances = chess_ai::move_chances(game, rating);
    let chance = chances.iter().find(|&&(other, _)| other == mv).map_or(0.0, |&(_, chance)| chance);
    // The entropy: 0 with one move in question, and about 1.5 in an ordinary position.
    let doubt: f32 = chances.iter().map(|&(_, chance)| -chance * chance.ln()).sum();
    let position = game.position();
    let is_opening = position.move_number() <= BOOK.0 && position.occupied().len() >= 28;
    let haste = if is_opening && chance >= BOOK.1 {
        0.15
    } else if is_recapture(game, mv) {
        0.3
    } else if is_opening || position.occupied().len() <= 8 {
        0.5
    } else {
        1.0
    };
    haste * doubt / 1.3
}

fn is_recapture(game: &Game, mv: Move) -> bool {
    let last = game.moves().iter().zip(game.positions()).next_back();
    last.is_some_and(|(&last, before)| last.to() == mv.to() && before.captured(last).is_some())
}
