//! How a review is to be made.

use std::thread;

use chess_core::{Color, Record};

use super::{ExternalEngine, NODES, SearchCache};

/// For a player of whom nothing is known.
pub const DEFAULT_RATING: u16 = 1_200;

#[derive(Clone, Copy, Debug)]
pub struct Options<'a> {
    /// For each position, in the first pass.
    pub nodes: u64,
    /// White's and Black's. Where there is none, the game's Elo tag counts, or else [`DEFAULT_RATING`].
    pub ratings: [Option<u16>; 2],
    /// The result is the same with any number.
    pub threads: usize,
    pub cache: Option<&'a SearchCache>,
    /// Searches in place of Tura's own engine.
    pub external: Option<&'a ExternalEngine>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        let threads = thread::available_parallelism().map_or(1, usize::from);
        Options { nodes: NODES, ratings: [None; 2], threads, cache: None, external: None }
    }
}

impl Options<'_> {
    pub(super) fn ratings_in(&self, record: &Record) -> [u16; 2] {
        Color::ALL.map(|side| {
            let tag = record.tag(if side == Color::White { "WhiteElo" } else { "BlackElo" });
            let tagged = tag.and_then(|text| text.trim().parse().ok()).filter(|&rating| rating > 0);
            self.ratings[side.index()].or(tagged).unwrap_or(DEFAULT_RATING)
        })
    }
}
