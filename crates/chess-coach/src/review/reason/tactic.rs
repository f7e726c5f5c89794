//! Finds the material that is won by force, and the simplest way to tell it.

use super::{Blow, Case, Claim, Gain, Reason, blow::Way, capture};
use crate::{
    facts,
    material::{self, value},
    motif::{self, Play},
    review::Grade,
};

/// A pattern that comes after more half-moves than this says little about the first move.
const DEEPEST_PATTERN: usize = 4;

/// What the move lets the opponent win or fails to win itself, whichever is more.
pub(super) fn find<'a>(case: &'a Case) -> Option<(Blow<'a>, Reason)> {
    let taken = case.position.captured(case.mv).map_or(0, value);
    let owed_back = match case.previous {
        Some((last, Some(lost)))
            if last.to() == case.mv.to() && !case.punishments[0].takes_on(1, last.to()) =>
        {
            taken.min(value(lost))
        }
        _ if case.punishments[0].takes_on(1, case.mv.to()) && taken == 0 => {
            case.mv.promotion().map_or(0, |kind| value(kind) - 1)
        }
        _ => 0,
    };
    let allowed =
        find_blow(Gain { plays: &case.punishments, others: Some(&case.chances), first: 1, owed: owed_back });
    // Where both moves take the same piece, that capture was not what was missed.
    let is_same_capture = taken > 0 && case.better.to() == case.mv.to();
    let owed = if is_same_capture { -taken } else { 0 };
    let missed = find_blow(Gain { plays: &case.chances, others: Some(&case.punishments), first: 0, owed });
    // A pawn, and a gain that takes moves to set up, are what a stronger engine most often disputes.
    // An inaccuracy has had shorter searches, and a real gain would have cost more.
    let is_mistake = case.looks.iter().all(|look| look.drop() >= Grade::Mistake.least_drop());
    let is_sure = |blow: &Blow| match blow.pawns {
        ..=1 => is_mistake && blow.is_direct(),
        _ => is_mistake || blow.is_direct(),
    };
    // Of two much alike, the simpler. On a tie, the last.
    let weight = |blow: &Blow| blow.pawns + i32::from(blow.is_named()) + i32::from(blow.way == Way::Capture);
    let blow = missed
        .into_iter()
        .chain(allowed)
        .filter(is_sure)
        .max_by_key(weight)
        .or_else(|| free_piece(case))
        .or_else(|| bad_trade(case, owed_back).filter(|_| is_mistake))?;
    let reason = match (blow.way, blow.gain.first) {
        (Way::Capture, 1) => capture::allowed(case, &blow)?,
        _ => blow.reason(),
    };
    Some((blow, reason.claiming(Claim::Material { since: blow.gain.since() })))
}

/// A piece that was there for the taking. The move played may get as much later, but at a price.
fn free_piece<'a>(case: &'a Case) -> Option<Blow<'a>> {
    let blow = find_blow(Gain { plays: &case.chances, others: None, first: 0, owed: 0 })?;
    (blow.way == Way::Capture && blow.pawns >= 2 && material::yield_of(case.position, case.mv) <= 0)
        .then_some(blow)
}

/// The piece that took is taken for far less, and nothing follows by force. Its winner may give
/// that back later, for an attack.
fn bad_trade<'a>(case: &'a Case, owed: i32) -> Option<Blow<'a>> {
    let (taken, reply) = (case.position.captured(case.mv)?, case.reply()?);
    let pawns = material::yield_of(&case.after, reply) - value(taken);
    let is_over_at_once =
        |play: &Play| play.takes_on(1, case.mv.to()) && play.moves.len() > 2 && !play.is_forcing(2);
    let gain = Gain { plays: &case.punishments, others: None, first: 1, owed };
    (owed == 0 && pawns >= 2 && case.punishments.iter().all(is_over_at_once)).then_some(Blow {
        gain,
        line: 0,
        length: 2,
        pawns,
        way: Way::Capture,
    })
}

