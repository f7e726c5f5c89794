//! A puzzle's rating, as a weighted sum of clues. `chess-lab puzzles fit` makes the weights from
//! puzzles that Lichess's players have rated.

mod clues;

use std::sync::LazyLock;

use chess_core::{Move, Position};
pub use clues::clues;

/// The ends of Lichess's scale.
const LOWEST: f32 = 400.0;
const HIGHEST: f32 = 3_000.0;

static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let read = |line: &str| line.parse().expect("the tests have read the weights");
    include_str!("weights.txt").lines().map(read).collect()
});

/// `moves` are legal, and begin with the opponent's.
pub(super) fn estimate(position: &Position, moves: &[Move]) -> u16 {
    if moves.is_empty() { 0 } else { weigh(&WEIGHTS, &clues(position, moves)) }
}

/// `weights` begin with the constant.
pub fn weigh(weights: &[f32], clues: &[f32]) -> u16 {
    assert_eq!(weights.len(), clues.len() + 1, "run `chess-lab puzzles fit`");
    let sum: f32 = weights[1..].iter().zip(clues).map(|(weight, clue)| weight * clue).sum();
    (weights[0] + sum).clamp(LOWEST, HIGHEST).round() as u16
}
