//! Passed pawns, and endings.

use chess_core::{Color, PieceKind, Position, Square};
use chess_text::say;

use super::{Case, Kind, Reason};
use crate::{
    Arrow, facts,
    motif::Play,
    review::{win_percent, words},
};

/// How far a side's pawn gets in the first moves of a line, as a passed pawn.
fn progress(play: &Play, side: Color, pawn: Square) -> u8 {
    let path = facts::path(pawn, play.moves).zip(&play.positions[1..]).take(8);
    let free = path.filter(|&(square, position)| {
        facts::is_passed_pawn(position, square) || facts::rank_for(side, square) == 7
    });
    free.map(|(square, _)| facts::rank_for(side, square)).max().unwrap_or(0)
}

/// A pawn that gets near its last rank in both of one choice's lines, and less far in the other's.
fn runner(position: &Position, side: Color, lines: &[Play; 2], others: &[Play; 2]) -> Option<Square> {
    const NEAR: u8 = 5;
    facts::squares_of(position, side, PieceKind::Pawn).into_iter().find(|&pawn| {
        let least = progress(&lines[0], side, pawn).min(progress(&lines[1], side, pawn));
        least >= NEAR.max(facts::rank_for(side, pawn) + 1)
            && others.iter().all(|play| progress(play, side, pawn) < least)
    })
}

fn way_home(side: Color, pawn: Square) -> Vec<Arrow> {
    let last = Square::new(pawn.file(), if side == Color::White { 7 } else { 0 }).unwrap_or(pawn);
    vec![Arrow { from: pawn, to: last }, Arrow::circle(pawn)]
}

pub(super) fn passed_pawn(case: &Case) -> Option<Reason> {
    let side = case.side;
    if let Some(pawn) = runner(case.position, !side, &case.punishments, &case.chances) {
        return Some(case.fault(Kind::PassedPawn, way_home(!side, pawn), |words| {
            say("explain-passed-pawn").nest("pawn", words.subject(&case.after, pawn))
        }));
    }
    let pawn = runner(case.position, side, &case.chances, &case.punishments)?;
    let pawn = facts::path(pawn, &[case.better]).last().filter(|&it| facts::rank_for(side, it) < 7)?;
    Some(case.missed(Kind::MissedPassedPawn, way_home(side, pawn), |words| {
        say("explain-own-passed-pawn").nest("pawn", words.subject(case.after_better(), pawn))
    }))
}

pub(super) fn thrown_away(case: &Case) -> Option<Reason> {
    if facts::officers(case.position) > 4 {
        return None;
    }
    let was_won = case
        .looks
        .iter()
        .all(|it| win_percent(it.better.score) >= 72.0 && win_percent(it.played.score) <= 58.0);
    let cause = opposition(case).or_else(|| pawn_ending(case)).or_else(|| passive_king(case));
    if !was_won {
        return cause;
    }
    let won = || say("explain-won-ending").nest("side", words::side(case.side));
    Some(match cause {
        Some(cause) => Reason {
            kind: Kind::WonEnding,
            sentence: words::Sentence::new(|words| words::then(won(), cause.text(words.reader))),
            ..cause
        },
        None => {
            let reply = case.reply()?;
            case.fault(Kind::WonEnding, vec![Arrow::of(reply)], |words| {
                let escape = say("explain-escapes").nest("side", words::side(!case.side));
                words::then(won(), escape.nest("move", words.to_play(&case.after, reply)))
            })
        }
    })
}

/// With only pawns left, the kings face each other a square apart, and the one to move must give way.
fn opposition(case: &Case) -> Option<Reason> {
    let faces = |position: &Position| {
        let [a, b] = Color::ALL.map(|side| position.king(side));
        facts::officers(position) == 0
            && facts::distance(a, b) == 2
            && (a.file() == b.file() || a.rank() == b.rank())
    };
    let rings = |position: &Position| Color::ALL.map(|side| Arrow::circle(position.king(side))).to_vec();
    let is_king_move =
        |position: &Position, mv: chess_core::Move| mv.from() == position.king(position.turn());
    if is_king_move(case.position, case.better) && faces(case.after_better()) && !faces(&case.after) {
        return Some(
            case.missed(Kind::Opposition, rings(case.after_better()), |_| say("explain-opposition")),
        );
    }
    let position = case.after_reply().filter(|position| faces(position))?;
    let is_new = is_king_move(&case.after, case.reply()?)
        && !case.chances.iter().any(|play| play.positions.get(2).is_some_and(faces));
    case.allowed(Kind::Opposition, rings(position), |_| say("explain-opposition")).filter(|_| is_new)
}

/// The last pieces are traded off, which the better move avoids.
fn pawn_ending(case: &Case) -> Option<Reason> {
    let is_bare = |play: &Play| facts::officers(&play.positions[play.moves.len().min(3)]) == 0;
    let reply = case.reply()?;
    let is_traded = facts::officers(case.position) == 2 && case.only_if_played(is_bare);
    case.allowed(Kind::BadTrade, vec![Arrow::circle(reply.to())], |_| {
        say("explain-pawn-ending").nest("side", words::side(case.side))
    })
    .filter(|_| is_traded)
}

/// The better move takes the king towards the pawns, and the move played leaves it further off.
fn passive_king(case: &Case) -> Option<Reason> {
    let (side, position) = (case.side, case.position);
    let is_sharp = case.punishments.iter().any(|play| play.moves.len() > 1 && play.is_forcing(1));
    if is_sharp
        || case.better.from() != position.king(side)
        || facts::has_queen(position, !side)
        || position.captured(case.better).is_some()
    {
        return None;
    }
    let (near, far) = (case.better.to(), case.after.king(side));
    let is_nearer = |&pawn: &Square| {
        facts::distance(near, pawn)
            < facts::distance(far, pawn).min(facts::distance(position.king(side), pawn))
    };
    let pawns = facts::squares_of(&case.after, !side, PieceKind::Pawn).into_iter();
    if let Some(pawn) = pawns
        .filter(|&it| facts::is_passed_pawn(&case.after, it))
        .filter(is_nearer)
        .max_by_key(|&it| facts::rank_for(!side, it))
    {
        return Some(case.fault(Kind::PassiveKing, vec![Arrow::circle(far), Arrow::circle(pawn)], |words| {
            say("explain-king-far")
                .nest("king", words.opener(&case.after, far))
                .nest("pawn", words.object(&case.after, pawn))
        }));
    }
    let [near_off, far_off, now_off] = [near, far, position.king(side)].map(facts::distance_from_centre);
    // Two steps that both lead inwards are too alike to tell apart this way.
    let is_central = near_off < now_off && far_off >= now_off;
    is_central.then(|| {
        case.fault(Kind::PassiveKing, vec![Arrow::circle(far)], |words| {
            say("explain-passive-king").nest("king", words.subject(&case.after, far))
        })
    })
}
