//! The engine's passes over a game: a quick one, and deeper ones where a move looks bad.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use chess_ai::Stop;

use super::{Review, rescaled};
use crate::{Analyst, Course, Opinion};

/// For each position, in the first pass.
pub const NODES: u64 = 20_000;

/// From this drop on, the positions before and after a move get this many times the nodes.
const DEPTHS: [(f32, u64); 2] = [(4.0, 3), (9.0, 10)];
/// The deeper passes spend at most this many times the nodes of the first.
const BUDGET: u64 = 4;
/// A deeper look at one move can shift the blame to its neighbour.
const ROUNDS: usize = 4;
/// The half-moves that it takes to see whether a gain lasts.
const SHORTEST_LINE: usize = 8;
/// About the share of the time that the first pass takes.
const FIRST_SHARE: f32 = 0.3;

pub(super) fn run(
    course: Course,
    nodes: u64,
    stop: &Stop,
    on_progress: &(dyn Fn(f32) + Sync),
) -> Option<Review> {
    let count = course.positions.len();
    let first_pass: Vec<_> = (0..count).map(|ply| (ply, nodes)).collect();
    let opinions = opinions(&course, &first_pass, stop, &|share| on_progress(share * FIRST_SHARE));
    let mut review =
        Review { opinions: opinions.into_iter().map(|(_, it)| it).collect(), course, flaws: Vec::new() };

    let (mut efforts, mut budget, mut done) = (vec![1; count], BUDGET * count.max(40) as u64, FIRST_SHARE);
    for _ in 0..ROUNDS {
        if stop.is_requested() {
            return None;
        }
        let deeper = suspects(&review, &mut efforts, &mut budget);
        let jobs: Vec<_> = deeper.into_iter().map(|ply| (ply, nodes.saturating_mul(efforts[ply]))).collect();
        let span = (1.0 - done) * 0.7;
        for (ply, opinion) in
            self::opinions(&review.course, &jobs, stop, &|share| on_progress(done + share * span))
        {
            review.opinions[ply] = opinion;
        }
        done += span;
    }
    let mut analyst = Analyst::new(stop.clone());
    let flawed: Vec<_> = (0..count - 1).filter_map(|ply| review.flaw(ply)).map(|flaw| flaw.ply).collect();
    for ply in flawed.into_iter().flat_map(|ply| [ply, ply + 1]) {
        analyst.extend(&review.course.game_at(ply), &mut review.opinions[ply], SHORTEST_LINE, nodes / 4 + 1);
    }
    (!stop.is_requested()).then(|| Review::new(review.course, review.opinions))
}

/// The positions to search again, those of the largest drops first. Raises their efforts.
fn suspects(review: &Review, efforts: &mut [u64], budget: &mut u64) -> Vec<usize> {
    let mut swings: Vec<_> = (0..review.course.moves.len()).map(|ply| (ply, review.swing(ply))).collect();
    swings.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    let mut plies = Vec::new();
    // No move improves on best play, so a rise means that the engine has overlooked something.
    for (ply, swing) in swings {
        let Some(&(_, effort)) = DEPTHS.iter().rfind(|(least, _)| swing.abs() >= *least) else { break };
        let shallow: Vec<_> = [ply, ply + 1].into_iter().filter(|&it| efforts[it] < effort).collect();
        if let Some(left) = budget.checked_sub(effort * shallow.len() as u64) {
            *budget = left;
            shallow.iter().for_each(|&it| efforts[it] = effort);
            plies.extend(shallow);
        }
    }
    plies
}

/// Searches each position with its nodes, on all cores. The results are in the order of the game.
fn opinions(
    course: &Course,
    jobs: &[(usize, u64)],
    stop: &Stop,
    on_progress: &(dyn Fn(f32) + Sync),
) -> Vec<(usize, Opinion)> {
    let next = AtomicUsize::new(0);
    let work = || {
        let (mut analyst, mut found) = (Analyst::new(stop.clone()), Vec::new());
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(&(ply, nodes)) = jobs.get(index).filter(|_| !stop.is_requested()) else { return found };
            on_progress(index as f32 / jobs.len() as f32);
            found.push((ply, rescaled(analyst.opinion(&course.game_at(ply), nodes))));
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from).min(jobs.len());
    let mut found: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a search does not panic")).collect()
    });
    found.sort_by_key(|&(ply, _)| ply);
    found
}
