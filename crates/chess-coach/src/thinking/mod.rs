//! How a chess program chooses a move, in a form that can be shown step by step.
//!
//! The searches here are the textbook ones, and only the evaluation is the real engine's.

mod comparison;
mod horizon;
mod parts;
mod replay;
mod score;
mod search;
#[cfg(test)]
mod tests;
mod tree;

use chess_core::Position;

pub use comparison::{Comparison, Switches};
pub use horizon::{Horizon, Line};
pub use parts::{Breakdown, Part};
pub use replay::{Cursor, Event, NodeState};
pub use score::Score;
pub use search::Search;
pub use tree::{NodeId, ROOT, Tree};

/// A position with so few moves that its whole tree fits a screen: all but a few pawns are locked in.
pub fn small_example() -> Position {
    example("kb6/p1p5/P1P1p3/8/2PPp3/5p1p/5P1P/6BK w")
}

/// A middlegame in which the parts of the evaluation pull both ways.
pub fn unbalanced_example() -> Position {
    example("r1b2rk1/pp3p1p/2n2p2/q2p4/1b6/2NB1N2/PPPQ1PPP/R4RK1 w")
}

fn example(fen: &str) -> Position {
    Position::from_fen(fen).expect("an example is a valid position")
}
