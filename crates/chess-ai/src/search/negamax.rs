//! The search of one node, step by step.

use arrayvec::ArrayVec;
use chess_core::{Move, Position};

use super::{
    Searcher, history,
    picker::{Picker, is_quiet},
    table::{Bound, Entry},
    value::{DRAW, INFINITE, MAX_PLY, SLOWEST_MATE, Value, is_loss, mated_at},
};

/// What a node is asked: its value, if that lies between `alpha` and `beta`.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub(super) alpha: Value,
    pub(super) beta: Value,
    pub(super) depth: i32,
    /// Whether some move is expected to reach `beta`.
    pub(super) expects_cut: bool,
    /// A move to leave out, when testing whether it is the only good one.
    pub(super) excluded: Option<Move>,
}

impl Query {
    /// The cheap question whether the value is at least `beta`.
    #[inline]
    pub(super) fn at_least(beta: Value, depth: i32, expects_cut: bool) -> Query {
        Query { alpha: beta - 1, beta, depth, expects_cut, excluded: None }
    }

    #[inline]
    pub(super) fn between(alpha: Value, beta: Value, depth: i32) -> Query {
        Query { alpha, beta, depth, expects_cut: false, excluded: None }
    }
}

/// A node with what the first steps have learnt about it.
pub(super) struct Node<'a> {
    pub(super) position: &'a Position,
    pub(super) query: Query,
    pub(super) entry: Option<Entry>,
    pub(super) table_move: Option<Move>,
    /// Whether it is, or once was, on the principal variation.
    pub(super) was_pv: bool,
    /// The evaluator's own figure, as the table keeps it.
    pub(super) raw_eval: Value,
    /// The corrected static evaluation; `None` in check.
    pub(super) eval: Option<Value>,
    /// Whether the side to move stands better than on its last turn.
    pub(super) is_improving: bool,
}

/// A move about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// Its place in the order, from 1.
    pub(super) number: i32,
    pub(super) is_quiet: bool,
    pub(super) history: i32,
}

/// The moves tried, and the best of them.
struct Tried {
    best: Value,
    /// Set only if it beat alpha.
    best_move: Option<Move>,
    /// The first few that did not become the best.
    failures: ArrayVec<Move, 48>,
}

