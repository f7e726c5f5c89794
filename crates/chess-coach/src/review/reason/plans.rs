//! Pawns that strike at other pawns, and pieces that could be doing more.

use chess_core::{Move, PieceKind, Position, Square};
use chess_text::say;

use super::{
    Case, Kind, Reason,
    activity::{only_the_better, only_the_reply},
};
use crate::{Arrow, facts, review::words::Words};

/// In centipawns. A plan does not explain the loss of more.
const MOST_COST: i32 = 450;

pub(super) fn find(case: &Case) -> Option<Reason> {
    let finders = [approach, pawn_break, idle_piece];
    finders.into_iter().filter(|_| case.cost() <= MOST_COST).find_map(|find| find(case))
}

/// The enemy pawn that a pawn's step attacks.
fn struck_by(position: &Position, mv: Move) -> Option<Square> {
    let after = position.play_unchecked(mv);
    let pawns = facts::reach(&after, mv.to()) & facts::squares_of(&after, after.turn(), PieceKind::Pawn);
    let is_step = facts::kind_on(&after, mv.to()) == Some(PieceKind::Pawn) && position.captured(mv).is_none();
    // In an ending there are few pieces to open lines for.
    pawns.first().filter(|_| is_step && !facts::is_endgame(position))
}

fn pawn_break(case: &Case) -> Option<Reason> {
    let describe = |position: &Position, pawn: Square, words: Words| {
        let is_cover = facts::shelter(position, !position.turn()).contains(pawn);
        say("explain-pawn-break")
            .with("where", if is_cover { "king" } else { "board" })
            .nest("pawn", words.object(position, pawn))
    };
    if let Some(pawn) = only_the_reply(case, struck_by) {
        let arrows = vec![Arrow { from: case.reply()?.to(), to: pawn }];
        return case.allowed(Kind::PawnBreak, arrows, |words| describe(&case.after, pawn, words));
    }
    let pawn = only_the_better(case, struck_by)?;
    let arrows = vec![Arrow { from: case.better.to(), to: pawn }];
    Some(case.missed(Kind::PawnBreak, arrows, |words| describe(case.position, pawn, words)))
}

/// The square by the enemy king that a move brings a second attacker to bear on.
fn aimed_at(position: &Position, mv: Move) -> Option<Square> {
    let (side, after) = (position.turn(), position.play_unchecked(mv));
    let is_new = facts::reach(&after, mv.to()) & !facts::reach(position, mv.from());
    let mut near = (facts::reach(&after, after.king(!side)) & is_new).into_iter();
    let is_attack =
        facts::has_queen(position, side) && position.captured(mv).is_none() && facts::is_safe(position, mv);
    near.find(|&square| facts::attackers(&after, square, side).len() >= 2).filter(|_| is_attack)
}

fn approach(case: &Case) -> Option<Reason> {
    let describe = |position: &Position, square: Square, words: Words| {
        say("explain-aims")
            .with("square", square)
            .nest("king", words.subject(position, position.king(position.turn())))
    };
    let arrows = |position: &Position, square| {
        facts::attackers(position, square, !position.turn())
            .into_iter()
            .map(|from| Arrow { from, to: square })
            .collect()
    };
    if let Some(square) = only_the_reply(case, aimed_at) {
        let position = case.after_reply()?;
        return case
            .allowed(Kind::KingAttack, arrows(position, square), |words| describe(position, square, words));
    }
    let (square, position) = (only_the_better(case, aimed_at)?, case.after_better());
    Some(case.missed(Kind::MissedAttack, arrows(position, square), |words| describe(position, square, words)))
}

/// The better move gives a piece far more squares than the move played leaves it.
fn idle_piece(case: &Case) -> Option<Reason> {
    let (better, position) = (case.better, case.after_better());

    let left_on = if case.mv.from() == better.from() { case.mv.to() } else { better.from() };
    let many = facts::mobility(position, case.side, better.to());
    let few = facts::mobility(&case.after, case.side, left_on);
    let is_officer =
        !matches!(facts::kind_on(case.position, better.from())?, PieceKind::Pawn | PieceKind::King);
    let is_quiet = !case.position.is_check() && !case.chances[0].is_forcing(0);
    (is_officer && is_quiet && many >= few + 3 && 2 * many >= 3 * few).then(|| {
        case.missed(Kind::PassivePiece, vec![Arrow::circle(better.to())], |words| {
            say("explain-more-squares")
                .nest("piece", words.subject(position, better.to()))
                .with("square", left_on)
        })
    })
}
