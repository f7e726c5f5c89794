//! Searching forcing moves deeper.

use chess_core::{Move, Position};

use super::{
    Searcher, exchange,
    negamax::{Node, Query},
    table::Bound,
    value::{Value, is_mate},
};

const SINGULAR_DEPTH: i32 = 6;
/// A move this many centipawns better still than a singular one must be is extended twice.
const DOUBLE_MARGIN: Value = 18;
const MAX_DOUBLE_EXTENSIONS: u32 = 6;

impl Searcher<'_> {
    /// The plies to add for `mv`, or as an error the node's value if it proves to cut anyway.
    #[inline]
    pub(super) fn extension(&mut self, node: &Node, mv: Move, next: &Position) -> Result<i32, Value> {
        // Extensions could otherwise keep a line going for ever.
        if self.path.ply() as i32 >= 2 * self.iteration {
            return Ok(0);
        }
        let Query { depth, excluded, .. } = node.query;
        let trusted = node.entry.filter(|entry| {
            entry.mv == mv
                && entry.depth >= depth - 3
                && matches!(entry.bound, Bound::Lower | Bound::Exact)
                && !is_mate(entry.score)
        });
        match trusted {
            Some(entry) if depth >= SINGULAR_DEPTH && excluded.is_none() => {
                self.singular_extension(node, mv, entry.score)
            }
            _ => Ok(i32::from(
                next.is_check() && depth < SINGULAR_DEPTH && exchange::wins_at_least(node.position, mv, 0),
            )),
        }
    }

    /// Searches the node without its best move. If nothing else comes near, all hangs on that one.
    fn singular_extension(&mut self, node: &Node, mv: Move, score: Value) -> Result<i32, Value> {
        let Query { alpha, beta, depth, expects_cut, .. } = node.query;
        let threshold = score - depth * 5 / 4;
        let query = Query { excluded: Some(mv), ..Query::at_least(threshold, (depth - 1) / 2, expects_cut) };
        let others = self.negamax::<false>(node.position, query);

        if others < threshold {
            let may_double = beta - alpha == 1 && self.path.here().double_extensions < MAX_DOUBLE_EXTENSIONS;
            Ok(1 + i32::from(may_double && others < threshold - DOUBLE_MARGIN))
        } else if threshold >= beta && beta - alpha == 1 {
            // A second move also reaches beta.
            Err(threshold)
        } else if score >= beta || expects_cut {
            Ok(-2)
        } else {
            Ok(0)
        }
    }
}
