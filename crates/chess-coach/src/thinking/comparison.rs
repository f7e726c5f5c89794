//! One position searched in four ways, to compare.

use std::sync::Arc;

use chess_core::Position;

use super::{Search, Tree, score::Scorer};

/// The trees are kept whole, so this bounds memory and time. A busy middlegame has half as many.
const MOST_LEAVES: u64 = 200_000;

/// The two ways to save work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switches {
    /// Alpha-beta pruning.
    pub pruning: bool,
    /// Promising moves are tried first.
    pub ordering: bool,
}

impl Switches {
    /// From plain minimax to both savings.
    pub const ALL: [Switches; 4] = [
        Switches { pruning: false, ordering: false },
        Switches { pruning: false, ordering: true },
        Switches { pruning: true, ordering: false },
        Switches { pruning: true, ordering: true },
    ];
}

/// A search for each setting of the [`Switches`].
pub struct Comparison {
    depth: usize,
    searches: [Search; 4],
}

impl Comparison {
    /// Searches three half-moves deep if that is asked for and the tree is not too large, or else two.
    pub fn new(position: &Position, depth: usize) -> Comparison {
        let depth = if depth > 2 && position.perft(3) <= MOST_LEAVES { 3 } else { 2 };
        let trees = [false, true].map(|is_ordered| Arc::new(Tree::grow(position, depth, is_ordered)));
        let mut scorer = Scorer::default();
        let searches = Switches::ALL.map(|Switches { pruning, ordering }| {
            Search::run(Arc::clone(&trees[usize::from(ordering)]), pruning, &mut scorer)
        });
        Comparison { depth, searches }
    }

    /// The half-moves that were searched.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The search with these switches.
    pub fn search(&self, Switches { pruning, ordering }: Switches) -> &Search {
        &self.searches[2 * usize::from(pruning) + usize::from(ordering)]
    }
}