impl Searcher<'_> {
    /// The value of a position other than the root. `PV` is true where the window is open and the
    /// best line is wanted.
    pub(super) fn negamax<const PV: bool>(&mut self, position: &Position, mut query: Query) -> Value {
        let ply = self.path.ply();
        if query.depth <= 0 || ply >= MAX_PLY {
            return self.quiesce::<PV>(position, query.alpha, query.beta);
        }

        // 1. Limits and draws.
        if self.must_stop() || self.path.is_draw(position) {
            return DRAW;
        }

        // 2. Mate distance: no line from here can beat a shorter mate already found.
        query.alpha = query.alpha.max(mated_at(ply));
        query.beta = query.beta.min(-mated_at(ply + 1));
        if query.alpha >= query.beta {
            return query.alpha;
        }

        // 3. The transposition table.
        let entry = self.task.table.probe(position.hash_key(), ply);
        if !PV && let Some(entry) = entry.filter(|entry| answers(entry, position, &query)) {
            return entry.score;
        }

        // 4. The static evaluation.
        let mut node = self.prepare::<PV>(position, query, entry);

        // 5. Pruning the whole node: reverse futility, razoring, null move and ProbCut.
        if !PV
            && self.may_prune()
            && let Some(value) = self.prune_node(&node)
        {
            return value;
        }

        // 6. With no table move the ordering is poor, so find one with a shallower search.
        if (PV || query.expects_cut) && query.depth >= 4 && node.table_move.is_none() && self.may_prune() {
            node.query.depth -= 1;
        }

        // 7. The moves.
        let tried = self.try_moves::<PV>(&node);
        if self.is_stopped {
            return DRAW;
        }

        // 8. Mate and stalemate.
        if tried.best == -INFINITE {
            return match query.excluded {
                Some(_) => query.alpha,
                None if position.is_check() => mated_at(ply),
                None => DRAW,
            };
        }

        // 9. Remember the result, for this position and for its like.
        self.update_history(&node, &tried);
        if query.excluded.is_none() {
            self.record_result(&node, &tried);
        }
        tried.best
    }

    /// The value of `next`, reached by `mv`, for the side that moved. `query` is that side's too.
    #[inline]
    pub(super) fn search_child<const PV: bool>(
        &mut self,
        position: &Position,
        mv: Move,
        next: &Position,
        query: Query,
    ) -> Value {
        self.path.enter(position, mv, next);
        let value = -self.negamax::<PV>(next, Query { alpha: -query.beta, beta: -query.alpha, ..query });
        self.path.leave();
        value
    }

    #[inline]
    fn prepare<'p, const PV: bool>(
        &mut self,
        position: &'p Position,
        query: Query,
        entry: Option<Entry>,
    ) -> Node<'p> {
        let raw_eval = self.raw_eval(position, entry);
        let eval = (!position.is_check()).then(|| self.corrected(position, raw_eval));
        let earlier_eval = [2, 4].into_iter().find_map(|plies| self.path.back(plies)?.eval);
        self.path.ahead(0).eval = eval;
        self.path.ahead(1).killers = [None; 2];
        self.path.ahead(2).cutoffs = 0;
        Node {
            position,
            query,
            entry,
            table_move: entry.map(|entry| entry.mv).filter(|&mv| position.is_legal(mv)),
            was_pv: PV || entry.is_some_and(|entry| entry.was_pv),
            raw_eval,
            eval,
            is_improving: eval.is_some() && eval > earlier_eval,
        }
    }

    #[inline]
    pub(super) fn raw_eval(&mut self, position: &Position, entry: Option<Entry>) -> Value {
        match entry {
            _ if position.is_check() => DRAW,
            Some(entry) => entry.eval,
            None => self.memory.judge.evaluate(position),
        }
    }

    /// An advantage fades as the fifty-move count runs, which urges progress.
    #[inline]
    pub(super) fn corrected(&self, position: &Position, raw_eval: Value) -> Value {
        let faded = raw_eval * (250 - position.halfmove_clock().min(100) as Value) / 250;
        let correction = self.memory.corrections.estimate(&self.path.here().signature, position.turn());
        (faded + correction).clamp(1 - SLOWEST_MATE, SLOWEST_MATE - 1)
    }

    #[inline]
    fn try_moves<const PV: bool>(&mut self, node: &Node) -> Tried {
        let Node { position, mut query, .. } = *node;
        let recent = self.path.recent_moves();
        let mut picker = Picker::new(node.table_move, self.path.here().killers).alert(self.is_alert());
        let mut tried = Tried { best: -INFINITE, best_move: None, failures: ArrayVec::new() };
        let mut number = 0;

        while let Some(mv) = picker.next(position, &self.memory.history, &recent) {
            if Some(mv) == query.excluded {
                continue;
            }
            number += 1;
            let is_quiet = is_quiet(position, mv);
            let history = match is_quiet {
                true => self.memory.history.quiet_score(position, mv, &recent),
                false => self.memory.history.tactical_score(position, mv),
            };
            let candidate = Candidate { mv, number, is_quiet, history };

            // 7a. Pruning single moves, once some move is known to avoid mate.
            if !is_loss(tried.best) && self.skips_move(node, &candidate, query.alpha, &mut picker) {
                continue;
            }

            // 7b. Extensions for checks and for the only good move.
            let next = position.play_unchecked(mv);
            self.task.table.prefetch(next.hash_key());
            let extension = match self.extension(node, mv, &next) {
                Ok(extension) => extension,
                Err(cut_value) => {
                    return Tried { best: cut_value, best_move: None, failures: ArrayVec::new() };
                }
            };

            // 7c. Principal variation search, with late moves reduced.
            self.path.ahead(0).double_extensions += u32::from(extension > 1);
            let value = self.search_move::<PV>(
                node,
                &candidate,
                &next,
                Query { depth: query.depth - 1 + extension, ..query },
                tried.best,
            );
            self.path.ahead(0).double_extensions -= u32::from(extension > 1);
            if self.is_stopped {
                break;
            }

            // 7d. A new best move, and perhaps a cut-off.
            tried.best = tried.best.max(value);
            if value <= query.alpha {
                tried.failures.try_push(mv).ok();
                continue;
            }
            (tried.best_move, query.alpha) = (Some(mv), value);
            if PV {
                self.path.adopt_line(mv);
            }
            if value >= query.beta {
                self.path.ahead(0).cutoffs += 1;
                break;
            }
        }
        tried
    }

    /// The first move gets the full window. The others must first prove that they beat it.
    #[inline]
    fn search_move<const PV: bool>(
        &mut self,
        node: &Node,
        candidate: &Candidate,
        next: &Position,
        query: Query,
        best: Value,
    ) -> Value {
        let (position, mv) = (node.position, candidate.mv);
        let Query { alpha, beta, mut depth, expects_cut, .. } = query;
        if !PV || candidate.number > 1 {
            let reduced = (depth - self.reduction::<PV>(node, candidate, next)).max(1).min(depth);
            let is_reduced = reduced < depth;
            let mut value = self.search_child::<false>(
                position,
                mv,
                next,
                Query::at_least(alpha + 1, reduced, is_reduced || !expects_cut),
            );
            if value > alpha && is_reduced {
                // A move that does far better than expected earns more depth, and a marginal one less.
                depth += i32::from(value > best + 45 + 2 * depth) - i32::from(value < best + depth);
                if depth > reduced {
                    value = self.search_child::<false>(
                        position,
                        mv,
                        next,
                        Query::at_least(alpha + 1, depth, !expects_cut),
                    );
                }
            }
            if !PV || value <= alpha {
                return value;
            }
        }
        self.search_child::<true>(position, mv, next, Query::between(alpha, beta, depth))
    }

    fn update_history(&mut self, node: &Node, tried: &Tried) {
        let (position, recent) = (node.position, self.path.recent_moves());
        let bonus = history::bonus(node.query.depth);
        let history = &mut self.memory.history;
        let Some(best) = tried.best_move else {
            // Nothing answered the opponent's last move, which speaks for that move.
            if let Some(last) =
                recent[0].filter(|_| self.path.here().arrived_quietly && tried.best <= node.query.alpha)
            {
                let before_last = [1, 2].map(|plies| self.path.back(plies)?.arrival);
                history.reward_sequel(last, &before_last, bonus / 2);
            }
            return;
        };
        let is_best_quiet = is_quiet(position, best);
        if is_best_quiet {
            history.reward_quiet(position, best, &recent, bonus);
            let killers = &mut self.path.ahead(0).killers;
            if killers[0] != Some(best) {
                *killers = [Some(best), killers[0]];
            }
        } else {
            history.reward_tactical(position, best, bonus);
        }
        for &failure in &tried.failures {
            if !is_quiet(position, failure) {
                history.reward_tactical(position, failure, -bonus);
            } else if is_best_quiet {
                history.reward_quiet(position, failure, &recent, -bonus);
            }
        }
    }

    fn record_result(&mut self, node: &Node, tried: &Tried) {
        let Node { position, query, raw_eval, was_pv, .. } = *node;
        let bound = match tried.best_move {
            _ if tried.best >= query.beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        let mv = tried.best_move.unwrap_or(Move::NULL);
        let entry = Entry { mv, score: tried.best, eval: raw_eval, depth: query.depth, bound, was_pv };
        self.task.table.store(position.hash_key(), self.path.ply(), entry);

        // A result that comes from winning material says nothing about the evaluation.
        let is_positional = tried.best_move.is_none_or(|mv| is_quiet(position, mv));
        if let Some(eval) = node.eval.filter(|&eval| is_positional && entry.settles(eval)) {
            self.memory.corrections.learn(
                &self.path.here().signature,
                position.turn(),
                tried.best - eval,
                query.depth,
            );
        }
    }
}

/// Whether a stored result makes the search needless. Near the fifty-move limit it does not,
/// because the table does not know the count.
#[inline]
fn answers(entry: &Entry, position: &Position, query: &Query) -> bool {
    entry.depth >= query.depth
        && entry.settles(query.beta)
        && query.excluded.is_none()
        && position.halfmove_clock() < 90
}
