//! What Tura keeps on disk, with no window. It makes no API promise.
//!
//! Nothing here replaces a file unless it still holds what was last read or written, and nothing
//! that cannot be read is overwritten. Every call blocks, so the game makes them on other threads.

mod bounded;
pub mod collections;
mod folder;
pub mod game_setup;
pub mod games;
mod log;
mod merge;
pub mod profiles;
mod replace;
pub mod results;
mod unreadable;
mod user_files;
mod versioned;

pub use bounded::Bounded;
pub use folder::{DataFolder, file_name, fresh_name};
pub use merge::merged;
pub use replace::{replacement_for, write_atomically, write_bytes_atomically};
pub use unreadable::{Unreadable, concerns_whole_input};
pub use user_files::{Objection, SeenFile, UserFiles};
pub use versioned::Versioned;

/// FNV-1a, for hashes that are stored: the standard library's may change.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    use std::hash::Hasher;
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}
