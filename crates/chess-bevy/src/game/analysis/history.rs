//! The earlier and later states of the record, for undo and redo.

use std::collections::VecDeque;

use chess_core::{NodeId, Record};

use super::Subject;

/// Beyond about this much memory the oldest states are dropped. A game of ordinary size has thousands.
const MOST_BYTES: usize = 48 << 20;
const BYTES_A_MOVE: usize = 64;

pub(super) struct State {
    pub subject: Subject,
    pub record: Record,
    pub node: NodeId,
}

#[derive(Default)]
pub(super) struct History {
    /// With the size of each.
    earlier: VecDeque<(State, usize)>,
    later: Vec<State>,
    /// The node whose comment is being typed. All its keys together are one edit.
    pub typing: Option<NodeId>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Keeps the state from before an edit.
    pub fn record(&mut self, before: State) {
        self.later.clear();
        self.push(before);
    }

    /// Takes the present state, and returns the one to go to.
    pub fn undo(&mut self, present: State) -> Option<State> {
        let (state, _) = self.earlier.pop_back()?;
        self.later.push(present);
        Some(state)
    }

    pub fn redo(&mut self, present: State) -> Option<State> {
        let state = self.later.pop()?;
        self.push(present);
        Some(state)
    }

    fn push(&mut self, state: State) {
        let size = size_of_tree(&state.record);
        let mut total = size + self.earlier.iter().map(|(_, size)| size).sum::<usize>();
        while total > MOST_BYTES
            && let Some((_, dropped)) = self.earlier.pop_front()
        {
            total -= dropped;
        }
        self.earlier.push_back((state, size));
    }
}

fn size_of_tree(record: &Record) -> usize {
    let (mut pending, mut size) = (vec![record.root()], size_of::<Record>());
    while let Some(node) = pending.pop() {
        size += BYTES_A_MOVE + node.comment().len() + node.comment_before().len();
        pending.extend(node.children());
    }
    size
}
