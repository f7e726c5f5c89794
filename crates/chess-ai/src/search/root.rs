//! Iterative deepening, aspiration windows, and several best lines.

use std::cmp::Reverse;

use chess_core::{Move, Position};

use super::{
    Searcher,
    budget::Confidence,
    exchange,
    negamax::Query,
    picker::is_quiet,
    reduction,
    value::{DRAW, INFINITE, MATE, Value, is_mate, mated_at},
};
use crate::{Line, Report, Score};

const ASPIRATION_DEPTH: i32 = 4;
/// Half the first window round the last iteration's score, in centipawns.
const ASPIRATION_MARGIN: Value = 14;

struct RootMove {
    /// The move, then the play expected after it.
    line: Vec<Move>,
    /// The latest score that was more than an upper bound.
    score: Option<Value>,
    /// What the plan takes off the score when choosing.
    dislike: Value,
    nodes: u64,
}

impl RootMove {
    /// The score as the choice sees it. No dislike outweighs a mate.
    fn liking(&self, score: Value) -> Value {
        if is_mate(score) { score } else { score - self.dislike }
    }

    fn score_for_liking(&self, liking: Value) -> Value {
        if is_mate(liking) { liking } else { liking + self.dislike }
    }
}

impl Searcher<'_> {
    /// Searches ever deeper until a limit is reached.
    pub(crate) fn run(mut self, on_progress: &mut dyn FnMut(&Report)) -> Report {
        let position = self.task.game.position();
        let mut moves = self.root_moves(position);
        let lines = self.task.lines.min(moves.len());
        let mut confidence = Confidence { best_share: 0.0, stable_iterations: 0, score_drop: 0 };
        let mut completed = 0;

        while completed < self.task.budget.depth && !moves.is_empty() {
            self.iteration = completed + 1;
            let (old_move, old_score) = (moves[0].line[0], moves[0].score);
            for line in 0..lines {
                self.aspire(position, &mut moves[line..]);
            }
            if self.is_stopped {
                break;
            }
            moves[..lines].sort_by_key(|root| Reverse(root.score.map(|score| root.liking(score))));
            completed = self.iteration;
            if !self.is_main {
                continue;
            }
            on_progress(&self.report(&moves[..lines], completed));

            let score = moves[0].score.unwrap_or(DRAW);
            confidence = Confidence {
                best_share: moves[0].nodes as f64 / self.nodes.max(1) as f64,
                stable_iterations: if moves[0].line[0] == old_move {
                    confidence.stable_iterations + 1
                } else {
                    0
                },
                score_drop: old_score.unwrap_or(score) - score,
            };
            if self.is_settled(score, &moves, lines) || !self.task.budget.allows_iteration(&confidence) {
                break;
            }
        }
        self.report(&moves[..lines], completed)
    }

    /// The best liked and captures first, so that even a search cut off in its first iteration does something sane.
    fn root_moves(&mut self, position: &Position) -> Vec<RootMove> {
        self.path.ahead(0).eval = (!position.is_check()).then(|| self.memory.judge.evaluate(position));
        let remembered = self.task.table.probe(position.hash_key(), 0).map(|entry| entry.mv);
        let mut candidates = self.task.candidates.clone();
        candidates.sort_by_cached_key(|&(mv, dislike)| {
            let is_safe = exchange::wins_at_least(position, mv, 0);
            let history = self.memory.history.quiet_score(position, mv, &[None; 3]);
            let gain = exchange::immediate_gain(position, mv);
            Reverse((Some(mv) == remembered, -dislike, is_safe, gain, history))
        });
        let root_move = |(mv, dislike)| RootMove { line: vec![mv], score: None, dislike, nodes: 0 };
        candidates.into_iter().map(root_move).collect()
    }

    /// Whether deeper search could not change the move.
    fn is_settled(&self, score: Value, moves: &[RootMove], lines: usize) -> bool {
        let budget = &self.task.budget;
        // Pruning can hide a shorter mate, so one is trusted only well past its own depth.
        let is_mate_proved = is_mate(score) && self.iteration >= 2 * (MATE - score.abs()) + 8 && lines == 1;
        let is_forced = moves.len() == 1 && self.iteration >= ASPIRATION_DEPTH;
        budget.is_wanted_mate(score) || (budget.is_timed() && (is_mate_proved || is_forced))
    }

    /// Brings the best of `moves` to the front. A narrow window round the expected score cuts more,
    /// and is widened when the score falls outside it.
    fn aspire(&mut self, position: &Position, moves: &mut [RootMove]) {
        let expected = moves[0]
            .score
            .filter(|_| self.iteration >= ASPIRATION_DEPTH && self.may_prune())
            .map(|score| moves[0].liking(score));
        let mut margin = ASPIRATION_MARGIN + expected.map_or(0, |score| score.abs().min(2_000) / 24);
        let (mut alpha, mut beta) =
            expected.map_or((-INFINITE, INFINITE), |score| (score - margin, score + margin));
        let mut depth = self.iteration;
        while !self.is_stopped {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let liking = self.search_root(position, moves, Query::between(alpha, beta, depth));
            if liking <= alpha {
                (alpha, beta, depth) = (liking - margin, (alpha + beta) / 2, self.iteration);
            } else if liking >= beta {
                // A better move is in hand already, so confirming it can be cheaper.
                (beta, depth) =
                    (liking + margin, (depth - i32::from(!is_mate(liking))).max(self.iteration - 3).max(1));
            } else {
                return;
            }
            margin += margin / 2;
        }
    }

    fn search_root(&mut self, position: &Position, moves: &mut [RootMove], window: Query) -> Value {
        let (mut alpha, mut best) = (window.alpha, -INFINITE);
        self.path.ahead(2).cutoffs = 0;
        for index in 0..moves.len() {
            let root = &mut moves[index];
            let nodes_before = self.nodes;
            let query = Query::between(
                root.score_for_liking(alpha),
                root.score_for_liking(window.beta),
                window.depth - 1,
            );
            let score = self.search_root_move(position, root.line[0], index, query);
            root.nodes += self.nodes - nodes_before;
            if self.is_stopped {
                break;
            }
            let liking = root.liking(score);
            best = best.max(liking);
            if liking > alpha {
                alpha = liking;
                self.path.adopt_line(root.line[0]);
                root.line = self.path.best_line().to_vec();
                root.score = Some(score);
                moves[..=index].rotate_right(1);
                if liking >= window.beta {
                    break;
                }
            }
        }
        best
    }

    fn search_root_move(&mut self, position: &Position, mv: Move, index: usize, query: Query) -> Value {
        let next = position.play_unchecked(mv);
        if index > 0 {
            let is_late = index > 2 && query.depth >= 2 && is_quiet(position, mv) && !next.is_check();
            let reduction = if is_late && self.may_prune() {
                reduction::for_lateness(query.depth, index as i32) - 1
            } else {
                0
            };
            let reduced = (query.depth - reduction.max(0)).max(1).min(query.depth);
            let mut scout = |depth| {
                self.search_child::<false>(position, mv, &next, Query::at_least(query.alpha + 1, depth, true))
            };
            let mut score = scout(reduced);
            if score > query.alpha && reduced < query.depth {
                score = scout(query.depth);
            }
            if score <= query.alpha {
                return score;
            }
        }
        self.search_child::<true>(position, mv, &next, query)
    }

    fn report(&mut self, best: &[RootMove], depth: i32) -> Report {
        let unsearched = match self.path.here().eval {
            Some(_) if best.is_empty() => DRAW,
            None if best.is_empty() => mated_at(0),
            eval => eval.unwrap_or(DRAW),
        };
        let known = best.iter().enumerate().filter(|(index, root)| *index == 0 || root.score.is_some());
        let line = |(_, root): (usize, &RootMove)| Line {
            score: Score(root.score.unwrap_or(unsearched)),
            moves: root.line.clone(),
        };
        let mut lines: Vec<_> = known.map(line).collect();
        lines.sort_by_key(|line| Reverse(line.score));
        Report {
            best_move: best.first().map(|root| root.line[0]),
            score: lines.first().map_or(Score(unsearched), Line::score),
            lines,
            depth: depth as u32,
            selective_depth: self.deepest_ply as u32,
            nodes: self.publish_nodes(),
            elapsed: self.task.budget.elapsed(),
            hash_permille: self.task.table.permille_full(),
        }
    }
}
