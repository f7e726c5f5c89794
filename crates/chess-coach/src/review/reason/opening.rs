//! The principles of the opening: pieces out, the centre, and the queen last.

use chess_core::PieceKind;
use chess_text::say;

use super::{Case, Kind, Reason, case::first_moves};
use crate::{Arrow, facts, motif::Play};

const LAST_MOVE: u32 = 14;
/// In centipawns. A principle does not explain the loss of more.
const MOST_COST: i32 = 350;

pub(super) fn find(case: &Case) -> Option<Reason> {
    let is_opening = case.position.move_number() <= LAST_MOVE && !facts::is_endgame(case.position);
    if !is_opening || case.cost() > MOST_COST {
        return None;
    }
    development(case).or_else(|| centre(case))
}

fn development(case: &Case) -> Option<Reason> {
    let (position, after, mv) = (case.position, &case.after, case.mv);
    let waiting = facts::undeveloped(after, case.side);
    let was_attacked = facts::threats(position).iter().any(|(threat, _)| threat.to() == mv.from());
    if position.captured(mv).is_some() || position.is_check() || was_attacked || mv.is_castling() {
        return None;
    }
    let (moved, is_home) = (case.moved()?, facts::rank_for(case.side, mv.from()) == 0);
    let is_on_edge = |mv: chess_core::Move| matches!(mv.to().file(), 0 | 7);
    let piece = Arrow::circle(mv.to());
    if moved == PieceKind::Knight && is_on_edge(mv) && !is_on_edge(case.better) {
        return Some(case.fault(Kind::Development, vec![piece], |words| {
            say("explain-knight-on-edge").nest("piece", words.opener(after, mv.to()))
        }));
    }
    let behind = mv.to().offset(0, if case.side == chess_core::Color::White { -1 } else { 1 })?;
    let is_central_pawn = facts::squares_of(after, case.side, PieceKind::Pawn).contains(behind)
        && (3..=4).contains(&behind.file())
        && facts::rank_for(case.side, behind) == 1;
    if is_central_pawn && case.better.to() != mv.to() && !waiting.is_empty() {
        return Some(case.fault(Kind::Centre, vec![piece, Arrow::circle(behind)], |words| {
            say("explain-blocks-pawn")
                .nest("piece", words.opener(after, mv.to()))
                .nest("pawn", words.object(after, behind))
        }));
    }
    // The one that the better move brings out is the one to name.
    let is_better_useful =
        facts::develops(position, case.better) || facts::takes_the_centre(position, case.better);
    let idle = if waiting.contains(case.better.from()) { case.better.from() } else { waiting.first()? };
    let is_other_piece = case.better.from() != mv.from();
    let (kind, sentence) = match moved {
        PieceKind::Queen
            if is_home
                && is_other_piece
                && waiting.len() >= 2
                && facts::rank_for(case.side, mv.to()) >= 2 =>
        {
            (Kind::EarlyQueen, say("explain-early-queen"))
        }
        _ if !is_better_useful => return None,
        PieceKind::Knight | PieceKind::Bishop | PieceKind::Queen if !is_home => {
            (Kind::Development, say("explain-moved-again"))
        }
        PieceKind::Pawn if !(3..=4).contains(&mv.from().file()) => {
            (Kind::Development, say("explain-side-pawn"))
        }
        _ if !facts::develops(position, mv) && facts::develops(position, case.better) => {
            (Kind::Development, say("explain-undeveloped"))
        }
        _ => return None,
    };
    let arrows = [piece].into_iter().chain(waiting.into_iter().map(Arrow::circle)).collect();
    Some(case.fault(kind, arrows, |words| {
        sentence.clone().nest("piece", words.opener(after, mv.to())).nest("idle", words.subject(after, idle))
    }))
}

fn centre(case: &Case) -> Option<Reason> {
    if facts::takes_the_centre(case.position, case.better) && !facts::takes_the_centre(case.position, case.mv)
    {
        return Some(
            case.missed(Kind::Centre, vec![Arrow::circle(case.better.to())], |_| say("explain-takes-centre")),
        );
    }
    let advances = |play: &Play| {
        first_moves(play, !case.side, 1)
            .any(|ply| facts::takes_the_centre(&play.positions[ply], play.moves[ply]))
    };
    let reply = case.reply().filter(|_| case.only_if_played(advances))?;
    case.allowed(Kind::Centre, vec![Arrow::circle(reply.to())], |_| say("explain-takes-centre"))
}
