//! The engine's passes over a game: a quick one, deeper ones where a move looks bad, and a second
//! look at each flaw.

use std::collections::BTreeSet;

use super::{examine::examine, findings::Findings, great, pool::Pool};
use crate::PlayedLine;

/// For each position, in the first pass.
pub const NODES: u64 = 15_000;

/// The positions round a suspect move get this many times the nodes.
pub(super) const DEEPER: u64 = 4;
/// Those round a move whose grade is still in doubt get this many times.
const DEEPEST: u64 = 12;
/// Such a move's swing in winning chances. A larger one is a blunder at any depth.
const IN_DOUBT: std::ops::Range<f32> = 8.0..22.0;
/// The deeper passes spend at most this many times the nodes of the first.
const BUDGET: u64 = 4;
/// A deeper look at one move can shift the blame to its neighbour.
const ROUNDS: usize = 4;
/// About the share of the time that is gone after the first pass, and after the deeper ones.
const SHARES: [f32; 2] = [0.25, 0.8];

type OnProgress<'a> = &'a (dyn Fn(f32) + Sync);

pub(super) fn run(
    line: PlayedLine,
    ratings: [u16; 2],
    nodes: u64,
    pool: &Pool,
    on_progress: OnProgress,
) -> Option<Findings> {
    let positions: Vec<_> = (0..line.positions.len()).collect();
    let opinions = pool.map(&positions, &|share| on_progress(share * SHARES[0]), |searcher, &ply| {
        searcher.opinion(&line.game_at(ply), nodes)
    })?;
    let mut findings = Findings::new(line, opinions, ratings);

    let mut efforts = vec![1; positions.len()];
    let mut budget = BUDGET * positions.len().max(40) as u64;
    let mut done = SHARES[0];
    for _ in 0..ROUNDS {
        let deeper = suspects(&findings, &mut efforts, &mut budget);
        let span = (SHARES[1] - done) / 2.0;
        let opinions = pool.map(&deeper, &|share| on_progress(done + share * span), |searcher, &ply| {
            searcher.opinion(&findings.line.game_at(ply), nodes.saturating_mul(efforts[ply]))
        })?;
        for (ply, opinion) in deeper.into_iter().zip(opinions) {
            findings.opinions[ply] = opinion;
        }
        done += span;
    }
    findings.apply_hindsight();
    reconsider(&mut findings, nodes, pool)?;
    confirm(findings, nodes, pool, &|share| on_progress(SHARES[1] + share * (1.0 - SHARES[1])))
}

/// Where the engine's own choice was played and turns out badly, looks for a better one.
fn reconsider(findings: &mut Findings, nodes: u64, pool: &Pool) -> Option<()> {
    let has_failed = |&ply: &usize| {
        findings.opinions[ply].best() == Some(findings.line.moves[ply])
            && findings.swing(ply) >= IN_DOUBT.start
    };
    let plies: Vec<_> = findings.plies().filter(has_failed).collect();
    let rivals = pool.map(&plies, &|_| {}, |searcher, &ply| {
        searcher.best_other_than(
            &findings.line.game_at(ply),
            &[findings.line.moves[ply]],
            nodes.saturating_mul(DEEPER),
        )
    })?;
    for (ply, rival) in plies.into_iter().zip(rivals).rev() {
        let played = findings.opinions[ply + 1].before(findings.line.moves[ply]);
        findings.opinions[ply] = rival.filter(|rival| rival.score > played.score).unwrap_or(played);
    }
    Some(())
}

/// The positions to search again, those of the largest swings first. Raises their efforts.
fn suspects(findings: &Findings, efforts: &mut [u64], budget: &mut u64) -> Vec<usize> {
    let mut wishes = Vec::new();
    for ply in findings.plies() {
        // No move improves on best play, so a rise means that the engine has overlooked something.
        let swing = findings.swing(ply).abs();
        if efforts[ply].min(efforts[ply + 1]) >= DEEPER {
            wishes.extend(IN_DOUBT.contains(&swing).then_some((DEEPEST, swing, ply)));
        } else if swing >= 5.0 || findings.may_be_a_lapse(ply) {
            wishes.push((DEEPER, swing, ply));
        }
    }
    wishes.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    let mut plies = BTreeSet::new();
    for (effort, _, ply) in wishes {
        let shallow: Vec<_> = [ply, ply + 1].into_iter().filter(|&it| efforts[it] < effort).collect();
        if let Some(left) = budget.checked_sub(effort * shallow.len() as u64) {
            *budget = left;
            shallow.iter().for_each(|&it| efforts[it] = effort);
            plies.extend(shallow);
        }
    }
    plies.into_iter().collect()
}

/// Examines each move that seems flawed or great.
pub(super) fn confirm(
    mut findings: Findings,
    nodes: u64,
    pool: &Pool,
    on_progress: OnProgress,
) -> Option<Findings> {
    let plies: Vec<_> = findings.plies().collect();
    let verdicts = pool.map(&plies, on_progress, |searcher, &ply| match findings.choice(ply) {
        Some(first) if first.is_suspect(&findings.line.positions[ply]) => {
            (examine(searcher, &findings.line.game_at(ply), first, nodes), None)
        }
        _ => (None, great::examine(searcher, &findings, ply, nodes)),
    })?;
    for (ply, (flaw, great)) in verdicts.into_iter().enumerate() {
        findings.flaws.extend(flaw.map(|looks| (ply, looks)));
        findings.great_moves.extend(great.map(|looks| (ply, looks)));
    }
    findings.opinions.iter_mut().for_each(|opinion| opinion.line.truncate(1));
    Some(findings)
}
