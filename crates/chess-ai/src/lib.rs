//! A chess engine as a library: one blocking call that searches a game, at any of twelve levels.
//!
//! ```
//! use chess_ai::{Engine, Limits, Stop};
//! use chess_core::{Game, Position};
//!
//! let game = Game::from_position(Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w")?);
//! let report = Engine::new().search(&game, &Limits::new().depth(4), &Stop::new(), |_| {});
//! assert_eq!(game.position().san(report.best_move().unwrap()), "Ra8#");
//! assert_eq!(report.score().mate_in(), Some(1));
//! # Ok::<(), chess_core::FenError>(())
//! ```
//!
//! One thread, a node or depth limit and the same seed give the same result every time. Moves,
//! scores and node counts may change between releases.

#![deny(missing_docs, unreachable_pub, unnameable_types)]

mod engine;
// The trainers' items are public only with `internals`.
#[cfg_attr(not(feature = "internals"), allow(unreachable_pub))]
mod eval;
#[cfg_attr(not(feature = "internals"), allow(unreachable_pub))]
mod human;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod level;
mod limits;
mod report;
mod search;

pub use engine::Engine;
pub use human::move_chances;
pub use level::Level;
pub use limits::{Limits, Stop};
pub use report::{Line, Report, Score};
