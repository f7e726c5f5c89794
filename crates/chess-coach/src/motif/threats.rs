//! Patterns made of threats that cannot all be met.

use chess_core::{PieceKind, SquareSet};

use super::{Motif, Play, patterns::Found};
use crate::{Arrow, facts, material};

pub(super) fn double_attack(play: &Play, ply: usize) -> Found {
    let (mv, after, next) = (play.moves[ply], &play.positions[ply + 1], *play.moves.get(ply + 2)?);
    if play.taken(ply + 2).is_none()
        || play.moves[ply + 1].to() == next.to()
        || play.takes_on(ply + 1, mv.to())
    {
        return None;
    }
    let other = if after.is_check() {
        let is_new =
            next.from() == mv.to() && !facts::reach(&play.positions[ply], mv.from()).contains(next.to());
        let checker = after
            .checkers()
            .first()
            .filter(|_| is_new && facts::reach(after, mv.to()).contains(next.to()))?;
        Arrow { from: checker, to: after.king(!play.side) }
    } else {
        // One of the two may have been there before: what counts is that there is one move for both.
        let threats = facts::threats(after);
        threats.iter().find(|(threat, _)| threat.to() == next.to())?;
        let other = threats.iter().find(|(threat, _)| threat.to() != next.to())?.0;
        let new = facts::new_threats(&play.positions[ply], mv);
        new.iter().find(|(threat, _)| [other.to(), next.to()].contains(&threat.to()))?;
        Arrow::of(other)
    };
    Some((Motif::DoubleAttack { threats: [other, Arrow::of(next)] }, ply + 2))
}

pub(super) fn mate_and_capture(play: &Play, ply: usize) -> Found {
    let (after, next) = (&play.positions[ply + 1], *play.moves.get(ply + 2)?);
    let mate = Arrow::of(facts::mate_threat(after)?);
    facts::threats(after).iter().find(|(threat, _)| threat.to() == next.to() && threat.to() != mate.to)?;
    Some((Motif::MateThreat { mate, capture: Some(Arrow::of(next)) }, ply + 2))
}

pub(super) fn mate(play: &Play, ply: usize) -> Found {
    let mate = Arrow::of(facts::mate_threat(&play.positions[ply + 1])?);
    let end = [ply + 2, ply + 4].into_iter().find(|&end| play.taken(end).is_some())?;
    Some((Motif::MateThreat { mate, capture: None }, end))
}

/// A piece is attacked, would be lost on every square that it can reach, and does fall.
pub(super) fn trapped(play: &Play, ply: usize) -> Found {
    /// The half-moves within which it must be taken.
    const SOON: usize = 6;
    let after = &play.positions[ply + 1];
    facts::new_threats(&play.positions[ply], play.moves[ply]).into_iter().find_map(|(threat, _)| {
        let piece = threat.to();
        let moves: Vec<_> = after.legal_moves().into_iter().filter(|mv| mv.from() == piece).collect();
        // One that may not move is pinned, which is another story.
        let is_pinned = moves.len() < facts::mobility(after, !play.side, piece);
        let is_trapped = facts::value_on(after, piece) >= 3
            && !is_pinned
            && moves.iter().all(|&mv| material::yield_of(after, mv) < 0);
        let end = ply + 1 + facts::path(piece, &play.moves[ply + 1..]).count();
        (is_trapped && end <= ply + SOON && end < play.moves.len())
            .then_some((Motif::Trapped { attacker: threat.from(), piece }, end))
    })
}

/// A piece lines up with the enemy queen and king behind its own pieces, and the line uncovers it.
pub(super) fn masked_pin(play: &Play, ply: usize) -> Found {
    let (after, attacker) = (&play.positions[ply + 1], play.moves[ply].to());
    let (piece, enemies) = (after.piece_at(attacker)?, after.occupied_by(!play.side));
    let front = facts::squares_of(after, !play.side, PieceKind::Queen).first()?;
    let behind = after.king(!play.side);
    let is_lined_up = piece.attacks(attacker, enemies).contains(front)
        && !piece.attacks(attacker, enemies).contains(behind)
        && piece.attacks(attacker, enemies & !SquareSet::from(front)).contains(behind);
    let mask = play.moves.get(ply + 2)?.from();
    let is_in_the_way = !piece.attacks(attacker, enemies | SquareSet::from(mask)).contains(front);
    let end = [ply + 6, ply + 4, ply + 2].into_iter().find(|&end| play.taken(end).is_some())?;
    (is_lined_up && is_in_the_way).then_some((Motif::MaskedPin { attacker, mask, front, behind }, end))
}

/// A fork whose second piece cannot get away, so that the line takes it a move later.
pub(super) fn slow_fork(play: &Play, ply: usize) -> Found {
    let (attacker, after, last) = (play.moves[ply].to(), &play.positions[ply + 1], *play.moves.get(ply + 4)?);
    let threats = facts::new_threats(&play.positions[ply], play.moves[ply]);
    let is_hit =
        |&target: &_| facts::reach(after, attacker).contains(target) && facts::value_on(after, target) >= 3;
    let targets: Vec<_> = threats.iter().map(|(threat, _)| threat.to()).filter(is_hit).collect();
    let other = *targets.iter().find(|&&target| target != last.to())?;
    let has_stayed =
        play.moves[ply + 1..ply + 4].iter().all(|mv| ![attacker, last.to()].contains(&mv.from()));
    (has_stayed && last.from() == attacker && targets.contains(&last.to()))
        .then_some((Motif::Fork { attacker, targets: [other, last.to()] }, ply + 4))
}
