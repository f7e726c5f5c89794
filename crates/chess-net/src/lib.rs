//! A game between two computers, with no server, and [fetching games](fetch) from chess sites. It makes
//! no API promise.
//!
//! The game is a log of events. The host puts them in order and keeps the clocks, and each side
//! checks every one. `docs/network.md` describes the protocol.

mod code;
mod contest;
pub mod discovery;
mod fault;
pub mod fetch;
mod name;
mod peer;
#[cfg(test)]
mod tests;
mod wire;

use std::sync::Arc;

pub use code::Code;
pub use contest::{Action, Contest, Offer, Role, Terms};
pub use fault::Fault;
pub use name::plain_name;
pub use peer::{News, Peer, Saved, Status};

pub const VERSION: u16 = 1;
pub const PORT: u16 = 47_474;

/// Called from other threads when there is something to poll for.
pub type Wake = Arc<dyn Fn() + Send + Sync>;
