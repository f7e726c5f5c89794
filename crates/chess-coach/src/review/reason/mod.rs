//! Why a move is bad. The simplest true reason is the one given.

mod activity;
mod blow;
mod capture;
mod case;
mod ending;
mod gain;
mod haul;
mod kind;
mod king;
mod mate;
mod opening;
mod pattern;
mod plans;
mod tactic;
mod trade;

use blow::Blow;
pub(super) use case::Case;
use chess_core::{Color, Move};
use chess_text::Phrase;
pub(super) use gain::Gain;
pub use kind::{Kind, Practice};
pub(super) use mate::shown_mate;
pub(super) use tactic::find_blow;

use super::words::Sentence;
use crate::Arrow;

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub kind: Kind,
    pub evidence: Evidence,
    /// What the sentence says can be forced, if anything.
    pub claim: Option<Claim>,
    sentence: Sentence,
}

/// What bears a reason out on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// From the position before the flaw. It begins with the move played, or with the better one.
    pub line: Vec<Move>,
    /// Arrows and rings, for the position after `focus` half-moves of the line.
    pub arrows: Vec<Arrow>,
    pub focus: usize,
}

/// A statement that another engine can test. It is about the side that makes the reply, or the
/// better move if the evidence begins with that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The number of moves, if the sentence states it.
    Mate(Option<u32>),
    /// At least a pawn's worth is won, counting from the position after `since` half-moves.
    Material { since: usize },
}

impl Reason {
    /// The reason in words. The reader's pieces are called theirs.
    pub fn text(&self, reader: Option<Color>) -> Phrase {
        self.sentence.to(reader)
    }

    fn claiming(self, claim: Claim) -> Reason {
        Reason { claim: Some(claim), ..self }
    }
}

/// What a position's lasting features can explain, the weightiest first.
const POSITIONAL: [fn(&Case) -> Option<Reason>; 10] = [
    ending::passed_pawn,
    king::laid_open,
    king::attacked,
    activity::pressure,
    ending::thrown_away,
    trade::find,
    king::uncastled,
    opening::find,
    activity::find,
    plans::find,
];

pub(super) fn find(case: &Case) -> Option<Reason> {
    /// In centipawns. One pawn does not explain the loss of much more.
    const PAWN_EXPLAINS: i32 = 350;
    let material = tactic::find(case);
    let is_plain_gift = material.as_ref().is_some_and(|(blow, _)| blow.is_a_free_piece());
    if let Some(reason) = mate::find(case, is_plain_gift) {
        return Some(reason);
    }
    let positional = || POSITIONAL.into_iter().find_map(|find| find(case));
    match material {
        Some((blow, reason)) if blow.is_named() && (blow.pawns > 1 || case.cost() <= PAWN_EXPLAINS) => {
            Some(reason)
        }
        Some((blow, reason)) if (blow.is_missed() && blow.pawns > 1) || blow.is_a_piece_left_untaken() => {
            Some(reason)
        }
        Some((blow, _)) if blow.is_missed() && case.cost() > PAWN_EXPLAINS => positional(),
        // A loss with no pattern to it is better told by its cause.
        Some((_, reason)) => POSITIONAL[..2].iter().find_map(|find| find(case)).or(Some(reason)),
        None => positional(),
    }
}
