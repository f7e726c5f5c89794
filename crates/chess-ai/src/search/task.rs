use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use chess_core::{Game, Move};

use super::{Plan, Table, budget::Budget, value::Value};
use crate::{Limits, Stop};

/// What all the threads of one search share.
pub(crate) struct Task<'a> {
    pub(super) game: &'a Game,
    pub(super) table: &'a Table,
    pub(super) budget: Budget,
    /// The first moves to consider, each with its dislike.
    pub(super) candidates: Vec<(Move, Value)>,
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
        plan: Plan,
        lines: usize,
    ) -> Task<'a> {
        let (is_finished, nodes) = (AtomicBool::new(false), NodeCount(AtomicU64::new(0)));
        Task {
            game,
            table,
            budget: Budget::new(limits, &plan),
            candidates: plan.moves,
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
