//! People calculate a little, and the stronger more. A short search of the network's leading moves
//! shifts their chances towards those that hold up.

use chess_core::{Game, Move};

use crate::{
    Limits, Report, Stop,
    eval::Judge,
    search::{Memory, Plan, Searcher, Table, Task},
};

/// At most this many moves are searched, each with at least this share of the likeliest's chance.
const LEADERS: (usize, f64) = (5, 0.1);
const DEPTH: u32 = 5;
const NODES: u64 = 6_000;

// These were fitted by maximum likelihood on the validation games.
/// The power to which a chance is raised: the search repeats some of what the network knows.
const TRUST: f64 = 0.83;
/// For the first iteration and the last: what a pawn of loss takes off the logarithm of a chance
/// at a rating of 1500, and how much more for each thousand points.
const PENALTIES: [(f64, f64); 2] = [(0.61, 0.57), (0.48, 0.79)];
/// In pawns. A greater loss is either plain to the network or hidden from people too.
const GREATEST_LOSS: f64 = 0.6;
/// Scores are squeezed within this many pawns, since a pawn matters less in a decided game.
const GREATEST_SCORE: f64 = 6.0;

/// Shares out the leading moves' chances anew. `chances` comes likeliest first.
pub(super) fn adjust(game: &Game, rating: u16, chances: &mut [(Move, f64)]) {
    let count = chances.iter().take(LEADERS.0).filter(|it| it.1 > chances[0].1 * LEADERS.1).count();
    if count < 2 {
        return;
    }
    let leaders = &mut chances[..count];
    let iterations = search(game, leaders);
    let mut weights: Vec<_> = leaders.iter().map(|it| it.1.powf(TRUST)).collect();
    for (scores, (base, slope)) in iterations.first().into_iter().chain(iterations.last()).zip(PENALTIES) {
        let penalty = (base + slope * (f64::from(rating) - 1500.0) / 1000.0).max(0.0);
        let best = scores.iter().copied().fold(f64::MIN, f64::max);
        for (weight, score) in weights.iter_mut().zip(scores) {
            *weight *= (-penalty * (best - score).min(GREATEST_LOSS)).exp();
        }
    }
    let scale = leaders.iter().map(|it| it.1).sum::<f64>() / weights.iter().sum::<f64>();
    leaders.iter_mut().zip(weights).for_each(|(leader, weight)| leader.1 = weight * scale);
}

/// Each move's squeezed score, after each iteration.
fn search(game: &Game, leaders: &[(Move, f64)]) -> Vec<Vec<f64>> {
    let plan = Plan { moves: leaders.iter().map(|&(mv, _)| (mv, 0)).collect(), nodes: NODES, depth: DEPTH };
    let (table, stop) = (Table::new(1), Stop::new());
    let task = Task::new(game, &Limits::new(), &stop, &table, plan, leaders.len());
    let mut iterations = Vec::new();
    Searcher::new(&task, &mut Memory::new(Judge::by_terms()), true).run(&mut |report: &Report| {
        let score = |&(mv, _): &(Move, f64)| {
            let pawns = f64::from(report.lines.iter().find(|line| line.moves[0] == mv)?.score.0) / 100.0;
            Some(pawns * GREATEST_SCORE / (pawns.abs() + GREATEST_SCORE))
        };
        iterations.extend(leaders.iter().map(score).collect::<Option<Vec<_>>>());
    });
    iterations
}
