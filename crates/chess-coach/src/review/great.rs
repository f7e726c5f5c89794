//! Great moves: the only good one, which few players of the mover's rating find.

use chess_core::{Game, Move};

use super::{Grade, examine::look_twice, findings::Findings, passes, searcher::Searcher, win_percent};
use crate::Opinion;

/// The share of players who find it.
const RARE: f32 = 0.25;
/// With fewer winning chances than this, the best move saves nothing.
const HOPELESS: f32 = 30.0;

/// The chance that a player of this rating makes the move.
pub(super) fn chance_of(game: &Game, rating: u16, mv: Move) -> f32 {
    chess_ai::move_chances(game, rating)
        .into_iter()
        .find(|&(it, _)| it == mv)
        .map_or(0.0, |(_, chance)| chance)
}

/// Two searches' lines that begin with the move, if it is great.
pub(super) fn examine(
    searcher: &mut Searcher,
    findings: &Findings,
    ply: usize,
    nodes: u64,
) -> Option<[Opinion; 2]> {
    let (mv, game) = (findings.line.moves[ply], findings.line.game_at(ply));
    let score = findings.opinions[ply].score.min(-findings.opinions[ply + 1].score);
    if findings.opinions[ply].best() != Some(mv)
        || findings.line.positions[ply + 1].is_checkmate()
        || win_percent(score) < HOPELESS
        || chance_of(&game, findings.rating_at(ply), mv) >= RARE
    {
        return None;
    }
    let stands_out =
        |score, runner_up| win_percent(score) - win_percent(runner_up) >= Grade::Mistake.least_drop();
    let mut runner_up = score;
    for effort in [1, passes::DEEPER] {
        runner_up = searcher.best_other_than(&game, &[mv], nodes.saturating_mul(effort))?.score;
        if !stands_out(score, runner_up) {
            return None;
        }
    }
    let looks = look_twice(searcher, &game, mv, nodes);
    looks.iter().all(|look| stands_out(look.score, runner_up)).then_some(looks)
}
