//! Patterns that win a piece by dealing with its guard.

use chess_core::{PieceKind, Square};

use super::{Motif, Play, patterns::Found};
use crate::{facts, material};

/// What is taken two half-moves after `ply`, if `guard` kept it safe before and no longer can.
fn freed_target(play: &Play, ply: usize, guard: Square) -> Option<Square> {
    let (before, target) = (&play.positions[ply], play.moves.get(ply + 2)?.to());
    let was_safe = before.occupied_by(!play.side).contains(target)
        && facts::reach(before, guard).contains(target)
        && material::exchange(before, target) == 0;
    let is_elsewhere = play.moves[ply..ply + 2].iter().all(|mv| mv.to() != target);
    let is_unguarded = !facts::reach(&play.positions[ply + 2], play.moves[ply + 1].to()).contains(target)
        || play.moves[ply + 1].from() != guard;
    (was_safe && is_elsewhere && is_unguarded && play.takes_on(ply + 2, target)).then_some(target)
}

pub(super) fn removed(play: &Play, ply: usize) -> Found {
    let guard = play.moves[ply].to();
    let target = freed_target(play, ply, guard).filter(|_| play.takes_on(ply, guard))?;
    play.takes_on(ply + 1, guard).then_some((Motif::GuardRemoved { guard, target, is_taken: true }, ply + 2))
}

pub(super) fn driven_off(play: &Play, ply: usize) -> Found {
    let (guard, after) = (play.moves.get(ply + 1)?.from(), &play.positions[ply + 1]);
    let target = freed_target(play, ply, guard)?;
    let is_attacked = match facts::kind_on(after, guard) {
        Some(PieceKind::King) => after.is_check(),
        _ => facts::new_threats(&play.positions[ply], play.moves[ply]).iter().any(|it| it.0.to() == guard),
    };
    is_attacked.then_some((Motif::GuardRemoved { guard, target, is_taken: false }, ply + 2))
}

pub(super) fn overloaded(play: &Play, ply: usize) -> Found {
    let (bait, guard) = (play.moves[ply].to(), play.moves.get(ply + 1)?.from());
    let target = freed_target(play, ply, guard)?;
    play.takes_on(ply + 1, bait).then_some((Motif::Overload { guard, bait, target }, ply + 2))
}
