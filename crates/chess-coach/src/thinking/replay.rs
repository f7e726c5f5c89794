//! What a search knew at each of its steps.

use super::{NodeId, ROOT, Score, Search, search::Visit};

/// A step of a search, and the node that is looked at. The default is the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    /// From zero.
    pub step: usize,
    /// The step's own node, or one that the step cut off.
    pub node: NodeId,
}

/// What happens at a cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The search comes to a node that has children.
    Enter,
    /// It scores a node that has none.
    Leaf(Score),
    /// It has seen every child, and gives the node the score of the best.
    BackUp {
        /// That child.
        best: NodeId,
        /// Its score.
        score: Score,
    },
    /// It leaves the rest of the children unseen.
    Cut {
        /// The best among those that it saw.
        score: Score,
        /// What the other side can get by avoiding this node.
        rival: Score,
        /// How many it leaves.
        skipped: usize,
    },
    /// It never comes to this node.
    Skipped,
}

/// What is known of a node at some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeState {
    /// Not reached yet.
    Waiting,
    /// Reached, with no child scored yet.
    Open,
    /// Some children are unseen, so the side to move there gets this score or a better one.
    Bounded(Score),
    /// Its score is known.
    Scored(Score),
    /// In a branch that was cut off.
    Cut,
}

impl Search {
    /// The step at which the best move is chosen.
    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    /// The cursor at this step, or at the last.
    pub fn at_step(&self, step: usize) -> Cursor {
        let step = step.min(self.last_step());
        Cursor { step, node: self.steps[step] }
    }

    /// The cursor at the step that settles a node, by scoring it or by cutting it off.
    pub fn at_node(&self, node: NodeId) -> Cursor {
        let nearest_visit = self.tree().path(node).into_iter().rev().find_map(|node| self.visits[node]);
        Cursor { step: nearest_visit.map_or(0, |visit| visit.finished), node }
    }

    /// The cursor where the next first move after this step is tried, or at the end.
    pub fn next_first_move(&self, step: usize) -> Cursor {
        let mut entries = self.tree().children(ROOT).filter_map(|node| Some(self.visits[node]?.entered));
        self.at_step(entries.find(|&entered| entered > step).unwrap_or(usize::MAX))
    }

    /// What happens at a cursor.
    pub fn event(&self, Cursor { step, node }: Cursor) -> Event {
        let Some(Visit { finished, score, cut_by, .. }) = self.visits[node] else { return Event::Skipped };
        match (self.best_child(node, step), cut_by) {
            _ if step < finished => Event::Enter,
            (None, _) => Event::Leaf(score),
            (Some((best, score)), None) => Event::BackUp { best, score },
            (Some(_), Some(rival)) => {
                let skipped =
                    self.tree().children(node).filter(|&child| self.visits[child].is_none()).count();
                Event::Cut { score, rival, skipped }
            }
        }
    }

    /// What is known of a node once this step is taken.
    pub fn state(&self, node: NodeId, step: usize) -> NodeState {
        match self.visits[node] {
            None if self.at_node(node).step <= step => NodeState::Cut,
            None => NodeState::Waiting,
            Some(visit) if step < visit.entered => NodeState::Waiting,
            Some(visit) if step >= visit.finished && visit.cut_by.is_none() => NodeState::Scored(visit.score),
            Some(_) => {
                self.best_child(node, step).map_or(NodeState::Open, |(_, best)| NodeState::Bounded(best))
            }
        }
    }

    /// The best of a node's children that are finished by this step; of equals, the first.
    pub fn best_child(&self, node: NodeId, step: usize) -> Option<(NodeId, Score)> {
        let side = self.tree().turn(node);
        self.finished_children(node, step)
            .reduce(|best, other| if other.1.beats(best.1, side) { other } else { best })
    }

    /// The line to draw: from the root to the cursor's node, and on down to a leaf by the children
    /// that decided it or that come next.
    pub fn spine(&self, Cursor { step, mut node }: Cursor) -> Vec<NodeId> {
        // A cut always follows the best child, so the first of the cut ones is drawn beside it.
        while let Some(first) = self.tree().children(node).next() {
            node = self.best_child(node, step).map_or(first, |(best, _)| best);
        }
        self.tree().path(node)
    }

    fn finished_children(&self, node: NodeId, step: usize) -> impl Iterator<Item = (NodeId, Score)> {
        self.tree().children(node).filter_map(move |child| {
            self.visits[child].filter(|visit| visit.finished <= step).map(|visit| (child, visit.score))
        })
    }
}
