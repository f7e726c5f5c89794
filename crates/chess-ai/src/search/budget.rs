//! Time management: how much of the limits one move may use.

use std::time::Duration;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use std::time::Instant;

// The standard library's clock panics in a browser.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use web_time::Instant;

use super::{
    Plan,
    value::{MAX_PLY, Value},
};
use crate::{Limits, Score};

/// The moves that the time left is assumed to have to last, when no control says.
const MOVES_AHEAD: u32 = 24;
/// The most of its clock that one move may take.
const MAX_SHARE: f64 = 0.6;
/// The seconds that are left on the clock against a busy machine's stalls, or most of what remains.
const RESERVE: f64 = 0.4;
/// How far past the planned time a move may run before it is cut off.
const MAX_OVERRUN: f64 = 4.0;
/// An iteration that begins this far into the planned time would mostly end well after it.
const LAST_START: f64 = 0.72;
/// Whoever sets no limit of time or nodes expects "depth 5" to find every mate in three.
const EXHAUSTIVE_DEPTH: i32 = 5;

pub(super) struct Budget {
    pub(super) nodes: u64,
    pub(super) depth: i32,
    /// The iterations in which nothing is pruned or reduced.
    pub(super) exhaustive_depth: i32,
    mate: Option<u32>,
    start: Instant,
    /// The search is cut off here.
    deadline: Option<Duration>,
    /// What an ordinary move should take, when playing on a clock.
    plan: Option<Duration>,
}

/// How settled the search is after an iteration.
pub(super) struct Confidence {
    /// The share of all nodes spent on the best move. A low one means that it has rivals.
    pub(super) best_share: f64,
    /// Iterations in a row with the same best move.
    pub(super) stable_iterations: u32,
    /// How much the score has just fallen.
    pub(super) score_drop: Value,
}

impl Budget {
    pub(super) fn new(limits: &Limits, plan: &Plan) -> Budget {
        let clock = limits.time_left.map(|time_left| share_clock(time_left, limits));
        let nodes = limits.nodes.unwrap_or(u64::MAX).min(plan.nodes);
        let is_hurried = nodes < u64::MAX || limits.move_time.is_some() || clock.is_some();
        // Reductions hide a mate for a while, so the search for one goes well past its length.
        let depth = limits.depth.or(limits.mate.map(|moves| moves.saturating_mul(4).saturating_add(8)));
        Budget {
            nodes,
            exhaustive_depth: if is_hurried { 0 } else { EXHAUSTIVE_DEPTH },
            depth: depth.unwrap_or(u32::MAX).min(plan.depth).clamp(1, MAX_PLY as u32 - 8) as i32,
            mate: limits.mate,
            start: Instant::now(),
            deadline: limits.move_time.into_iter().chain(clock.map(|(_, deadline)| deadline)).min(),
            plan: clock.map(|(plan, _)| plan),
        }
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    pub(super) fn is_timed(&self) -> bool {
        self.deadline.is_some()
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|deadline| self.elapsed() >= deadline)
    }

    pub(super) fn is_wanted_mate(&self, score: Value) -> bool {
        self.mate
            .zip(Score(score).mate_in())
            .is_some_and(|(wanted, found)| found > 0 && found as u32 <= wanted)
    }

    pub(super) fn allows_iteration(&self, confidence: &Confidence) -> bool {
        let for_rivals = (1.55 - confidence.best_share) * 1.35;
        let for_changes = 1.3 - 0.06 * f64::from(confidence.stable_iterations.min(8));
        let for_trouble = 1.0 + f64::from(confidence.score_drop.clamp(-10, 60)) / 100.0;
        let stretch = LAST_START * for_rivals * for_changes * for_trouble;
        self.plan.is_none_or(|plan| self.elapsed().as_secs_f64() < plan.as_secs_f64() * stretch)
    }
}

/// The planned time and the deadline for a move on the clock.
fn share_clock(time_left: Duration, limits: &Limits) -> (Duration, Duration) {
    const LONGEST_CLOCK: Duration = Duration::from_secs(365 * 24 * 3600);
    let moves = f64::from(limits.moves_to_go.unwrap_or(MOVES_AHEAD).clamp(1, MOVES_AHEAD));
    let usable = time_left.min(LONGEST_CLOCK).saturating_sub(limits.overhead).as_secs_f64();
    let usable = (usable - RESERVE).max(usable / 4.0);
    let gain_per_move = limits.increment.as_secs_f64() - limits.overhead.as_secs_f64();
    let most = usable * MAX_SHARE;
    let plan = (usable / moves + gain_per_move * 0.85).max(usable / moves / 4.0).min(most);
    (Duration::from_secs_f64(plan), Duration::from_secs_f64((plan * MAX_OVERRUN).min(most)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_clock_survives_a_stall_at_the_deadline() {
        let ms = Duration::from_millis;
        for time_left in [250, 400, 600, 1_000].map(ms) {
            let (_, deadline) =
                share_clock(time_left, &Limits::new().clock(time_left, ms(50)).overhead(ms(10)));
            assert!(deadline + ms(200) < time_left, "{time_left:?}");
        }
    }

    #[test]
    fn no_move_can_use_up_the_clock() {
        let ms = Duration::from_millis;
        for time_left in [0, 1, 15, 100, 5_000, 3_600_000, u64::MAX].map(ms) {
            for increment in [0, 50, 30_000, u64::MAX].map(ms) {
                for moves in [0, 1, 2, 40] {
                    let limits =
                        Limits::new().clock(time_left, increment).moves_to_go(moves).overhead(ms(10));
                    let (plan, deadline) = share_clock(time_left, &limits);
                    assert!(plan <= deadline && deadline <= time_left.saturating_sub(ms(10)), "{limits:?}");
                }
            }
        }
    }
}
