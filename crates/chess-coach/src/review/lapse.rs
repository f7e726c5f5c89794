//! The moves that are marked whatever the score. Winning chances hardly move in a lopsided game.

use chess_core::{Move, Position};

use super::{Grade, win_percent};
use crate::{
    Opinion,
    material::{self, value},
    motif::Play,
};

/// A mate in up to this many moves is one that a player can be asked to see.
pub(super) const SHORT_MATE: i32 = 3;
/// In pawns.
const PIECE: i32 = 3;
/// A sacrifice that costs fewer centipawns than this has a point.
const LEAST_COST: i32 = 50;

/// The least grade that the move deserves. Both opinions are the mover's, and `played` begins
/// with the move.
pub(super) fn least_grade(position: &Position, played: &Opinion, better: &Opinion) -> Option<Grade> {
    let piece = gives_a_piece_away(position, played, better).then(|| {
        // In an open game the drop itself tells a mistake from a blunder.
        if (15.0..85.0).contains(&win_percent(better.score)) { Grade::Mistake } else { Grade::Blunder }
    });
    let trade = hurries_defeat(position, played, better).then_some(Grade::Inaccuracy);
    piece.max(trade).max(of_mate(played, better))
}

/// A first sign of a lapse, which needs no line: a reason to search deeper.
pub(super) fn is_suspect(position: &Position, played: &Opinion, better: &Opinion) -> bool {
    of_mate(played, better).is_some()
        || is_worse(played, better) && material_left_to_take(position, played.line[0], PIECE).is_some()
        || hurries_defeat(position, played, better)
}

fn of_mate(played: &Opinion, better: &Opinion) -> Option<Grade> {
    let by_length = |moves: i32| match moves {
        1 => Grade::Blunder,
        ..=SHORT_MATE => Grade::Mistake,
        _ => Grade::Inaccuracy,
    };
    match (played.mate_in(), better.mate_in()) {
        (Some(1), _) => None,
        (_, Some(1)) => Some(Grade::Blunder),
        // A slower mate still wins.
        (Some(1..), _) => None,
        (_, Some(missed @ 1..)) => Some(by_length(missed)),
        (Some(allowed), None) => Some(by_length(-allowed)),
        // Where mate was coming anyway, only a much quicker one is the move's fault.
        (Some(allowed), Some(anyway)) if -allowed <= SHORT_MATE && allowed - anyway > SHORT_MATE => {
            Some(by_length(-allowed))
        }
        _ => None,
    }
}

fn is_worse(played: &Opinion, better: &Opinion) -> bool {
    match (played.mate_in(), better.mate_in()) {
        (Some(slow @ 1..), Some(quick)) => slow > SHORT_MATE && slow > quick + 1,
        (Some(..=0), Some(anyway @ ..=0)) => -anyway > 2 * SHORT_MATE && played.score < better.score,
        _ => better.score - played.score >= LEAST_COST,
    }
}

/// A player who is a piece behind, but not yet beyond the scale, begins a costly trade.
fn hurries_defeat(position: &Position, played: &Opinion, better: &Opinion) -> bool {
    const COSTLY: i32 = 100;
    const OFF_THE_SCALE: i32 = -1_000;
    let is_trade = |mv| {
        position.captured(mv).is_some_and(|kind| value(kind) >= PIECE)
            && material::yield_of(position, mv) == 0
    };
    (OFF_THE_SCALE..0).contains(&better.score)
        && better.score - played.score >= COSTLY
        && material::lead(position, position.turn()) <= -PIECE
        && is_trade(played.line[0])
        && position.captured(better.line[0]).is_none()
}

/// The reply that wins this many pawns' worth at once, after allowing for what the move took.
pub(super) fn material_left_to_take(position: &Position, mv: Move, pawns: i32) -> Option<Move> {
    let (next, taken) = (position.play_unchecked(mv), position.captured(mv).map_or(0, value));
    let is_for_nothing = |&(reply, gain): &(Move, i32)| match mv.promotion() {
        // A new queen that costs the opponent a piece has done its work.
        Some(kind) if reply.to() == mv.to() => taken == 0 && gain == value(kind),
        _ => gain - taken >= pawns,
    };
    material::winning_captures(&next).into_iter().find(is_for_nothing).map(|(reply, _)| reply)
}

fn gives_a_piece_away(position: &Position, played: &Opinion, better: &Opinion) -> bool {
    let (mv, side) = (played.line[0], position.turn());
    let Some(reply) = material_left_to_take(position, mv, PIECE) else { return false };
    let (lost, kept) = (Play::new(position, &played.line, !side), Play::new(position, &better.line, !side));
    let least = if mv.promotion().is_some() && reply.to() == mv.to() { 1 } else { PIECE - 1 };
    let is_lost = lost.gains(2).0 >= least && lost.gains(2).0 - kept.gains(2).0 >= least;
    // A side that is far ahead picks up pawns whatever it plays.
    let is_given = position.captured(mv).is_none() && lost.pieces_won(2) - kept.pieces_won(2).max(0) >= PIECE;
    is_worse(played, better) && lost.takes_on(1, reply.to()) && (is_lost || is_given)
}
