//! The model of how people play: a small network that gives each legal move its chance.

mod calculation;
pub(crate) mod features;
mod nats;
pub(crate) mod network;
pub(crate) mod style;
mod survey;
mod tactics;

use std::{cmp::Reverse, ops::RangeInclusive};

use chess_core::{Game, Move};

use features::Look;
use nats::{NAT, Nats};
use network::Network;

/// Beyond these there are too few games to learn from.
const RATINGS: RangeInclusive<u16> = 800..=2500;

/// Every legal move with the chance that a person of this Lichess rapid rating plays it, likeliest
/// first. The chances add up to 1; at mate or stalemate there are none.
///
/// The model knows players from 800 to 2500, and takes any other rating as the nearest of those.
/// It uses the game's last few moves, if there are any. A call takes a millisecond or two.
/// The chances may change between releases.
///
/// ```
/// use chess_core::Game;
///
/// let game = Game::new();
/// let (likeliest, chance) = chess_ai::move_chances(&game, 1200)[0];
/// assert_eq!(game.position().san(likeliest), "e4");
/// assert!(chance > 0.5);
/// ```
pub fn move_chances(game: &Game, rating: u16) -> Vec<(Move, f32)> {
    let rating = rating.clamp(*RATINGS.start(), *RATINGS.end());
    let appeals = appeals(game, rating, Look::Careful);
    let weight = |appeal: Nats| (f64::from(appeal) / f64::from(NAT)).exp();
    let total: f64 = appeals.iter().map(|&(_, appeal)| weight(appeal)).sum();
    let mut chances: Vec<_> = appeals.into_iter().map(|(mv, appeal)| (mv, weight(appeal) / total)).collect();
    calculation::adjust(game, rating, &mut chances);
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    chances.into_iter().map(|(mv, chance)| (mv, chance as f32)).collect()
}

/// Every legal move with the logarithm of its chance over the likeliest one's, likeliest first.
fn appeals(game: &Game, rating: u16, look: Look) -> Vec<(Move, Nats)> {
    /// People do play anything now and then, if only by a slip of the mouse.
    const LEAST: Nats = -14 * NAT;
    let mut words = Vec::new();
    let moves = features::describe(game.positions(), game.moves(), rating, look, &mut words);
    let appeals = Network::built_in().appeals(&words);
    let best = appeals.iter().copied().max().unwrap_or(0);
    let mut ranked: Vec<_> =
        moves.into_iter().zip(appeals.iter().map(|appeal| (appeal - best).max(LEAST))).collect();
    ranked.sort_by_key(|&(_, appeal)| Reverse(appeal));
    ranked
}
