//! Past the last ply, captures are played out so that no position is judged in mid-exchange.

use chess_core::{Move, Position};

use super::{
    Searcher, exchange,
    picker::{Picker, is_quiet},
    table::{Bound, Entry},
    value::{DRAW, MAX_PLY, Value, is_loss, is_mate, mated_at},
};

/// What a capture may gain in position, besides the material.
const FUTILITY_MARGIN: Value = 150;

impl Searcher<'_> {
    pub(super) fn quiesce<const PV: bool>(
        &mut self,
        position: &Position,
        mut alpha: Value,
        beta: Value,
    ) -> Value {
        let (key, ply) = (position.hash_key(), self.path.ply());
        if self.must_stop() || self.path.is_draw(position) || ply >= MAX_PLY {
            return DRAW;
        }
        let entry = self.task.table.probe(key, ply);
        if !PV
            && let Some(entry) = entry.filter(|entry| entry.settles(beta) && position.halfmove_clock() < 90)
        {
            return entry.score;
        }

        // Out of check the side to move may stand pat, taking nothing.
        let raw_eval = self.raw_eval(position, entry);
        let eval = (!position.is_check()).then(|| self.corrected(position, raw_eval));
        let mut best = match (eval, entry) {
            (None, _) => mated_at(ply),
            (Some(_), _)
                if !self.path.here().signature.has_officers(position.turn()) && is_cornered(position) =>
            {
                return DRAW;
            }
            (Some(eval), Some(entry)) if entry.settles(eval) && !is_mate(entry.score) => entry.score,
            (Some(eval), _) => eval,
        };
        let was_pv = entry.is_some_and(|entry| entry.was_pv);
        let mut result =
            Entry { mv: Move::NULL, score: best, eval: raw_eval, depth: 0, bound: Bound::None, was_pv };
        if best >= beta {
            if entry.is_none() {
                self.task.table.store(key, ply, result);
            }
            return best;
        }
        alpha = alpha.max(best);

        let recent = self.path.recent_moves();
        let mut picker =
            Picker::new(entry.map(|entry| entry.mv).filter(|&mv| position.is_legal(mv)), [None; 2]);
        loop {
            // In check, moves that lose or take nothing count only until one escapes mate.
            if !is_loss(best) {
                picker.skip_quiet();
            }
            let Some(mv) = picker.next(position, &self.memory.history, &recent) else { break };
            if !is_loss(best) && picker.is_past_winning() {
                break;
            }
            let next = position.play_unchecked(mv);
            self.task.table.prefetch(next.hash_key());
            if let Some(hope) = eval.and_then(|eval| futile_capture(position, mv, &next, eval, alpha)) {
                best = best.max(hope);
                continue;
            }

            self.path.enter(position, mv, &next);
            let value = -self.quiesce::<PV>(&next, -beta, -alpha);
            self.path.leave();
            if self.is_stopped {
                return DRAW;
            }
            best = best.max(value);
            if value > alpha {
                (alpha, result.mv) = (value, mv);
                if PV {
                    self.path.adopt_line(mv);
                }
                if value >= beta {
                    break;
                }
            }
        }
        let bound = if best >= beta { Bound::Lower } else { Bound::Upper };
        self.task.table.store(key, ply, Entry { score: best, bound, ..result });
        best
    }
}

/// The most that a capture can give, if that is too little to reach alpha.
#[inline]
fn futile_capture(
    position: &Position,
    mv: Move,
    next: &Position,
    eval: Value,
    alpha: Value,
) -> Option<Value> {
    let hope = eval + FUTILITY_MARGIN;
    if hope > alpha || next.is_check() || is_quiet(position, mv) || mv.promotion().is_some() {
        return None;
    }
    // Endgame values exceed the exchange values, hence the quarter more.
    let with_gain = hope + exchange::immediate_gain(position, mv) * 5 / 4;
    if with_gain <= alpha {
        Some(with_gain)
    } else {
        (!exchange::wins_at_least(position, mv, 1)).then_some(hope)
    }
}

/// Stalemate, tested only where it is likely: for a king with at most two pawns.
#[inline]
fn is_cornered(position: &Position) -> bool {
    position.occupied_by(position.turn()).len() <= 3 && position.is_stalemate()
}
