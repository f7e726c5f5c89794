//! Tactical patterns in words.

use chess_core::Position;
use chess_text::{Phrase, say};

use crate::{
    motif::Motif,
    review::words::{self, Words},
};

/// The positions are those before and after the move that makes the pattern.
pub(super) fn describe(motif: Motif, before: &Position, after: &Position, words: Words) -> Phrase {
    let (subject, object) = (|it| words.subject(after, it), |it| words.object(after, it));
    match motif {
        Motif::Fork { attacker, targets: [first, second] } => say("explain-fork")
            .nest("attacker", subject(attacker))
            .nest("first", object(first))
            .nest("second", object(second)),
        Motif::Pin { attacker, front, behind } => say("explain-pin")
            .nest("attacker", subject(attacker))
            .nest("front", object(front))
            .nest("behind", subject(behind)),
        Motif::Skewer { attacker, front, behind } => say("explain-skewer")
            .nest("attacker", subject(attacker))
            .nest("front", object(front))
            .nest("behind", subject(behind)),
        Motif::Discovery { attacker, target } if target == after.king(after.turn()) => {
            say("explain-discovered-check").nest("attacker", subject(attacker))
        }
        Motif::Discovery { attacker, target } => {
            say("explain-discovery").nest("attacker", subject(attacker)).nest("target", object(target))
        }
        Motif::DoubleAttack { threats: [first, second] } => {
            say("explain-double-attack").nest("first", subject(first.to)).nest("second", subject(second.to))
        }
        Motif::MateThreat { mate, capture: Some(capture) } => {
            say("explain-mate-and-capture").with("square", mate.to).nest("target", object(capture.to))
        }
        Motif::MateThreat { mate, capture: None } => say("explain-mate-threat").with("square", mate.to),
        Motif::MaskedPin { attacker, mask, front, behind } => say("explain-masked-pin")
            .nest("attacker", subject(attacker))
            .nest("mask", subject(mask))
            .nest("front", object(front))
            .nest("behind", subject(behind)),
        Motif::Trapped { piece, .. } => say("explain-trapped").nest("piece", subject(piece)),
        Motif::GuardRemoved { guard, target, is_taken } => say("explain-guard-removed")
            .with("how", if is_taken { "taken" } else { "attacked" })
            .nest("guard", words.opener(before, guard))
            .nest("it", words::it(before, guard))
            .nest("target", object(target)),
        Motif::Overload { guard, bait, target } => say("explain-overload")
            .nest("guard", words.opener(after, guard))
            .with("square", bait)
            .nest("target", object(target)),
        Motif::Capture { square, .. } => say("explain-attacks").nest("target", words.object(before, square)),
        Motif::Promotion => say("explain-promotes"),
    }
}
