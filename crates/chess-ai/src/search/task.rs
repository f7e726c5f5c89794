use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use chess_core::{Game, Move};

use super::{Handicap, Table, budget::Budget, handicap::Sight};
use crate::{Limits, Stop};

/// What all the threads of one search share.
pub(crate) struct Task<'a> {
    pub(super) game: &'a Game,
    pub(super) table: &'a Table,
    pub(super) budget: Budget,
    pub(super) sight: Sight,
    /// The first moves to consider.
    pub(super) candidates: Vec<Move>,
    pub(super) lines: usize,
    stop: &'a Stop,
    is_finished: AtomicBool,
    nodes: NodeCount,
}

/// On a cache line of its own, since every thread writes it and reads its neighbours.
#[repr(align(128))]
struct NodeCount(AtomicU64);

impl<'a> Task<'a> {
    pub(crate) fn new(
        game: &'a Game,
        limits: &Limits,
        stop: &'a Stop,
        table: &'a Table,
        handicap: Handicap,
        seed: Option<u64>,
        lines: usize,
    ) -> Task<'a> {
        let position = game.position();
        let sight = Sight::new(handicap, seed, position);
        let last_target = game.moves().last().map(|mv| mv.to());
        let mut candidates = position.legal_moves().to_vec();
        narrow(&mut candidates, |mv| limits.root_moves.contains(&mv));
        narrow(&mut candidates, |mv| !sight.overlooks(position, mv, 0, last_target));
        let (is_finished, nodes) = (AtomicBool::new(false), NodeCount(AtomicU64::new(0)));
        Task {
            game,
            table,
            budget: Budget::new(limits, handicap),
            sight,
            candidates,
            lines,
            stop,
            is_finished,
            nodes,
        }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.0.load(Relaxed)
    }

    /// A guard that ends the helper threads, even if the caller's progress callback panics.
    pub(crate) fn finish_on_drop(&self) -> impl Drop {
        struct Guard<'a>(&'a AtomicBool);
        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                self.0.store(true, Relaxed);
            }
        }
        Guard(&self.is_finished)
    }

    pub(super) fn add_nodes(&self, nodes: u64) -> u64 {
        self.nodes.0.fetch_add(nodes, Relaxed) + nodes
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.is_requested() || self.is_finished.load(Relaxed)
    }
}

/// Keeps the wanted moves, unless that would leave none.
fn narrow(moves: &mut Vec<Move>, wanted: impl Fn(Move) -> bool) {
    if moves.iter().any(|&mv| wanted(mv)) {
        moves.retain(|&mv| wanted(mv));
    }
}