pub(in crate::review) fn find_blow(gain: Gain) -> Option<Blow> {
    let (confirmed, first) = (gain.confirmed(), gain.first);
    if gain.plays[0].moves.len() <= first {
        return None;
    }
    let blow =
        |line, length, way| Blow { gain, line, length, pawns: gain.at(line, length).min(confirmed), way };
    // A pawn picked up on the way is not the point of a line that wins a piece.
    let is_the_point = |pawns: i32| pawns >= 2 || pawns == 1 && confirmed <= 2;

    let play = &gain.plays[0];
    let (mv, recaptured) = (play.moves[first], play.taken(0).filter(|_| first == 1 && gain.owed == 0));
    let at_once =
        material::yield_of(&play.positions[first], mv) - recaptured.map_or(0, value) + gain.owed.min(0);
    // A whole piece taken at once is named even if the other choice loses something else.
    let differs = gain.at(0, first + 1).max(gain.at(1, first + 1)) >= 1;
    let counted = if at_once >= 2 && differs { Gain { others: None, ..gain } } else { gain };
    let kept = counted.at(0, first + 1).min(counted.at(1, first + 1));
    let is_gift = first == 1
        && play.taken(0).is_none()
        && at_once >= 3
        && gain.plays.iter().all(|play| play.pieces_won(2) >= at_once)
        && gain.others.is_some_and(|others| others.iter().all(|play| play.pieces_won(2) >= 0));
    let kept = if is_gift { at_once } else { kept };
    let is_plain = play.taken(first).is_some() && !mv.is_en_passant() && gain.owed >= 0;
    if is_plain && is_the_point(at_once) && kept >= (at_once - 2).clamp(1, 3) {
        return Some(Blow { pawns: kept.min(at_once), ..blow(0, first + 1, Way::Capture) });
    }

    if confirmed < 1 {
        return None;
    }
    let lines = if gain.most(1).0 < gain.most(0).0 { [1, 0] } else { [0, 1] };
    for ply in (first..=first + DEEPEST_PATTERN).step_by(2) {
        for line in lines.into_iter().filter(|&line| is_reached(&gain, line, ply)) {
            let mut found =
                motif::patterns_at(&gain.plays[line], ply).map(|it| blow(line, it.length, Way::Pattern(it)));
            if let Some(blow) = found.find(|blow| {
                is_the_point(blow.pawns)
                    && (blow.pawns > 1 || ply < first + DEEPEST_PATTERN)
                    && blow.is_won_by_its_end()
            }) {
                return Some(blow);
            }
        }
    }
    let promotion = |play: &Play| play.own_plies().take(5).find(|&ply| play.moves[ply].promotion().is_some());
    if let [Some(ply), Some(_)] = gain.plays.each_ref().map(promotion)
        && gain.at(0, ply + 1) >= 2
    {
        return Some(blow(0, ply + 1, Way::Promotion(ply)));
    }
    // One pawn, with no pattern to it, is claimed only if it falls at once and by force.
    let is_forced = |blow: &Blow| {
        blow.key_ply() <= first + 2
            && is_reached(&gain, blow.line, blow.key_ply())
            && gain.plays[1]
                .moves
                .starts_with(&gain.plays[0].moves[..=blow.key_ply().min(gain.plays[0].moves.len() - 1)])
    };
    Some(blow(lines[0], gain.most(lines[0]).1, Way::Unnamed)).filter(|blow| blow.pawns > 1 || is_forced(blow))
}

/// Whether the line gets to this move by forcing ones, to which the other search knows no other answer.
fn is_reached(gain: &Gain, line: usize, ply: usize) -> bool {
    let (play, other) = (&gain.plays[line], &gain.plays[1 - line]);
    let forces = |own: usize| {
        let (mv, next) = (play.moves[own], &play.positions[own + 1]);
        match play.taken(own) {
            _ if next.is_check() || play.positions[own].is_check() => true,
            Some(_) if material::exchange(next, mv.to()) > 0 => play.takes_on(own + 1, mv.to()),
            Some(_) => true,
            None => !facts::new_threats(&play.positions[own], mv).is_empty(),
        }
    };
    ply < play.moves.len()
        && (gain.first..ply).step_by(2).all(forces)
        && (ply == gain.first || other.moves.starts_with(&play.moves[..gain.first + 2]))
}
