//! Negamax alpha-beta. `root` deepens, `negamax` lists the steps taken at each node, and the
//! other files hold one technique each.

mod budget;
mod correction;
pub(crate) mod exchange;
mod extension;
mod history;
mod negamax;
mod path;
mod picker;
mod plan;
mod pruning;
mod quiescence;
mod reduction;
mod root;
mod table;
mod task;
mod urgency;
pub(crate) mod value;

pub(crate) use plan::{Dice, Plan, is_opening};
pub(crate) use table::Table;
pub(crate) use task::Task;

use crate::eval::Judge;
use correction::Corrections;
use history::History;
use path::Path;
use pruning::Margins;

/// What one thread learns, and keeps from search to search.
pub(crate) struct Memory {
    pub(crate) judge: Judge,
    history: History,
    corrections: Corrections,
}

impl Memory {
    pub(crate) fn new(judge: Judge) -> Memory {
        Memory { judge, history: History::new(), corrections: Corrections::new() }
    }

    pub(crate) fn clear(&mut self) {
        (self.history, self.corrections) = (History::new(), Corrections::new());
    }
}

/// One thread's search of one position.
pub(crate) struct Searcher<'a> {
    task: &'a Task<'a>,
    memory: &'a mut Memory,
    margins: &'static Margins,
    /// The main thread watches the limits and reports. The others only fill the table.
    is_main: bool,
    path: Path,
    nodes: u64,
    /// The part of `nodes` already added to the task's total.
    counted_nodes: u64,
    next_check: u64,
    iteration: i32,
    deepest_ply: usize,
    /// Once set, every score on the way back to the root is meaningless.
    is_stopped: bool,
}

impl<'a> Searcher<'a> {
    pub(crate) fn new(task: &'a Task<'a>, memory: &'a mut Memory, is_main: bool) -> Searcher<'a> {
        Searcher {
            task,
            margins: Margins::of(&memory.judge),
            memory,
            is_main,
            path: Path::new(task.game),
            nodes: 0,
            counted_nodes: 0,
            next_check: 0,
            iteration: 0,
            deepest_ply: 0,
            is_stopped: false,
        }
    }

    #[inline]
    fn may_prune(&self) -> bool {
        self.iteration > self.task.budget.exhaustive_depth
    }

    /// Whether it looks out for quiet checks and threats. The levels were calibrated without, and miss
    /// some as people do.
    #[inline]
    fn is_alert(&self) -> bool {
        matches!(self.memory.judge, Judge::Network(_))
    }

    /// Counts a node, and tells whether the search must end instead.
    #[inline]
    fn must_stop(&mut self) -> bool {
        if self.nodes >= self.next_check && self.check_limits() {
            return true;
        }
        self.nodes += 1;
        self.deepest_ply = self.deepest_ply.max(self.path.ply());
        false
    }

    #[cold]
    fn check_limits(&mut self) -> bool {
        /// About a third of a millisecond.
        const NODES_BETWEEN_CHECKS: u64 = 512;
        let total = self.publish_nodes();
        let budget = &self.task.budget;
        // The first iteration is quick, and without it the move would be arbitrary.
        let has_a_move = self.iteration > 1 || self.nodes >= NODES_BETWEEN_CHECKS * 8;
        let is_spent = self.is_main && (total >= budget.nodes || (has_a_move && budget.is_out_of_time()));
        self.is_stopped |= is_spent || (has_a_move && self.task.is_stopped());
        if !self.is_stopped {
            self.next_check = self.nodes + budget.nodes.saturating_sub(total).clamp(1, NODES_BETWEEN_CHECKS);
        }
        self.is_stopped
    }

    /// Adds this thread's new nodes to the total of all threads, and returns it.
    fn publish_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.counted_nodes, self.nodes);
        self.task.add_nodes(new)
    }
}
