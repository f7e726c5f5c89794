//! Giving up on nodes and moves that are very unlikely to matter. Margins are in centipawns.

use chess_core::{Move, Position};

use super::{
    Searcher, exchange,
    negamax::{Candidate, Node, Query},
    picker::Picker,
    reduction,
    table::{Bound, Entry},
    value::{Value, is_mate},
};
use crate::eval::Judge;

/// How far the evaluation is distrusted. The truer one is given less room.
pub(super) struct Margins {
    reverse_futility_per_ply: Value,
    razor_per_ply: Value,
    /// Each lead of this much over beta shortens the null move's search by another ply.
    null_move_lead_per_ply: Value,
    probcut: Value,
    futility_base: Value,
    futility_per_ply: Value,
}

impl Margins {
    pub(super) fn of(judge: &Judge) -> &'static Margins {
        match judge {
            Judge::Terms(_) => &Margins {
                reverse_futility_per_ply: 68,
                razor_per_ply: 260,
                null_move_lead_per_ply: 170,
                probcut: 180,
                futility_base: 110,
                futility_per_ply: 85,
            },
            Judge::Network(_) => &Margins {
                reverse_futility_per_ply: 48,
                razor_per_ply: 180,
                null_move_lead_per_ply: 120,
                probcut: 125,
                futility_base: 70,
                futility_per_ply: 60,
            },
        }
    }
}

/// Once a side is this far ahead, the search is for mate, of which material says little.
const DECISIVE: Value = 1_500;

/// From this depth, no lead is trusted while mate is threatened. That finds quiet sacrifices.
const THREAT_DEPTH: i32 = 4;

const REVERSE_FUTILITY_DEPTH: i32 = 8;

const RAZOR_DEPTH: i32 = 3;

const NULL_MOVE_DEPTH: i32 = 3;
/// From this depth, a side with few pieces must confirm a null move's verdict with real moves.
const VERIFY_DEPTH: i32 = 9;

const PROBCUT_DEPTH: i32 = 5;
const PROBCUT_REDUCTION: i32 = 4;

const FUTILITY_DEPTH: i32 = 8;

const HISTORY_DEPTH: i32 = 4;
const HISTORY_PER_PLY: i32 = -2_200;

/// What a capture may lose for each ply left, and a quiet move for each ply squared.
const TACTICAL_LOSS_PER_PLY: Value = -90;
const QUIET_LOSS_PER_PLY_SQUARED: Value = -22;

