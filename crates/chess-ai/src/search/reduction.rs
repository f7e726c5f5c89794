//! Late move reductions: moves far down the order get a shallower first look.

use std::sync::LazyLock;

use chess_core::Position;

use super::{
    Searcher,
    negamax::{Candidate, Node},
    picker::is_quiet,
};

/// Reductions are added up in these fractions of a ply.
const PLY: i32 = 1024;
/// The history score that is worth one ply.
const HISTORY_PER_PLY: i32 = 6_500;

/// Logarithms in 32nds, so that the product of two is in fractions of a ply.
static LOGARITHMS: LazyLock<[i32; 64]> =
    LazyLock::new(|| std::array::from_fn(|n| ((n.max(1) as f64).ln() * 32.0).round() as i32));

#[inline]
fn lateness(depth: i32, number: i32) -> i32 {
    let logarithm = |n: i32| LOGARITHMS[n.clamp(0, 63) as usize];
    PLY * 4 / 5 + logarithm(depth) * logarithm(number) * 7 / 16
}

/// The usual reduction, in plies, of the quiet move in this place.
#[inline]
pub(super) fn for_lateness(depth: i32, number: i32) -> i32 {
    lateness(depth, number) / PLY
}

impl Searcher<'_> {
    /// The plies by which to reduce a move that leads to `next`.
    #[inline]
    pub(super) fn reduction<const PV: bool>(
        &mut self,
        node: &Node,
        candidate: &Candidate,
        next: &Position,
    ) -> i32 {
        let depth = node.query.depth;
        if depth < 2 || candidate.number <= 1 + i32::from(PV) || !self.may_prune() {
            return 0;
        }
        let base = lateness(depth, candidate.number);
        let is_killer = self.path.here().killers.contains(&Some(candidate.mv));
        let best_is_tactical = node.table_move.is_some_and(|mv| !is_quiet(node.position, mv));
        let is_often_refuted = self.path.ahead(1).cutoffs > 3;
        let adjustments = [
            (node.query.expects_cut, PLY * 3 / 2),
            (!node.is_improving, PLY * 5 / 8),
            (best_is_tactical && candidate.is_quiet, PLY * 3 / 4),
            (is_often_refuted, PLY * 3 / 4),
            (PV, -PLY / 2),
            (node.was_pv, -PLY * 3 / 4),
            (is_killer, -PLY * 3 / 4),
            (next.is_check(), -PLY),
        ];
        let adjustment: i32 = adjustments.iter().map(|&(applies, amount)| i32::from(applies) * amount).sum();
        let base = if candidate.is_quiet { base } else { base * 2 / 3 - PLY / 2 };
        (base + adjustment - candidate.history * PLY / HISTORY_PER_PLY).max(0) / PLY
    }
}
