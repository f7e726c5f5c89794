//! Stalemate, and mates allowed or missed.

use chess_core::Move;
use chess_text::say;

use super::{Case, Claim, Evidence, Kind, Reason};
use crate::{
    Arrow, Opinion, facts,
    motif::{self, Play},
    review::{
        lapse::SHORT_MATE,
        words::{self, Sentence},
    },
};

/// A piece left to be taken for nothing is easier to see than any mate but one in one move.
pub(super) fn find(case: &Case, gives_a_piece: bool) -> Option<Reason> {
    if case.after.is_stalemate() {
        let king = case.after.king(!case.side);
        return Some(case.fault(Kind::Stalemate, vec![Arrow::circle(king)], |words| {
            say("explain-stalemate")
                .nest("king", words.subject(&case.after, king))
                .nest("side", words::side(!case.side))
        }));
    }
    let allowed = confirmed(case.looks.map(|look| &look.played), &case.punishments);
    let missed = confirmed(case.looks.map(|look| &look.better), &case.chances);
    let allowed = allowed.filter(|&(_, moves)| !gives_a_piece || moves <= SHORT_MATE as u32);
    let missed = missed.filter(|&(_, moves)| !gives_a_piece || moves == 1);
    match (allowed, missed) {
        (_, Some((play, 1))) | (None, Some((play, _))) => Some(reason(play, 0)),
        (Some((play, _)), _) => Some(reason(play, 1)),
        (None, None) => None,
    }
}

/// The moves in which the play's side mates, if the score says so and the line bears it out.
pub(in crate::review) fn shown_mate(opinion: &Opinion, play: &Play) -> Option<u32> {
    let is_shown = play.end().is_checkmate() && play.end().turn() != play.side;
    opinion.mate_in().filter(|_| is_shown).map(|_| play.own_plies().count() as u32)
}

/// The longer of the two mates, which has the better defence.
fn confirmed<'a, 'b>(opinions: [&Opinion; 2], plays: &'a [Play<'b>; 2]) -> Option<(&'a Play<'b>, u32)> {
    let (first, second) = (shown_mate(opinions[0], &plays[0])?, shown_mate(opinions[1], &plays[1])?);
    Some(if second > first { (&plays[1], second) } else { (&plays[0], first) })
}

/// `first` is the index of the mating side's first move.
fn reason(play: &Play, first: usize) -> Reason {
    let (moves, end) = (play.own_plies().count() as u32, play.end());
    // A longer mate may have a shorter one beside it, so its length is not stated.
    let stated = (moves <= SHORT_MATE as u32).then_some(moves);
    let is_back_rank = first == 1 && motif::is_back_rank_mate(end);
    let (position, mv): (_, Move) = (&play.positions[first], play.moves[first]);
    let sentence = Sentence::new(|words| {
        let mate = if first == 1 { say("explain-allows-mate") } else { say("explain-misses-mate") };
        let mate = mate.nest("side", words::side(play.side)).nest("move", words.to_play(position, mv));
        let mate = mate.number("moves", stated.unwrap_or(0));
        if is_back_rank {
            words::then(mate, say("explain-back-rank").nest("king", words.opener(end, end.king(!play.side))))
        } else {
            mate
        }
    });
    let kind = match first {
        0 => Kind::MissedMate,
        _ if is_back_rank => Kind::BackRank,
        _ => Kind::AllowedMate,
    };
    let king = position.king(!play.side);
    let blockers = (facts::reach(position, king) & position.occupied_by(!play.side)).into_iter();
    let rings =
        blockers.filter(|it| is_back_rank && it.rank() != king.rank()).chain([king]).map(Arrow::circle);
    let arrows = [Arrow::of(mv)].into_iter().chain(rings).collect();
    let evidence = Evidence { line: play.moves.to_vec(), arrows, focus: first };
    Reason { kind, evidence, claim: Some(Claim::Mate(stated)), sentence }
}
