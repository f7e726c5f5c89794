//! What Tura teaches, with no window. It makes no API promise.

mod analyst;
mod board;
pub mod comment;
mod content;
mod facts;
pub mod help;
pub mod lesson;
pub mod material;
pub mod motif;
pub mod opening;
pub mod opponent;
mod played_line;
pub mod proof;
pub mod puzzle;
pub mod repertoire;
pub mod repetition;
pub mod review;
pub mod thinking;
pub mod uci;
pub mod weak_spots;

pub use analyst::{Analyst, Opinion};
pub use board::{Arrow, Board, Frame, Ply, Refusal};
pub use content::Text;
pub use played_line::{PlayedLine, after};

/// FNV-1a, for hashes that are stored: the standard library's may change.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    use std::hash::Hasher;
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}
