//! A piece that can simply be taken, and how it came to that.

use chess_core::{Move, Position};
use chess_text::{Phrase, say};

use super::{Blow, Case, Kind, Reason};
use crate::{
    Arrow, facts, material,
    review::words::{self, Sentence, Words},
};

pub(super) fn allowed(case: &Case, blow: &Blow) -> Option<Reason> {
    let (reply, after) = (case.reply()?, &case.after);
    let (attacker, square) = (reply.from(), reply.to());
    let mut arrows = vec![Arrow::of(reply), Arrow::circle(square)];
    let was_attacked = facts::reach(case.position, attacker).contains(square);
    let was_threatened = case.position.pass().is_some_and(|passed| material::exchange(&passed, square) > 0);
    let has_left = facts::reach(case.position, case.mv.from()).contains(square)
        && !facts::reach(after, case.mv.to()).contains(square);
    let plain = |words: Words| {
        say("explain-hanging")
            .with("why", weakness(after, reply))
            .nest("piece", words.opener(after, square))
            .nest("attacker", words.subject(after, attacker))
    };
    let (kind, sentence): (_, &dyn Fn(Words) -> Phrase) = match case.position.captured(case.mv) {
        Some(taken) if square == case.mv.to() => (Kind::BadTrade, &move |words| {
            let trade = say("explain-bad-trade").nest("taken", words::a_piece(taken));
            let trade = trade
                .nest("attacker", words.subject(after, attacker))
                .nest("piece", words.object(after, square));
            words::then(trade, blow.outcome())
        }),
        _ if square == case.mv.to() => (Kind::HangingPiece, &plain),
        _ if was_attacked && was_threatened => (Kind::IgnoredThreat, &|words| {
            say("explain-ignored-threat")
                .nest("attacker", words.opener(after, attacker))
                .nest("piece", words.object(after, square))
        }),
        _ if !was_attacked => (Kind::HangingPiece, &|words| {
            say("explain-opened-line")
                .nest("attacker", words.subject(after, attacker))
                .nest("piece", words.object(after, square))
        }),
        _ if has_left => {
            arrows.push(Arrow::circle(case.mv.to()));
            (Kind::LeftUnguarded, &|words| {
                say("explain-unguarded")
                    .nest("guard", words.opener(after, case.mv.to()))
                    .nest("piece", words.object(after, square))
                    .nest("attacker", words.subject(after, attacker))
            })
        }
        _ => (Kind::HangingPiece, &plain),
    };
    let sentence = Sentence::new(|words| sentence(words).nest("it", words::it(after, square)));
    Some(Reason { kind, evidence: blow.evidence(arrows, 1), claim: None, sentence })
}

/// Why a capture wins something.
pub(super) fn why_it_wins(position: &Position, capture: Move, words: Words) -> Phrase {
    say("explain-free")
        .with("why", weakness(position, capture))
        .nest("piece", words.opener(position, capture.to()))
        .nest("attacker", words.subject(position, capture.from()))
}

fn weakness(position: &Position, capture: Move) -> &'static str {
    let after = position.play_unchecked(capture);
    if facts::attackers(&after, capture.to(), after.turn()).is_empty() {
        "loose"
    } else if facts::value_on(position, capture.to()) > facts::value_on(position, capture.from()) {
        "dearer"
    } else {
        "outnumbered"
    }
}