impl Searcher<'_> {
    /// A value for a node off the principal variation that need not be searched.
    #[inline]
    pub(super) fn prune_node(&mut self, node: &Node) -> Option<Value> {
        let Query { beta, depth, excluded, .. } = node.query;
        let is_being_tested = excluded.is_some() || self.path.here().is_verifying;
        let eval = node.eval.filter(|_| !is_being_tested && !is_mate(beta))?;
        let searched = node.entry.filter(|entry| entry.settles(eval) && !is_mate(entry.score));
        let estimate = searched.map_or(eval, |entry| entry.score);
        if depth >= THREAT_DEPTH && estimate >= beta && self.is_alert() && faces_mate_in_one(node.position) {
            return None;
        }
        reverse_futility(node, estimate, self.margins)
            .or_else(|| self.razor(node, estimate))
            .or_else(|| self.null_move(node, estimate))
            .or_else(|| self.probcut(node, eval))
    }

    /// Far below alpha near the leaves, only a capture can help.
    fn razor(&mut self, node: &Node, estimate: Value) -> Option<Value> {
        let Query { alpha, beta, depth, .. } = node.query;
        if depth > RAZOR_DEPTH || estimate + self.margins.razor_per_ply * depth >= alpha || alpha > DECISIVE {
            return None;
        }
        Some(self.quiesce::<false>(node.position, alpha, beta)).filter(|&value| value <= alpha)
    }

    /// If passing still holds beta, a real move will. Not with pawns alone, where having to move
    /// often loses.
    fn null_move(&mut self, node: &Node, estimate: Value) -> Option<Value> {
        let Query { beta, depth, expects_cut, .. } = node.query;
        let frame = self.path.here();
        let may_pass = frame.arrival.is_some();
        let fears_zugzwang = depth >= VERIFY_DEPTH && frame.signature.officers(node.position.turn()) <= 2;
        if depth < NULL_MOVE_DEPTH
            || estimate < beta
            || !may_pass
            || !frame.signature.has_officers(node.position.turn())
        {
            return None;
        }
        // Mating a bare king depends on its having to move, and on not stalemating it.
        if node.position.occupied_by(!node.position.turn()).len() == 1 {
            return None;
        }
        let reduction = 4 + depth / 3 + ((estimate - beta) / self.margins.null_move_lead_per_ply).min(3);
        let query = Query::at_least(beta, depth - reduction, !expects_cut);
        let value = self.search_child::<false>(node.position, Move::NULL, &node.position.pass()?, query);
        let holds = value >= beta && (!fears_zugzwang || self.holds_without_passing(node, depth - reduction));
        holds.then(|| if is_mate(value) { beta } else { value })
    }

    fn holds_without_passing(&mut self, node: &Node, depth: i32) -> bool {
        self.path.ahead(0).is_verifying = true;
        let value = self.negamax::<false>(node.position, Query::at_least(node.query.beta, depth, false));
        self.path.ahead(0).is_verifying = false;
        value >= node.query.beta
    }

    /// A capture that beats beta by a wide margin in a shallow search will beat it in a deep one.
    fn probcut(&mut self, node: &Node, eval: Value) -> Option<Value> {
        let Node { position, query, .. } = *node;
        let (target, depth) = (query.beta + self.margins.probcut, query.depth - PROBCUT_REDUCTION);
        let is_known_lower = node.entry.is_some_and(|entry| entry.depth > depth && entry.score < target);
        if query.depth < PROBCUT_DEPTH || is_known_lower || is_mate(target) {
            return None;
        }
        let mut picker = Picker::new(node.table_move, [None; 2]);
        picker.skip_quiet();
        while let Some(mv) =
            picker.next(position, &self.memory.history, &[None; 3]).filter(|_| !picker.is_past_winning())
        {
            if !exchange::wins_at_least(position, mv, target - eval) {
                continue;
            }
            let next = position.play_unchecked(mv);
            let mut value_at = |depth| {
                self.search_child::<false>(
                    position,
                    mv,
                    &next,
                    Query::at_least(target, depth, !query.expects_cut),
                )
            };
            let value = if value_at(0) >= target { value_at(depth) } else { continue };
            if value >= target && !self.is_stopped {
                let entry = Entry {
                    mv,
                    score: value,
                    eval: node.raw_eval,
                    depth: depth + 1,
                    bound: Bound::Lower,
                    was_pv: node.was_pv,
                };
                self.task.table.store(position.hash_key(), self.path.ply(), entry);
                return Some(value);
            }
        }
        None
    }

    /// Whether a move is not worth searching. It may also call off the remaining quiet moves.
    #[inline]
    pub(super) fn skips_move(
        &self,
        node: &Node,
        candidate: &Candidate,
        alpha: Value,
        picker: &mut Picker,
    ) -> bool {
        let Node { position, query: Query { depth, .. }, .. } = *node;
        if !self.may_prune() || !self.path.here().signature.has_officers(position.turn()) {
            return false;
        }
        // Late move pruning: a good quiet move would have come by now.
        if candidate.number >= (3 + depth * depth) / (2 - i32::from(node.is_improving)) {
            picker.skip_quiet();
        }
        if !candidate.is_quiet {
            let allowed_loss = TACTICAL_LOSS_PER_PLY * depth - candidate.history / 64;
            return picker.is_past_winning()
                && !exchange::wins_at_least(position, candidate.mv, allowed_loss);
        }

        let likely_depth =
            (depth - reduction::for_lateness(depth, candidate.number) + candidate.history / 6_000).max(0);
        let has_bad_history = depth <= HISTORY_DEPTH && candidate.history < HISTORY_PER_PLY * depth;
        let is_futile = likely_depth <= FUTILITY_DEPTH
            && node.eval.is_some_and(|eval| {
                eval + self.margins.futility_base + self.margins.futility_per_ply * likely_depth <= alpha
            });
        ((has_bad_history || is_futile) && !gives_direct_check(position, candidate.mv))
            || !exchange::wins_at_least(
                position,
                candidate.mv,
                QUIET_LOSS_PER_PLY_SQUARED * likely_depth * likely_depth,
            )
    }
}

/// So far above beta that the plies left are unlikely to bring it down.
#[inline]
fn reverse_futility(node: &Node, estimate: Value, margins: &Margins) -> Option<Value> {
    let Query { beta, depth, .. } = node.query;
    let margin = (margins.reverse_futility_per_ply * (depth - i32::from(node.is_improving))).max(20);
    (depth <= REVERSE_FUTILITY_DEPTH && !node.was_pv && beta > -DECISIVE && estimate - margin >= beta)
        .then_some((estimate + beta) / 2)
}

#[inline]
fn gives_direct_check(position: &Position, mv: Move) -> bool {
    let king = position.king(!position.turn());
    position
        .piece_at(mv.from())
        .is_some_and(|piece| piece.attacks(mv.to(), position.occupied()).contains(king))
}

fn faces_mate_in_one(position: &Position) -> bool {
    position.pass().is_some_and(|passed| {
        let mates = |&mv: &Move| gives_direct_check(&passed, mv) && passed.play_unchecked(mv).is_checkmate();
        passed.legal_moves().iter().any(mates)
    })
}
