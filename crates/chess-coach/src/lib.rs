//! What Tura teaches, with no window. It makes no API promise.

mod analyst;
mod board;
pub mod comment;
mod content;
mod course;
pub mod help;
pub mod lesson;
pub mod material;
pub mod motif;
pub mod opponent;
pub mod proof;
pub mod puzzle;
pub mod review;
pub mod thinking;
pub mod uci;

pub use analyst::{Analyst, Opinion};
pub use board::{Arrow, Board, Frame, Ply, Refusal};
pub use content::Text;
pub use course::{Course, after};

/// FNV-1a, for hashes that are stored: the standard library's may change.
pub fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
