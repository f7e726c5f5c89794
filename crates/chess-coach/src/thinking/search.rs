//! Minimax, with or without alpha-beta pruning, keeping a note of every step.

use std::sync::Arc;

use chess_core::{Color, Position};

use super::{NodeId, ROOT, Score, Tree, score::Scorer};

/// What the search did at a node.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    /// The steps at which it came and left, which at a leaf are the same.
    pub(super) entered: usize,
    pub(super) finished: usize,
    pub(super) score: Score,
    /// The score that the other side had elsewhere, if that made it skip some of the children.
    pub(super) cut_by: Option<Score>,
}

/// A finished search, which can be replayed.
pub struct Search {
    tree: Arc<Tree>,
    prunes: bool,
    /// By node; `None` in a branch that was cut.
    pub(super) visits: Vec<Option<Visit>>,
    /// The node of each step.
    pub(super) steps: Vec<NodeId>,
    positions_seen: usize,
    score: Score,
}

impl Search {
    pub(super) fn run(tree: Arc<Tree>, prunes: bool, scorer: &mut Scorer) -> Search {
        let (visits, start) = (vec![None; tree.nodes().len()], tree.position(ROOT));
        let mut search =
            Search { tree, prunes, visits, steps: Vec::new(), positions_seen: 0, score: Score(0) };
        search.score = search.minimax(scorer, ROOT, &start, 0, Color::ALL.map(Score::worst_for));
        search
    }

    /// `assured` is alpha and beta: the best that White, and Black, can already get.
    fn minimax(
        &mut self,
        scorer: &mut Scorer,
        node: NodeId,
        position: &Position,
        ply: usize,
        mut assured: [Score; 2],
    ) -> Score {
        self.positions_seen += 1;
        let entered = self.take_step(node);
        let children = self.tree.children(node);
        if children.is_empty() {
            let score = scorer.score(position, ply);
            self.visits[node] = Some(Visit { entered, finished: entered, score, cut_by: None });
            return score;
        }

        let (us, them) = (position.turn(), !position.turn());
        let (mut best, mut cut_by) = (Score::worst_for(us), None);
        for child in children.clone() {
            let mv = self.tree.last_move(child).expect("only the root has no move");
            let score = self.minimax(scorer, child, &position.play_unchecked(mv), ply + 1, assured);
            for kept in [&mut best, &mut assured[us.index()]] {
                if score.beats(*kept, us) {
                    *kept = score;
                }
            }
            let rival = assured[them.index()];
            if self.prunes && !best.beats(rival, them) && child + 1 < children.end {
                cut_by = Some(rival);
                break;
            }
        }
        let finished = self.take_step(node);
        self.visits[node] = Some(Visit { entered, finished, score: best, cut_by });
        best
    }

    fn take_step(&mut self, node: NodeId) -> usize {
        self.steps.push(node);
        self.steps.len() - 1
    }

    /// The whole tree, with the branches that were cut.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The score of the best move.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The nodes that it visited, the root included.
    pub fn positions_seen(&self) -> usize {
        self.positions_seen
    }
}
