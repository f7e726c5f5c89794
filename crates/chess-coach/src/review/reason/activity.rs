//! Pieces that are attacked, tied down or let in, though the lines win nothing yet.

use chess_core::{Move, PieceKind, Position, Square};
use chess_text::say;

use super::{Case, Kind, Reason, case::first_moves, pattern};
use crate::{
    Arrow, facts,
    motif::{self, Motif, Play},
};

/// In centipawns. None of these explains the loss of more.
const MOST_COST: i32 = 600;

pub(super) fn find(case: &Case) -> Option<Reason> {
    let finders =
        [missed_pressure, chased, missed_threat, hunted, missed_hunt, invasion, missed_post, retreat];
    finders.into_iter().filter(|_| case.cost() <= MOST_COST).find_map(|find| find(case))
}

/// A double attack or a pin that a safe move makes.
fn pressure_of(position: &Position, mv: Move) -> Option<Motif> {
    let (after, attacker) = (position.play_unchecked(mv), mv.to());
    let takes_a_piece = position.captured(mv).is_some_and(|kind| kind != PieceKind::Pawn);
    if takes_a_piece || crate::material::exchange(&after, attacker) > 0 {
        return None;
    }
    let threats = facts::new_threats(position, mv);
    if let Some(&(first, _)) = threats.first().filter(|(first, _)| facts::value_on(&after, first.to()) >= 3) {
        let pieces = (facts::reach(&after, attacker) & after.occupied_by(after.turn())).into_iter();
        let is_hit = |&it: &Square| {
            it != first.to() && facts::value_on(&after, it) >= facts::value_on(&after, attacker).max(3)
        };
        let second = threats.get(1).map(|it| Arrow::of(it.0));
        let second = second.or(pieces.filter(is_hit).map(|to| Arrow { from: attacker, to }).next());
        if let Some(second) = second {
            return Some(Motif::DoubleAttack { threats: [Arrow::of(first), second] });
        }
    }
    let is_pin = |&(front, behind): &(Square, Square)| {
        let is_dear = match facts::kind_on(&after, behind) {
            Some(PieceKind::King) => true,
            _ => {
                facts::value_on(&after, behind)
                    > facts::value_on(&after, front).max(facts::value_on(&after, attacker))
            }
        };
        is_dear && facts::value_on(&after, front) >= 3 && !facts::reach(&after, front).contains(attacker)
    };
    let (front, behind) = motif::lined_up(&after, attacker).find(is_pin)?;
    let was_pinned = motif::lined_up(position, mv.from()).any(|pair| pair == (front, behind));
    (!was_pinned).then_some(Motif::Pin { attacker, front, behind })
}

/// What the reply does, unless the opponent does the very same after the better move.
pub(super) fn only_the_reply<T>(case: &Case, does: fn(&Position, Move) -> Option<T>) -> Option<T> {
    let (reply, deed) = (case.reply()?, does(&case.after, case.reply()?)?);
    let does_it_anyway = |play: &Play| {
        first_moves(play, !case.side, 2)
            .any(|ply| play.moves[ply] == reply && does(&play.positions[ply], reply).is_some())
    };
    (!case.chances.iter().any(does_it_anyway)).then_some(deed)
}

pub(super) fn only_the_better<T>(case: &Case, does: fn(&Position, Move) -> Option<T>) -> Option<T> {
    does(case.position, case.better).filter(|_| does(case.position, case.mv).is_none())
}

pub(super) fn pressure(case: &Case) -> Option<Reason> {
    let (motif, after) = (only_the_reply(case, pressure_of)?, case.after_reply()?);
    let kind = if matches!(motif, Motif::Pin { .. }) { Kind::Pin } else { Kind::DoubleAttack };
    case.allowed(kind, motif.arrows(), |words| pattern::describe(motif, &case.after, after, words))
}

fn missed_pressure(case: &Case) -> Option<Reason> {
    let motif = only_the_better(case, pressure_of)?;
    let kind = if matches!(motif, Motif::Pin { .. }) { Kind::MissedPin } else { Kind::MissedFork };
    Some(case.missed(kind, motif.arrows(), |words| {
        pattern::describe(motif, case.position, case.after_better(), words)
    }))
}

/// The threat that a move makes on a piece, which is more than a pawn.
fn chase_of(position: &Position, mv: Move) -> Option<Move> {
    let (threat, _) = *facts::new_threats(position, mv).first()?;
    (facts::value_on(position, threat.to()) >= 3 && facts::is_safe(position, mv)).then_some(threat)
}

/// Whether the piece steps away at once, in both lines.
fn flees(plays: &[Play; 2], ply: usize, piece: Square) -> bool {
    plays
        .iter()
        .all(|play| play.moves.get(ply).is_some_and(|mv| mv.from() == piece) && play.taken(ply).is_none())
}

fn chased(case: &Case) -> Option<Reason> {
    let threat = only_the_reply(case, chase_of).filter(|threat| flees(&case.punishments, 2, threat.to()))?;
    case.allowed(Kind::ChasedPiece, vec![Arrow::of(threat), Arrow::circle(threat.to())], |words| {
        say("explain-chases").nest("piece", words.object(&case.after, threat.to()))
    })
}

fn missed_threat(case: &Case) -> Option<Reason> {
    let threat = only_the_better(case, chase_of).filter(|threat| flees(&case.chances, 1, threat.to()))?;
    Some(case.missed(Kind::MissedThreat, vec![Arrow::of(threat), Arrow::circle(threat.to())], |words| {
        say("explain-chases").nest("piece", words.object(case.position, threat.to()))
    }))
}

/// The threat that a safe move makes on anything, a pawn included.
fn threat_of(position: &Position, mv: Move) -> Option<Move> {
    let (threat, _) = *facts::new_threats(position, mv).first()?;
    (position.captured(mv).is_none() && facts::is_safe(position, mv)).then_some(threat)
}

/// Whether the piece that stands on `square` after `plies` half-moves is taken soon after.
fn falls(play: &Play, plies: usize, square: Square) -> bool {
    let rest = &play.moves[plies.min(play.moves.len())..play.moves.len().min(plies + 6)];
    facts::path(square, rest).count() < rest.len()
}

/// The reply attacks something that then falls. The lines may pay for it, so no gain is claimed.
fn hunted(case: &Case) -> Option<Reason> {
    let threat = only_the_reply(case, threat_of)?;
    let is_lost = case.punishments.iter().all(|play| falls(play, 2, threat.to()));
    let is_lost_anyway = case.chances.iter().all(|play| falls(play, 0, threat.to()));
    let arrows = vec![Arrow::of(threat), Arrow::circle(threat.to())];
    case.allowed(Kind::ThreatAllowed, arrows, |words| {
        say("explain-attacks").nest("target", words.object(&case.after, threat.to()))
    })
    .filter(|_| is_lost && !is_lost_anyway)
}

fn missed_hunt(case: &Case) -> Option<Reason> {
    let threat = only_the_better(case, threat_of)?;
    case.only_if_better(|play| falls(play, 1, threat.to())).then(|| {
        case.missed(Kind::MissedThreat, vec![Arrow::of(threat), Arrow::circle(threat.to())], |words| {
            say("explain-attacks").nest("target", words.object(case.position, threat.to()))
        })
    })
}

/// The kind of strong post that a move takes up.
fn post_of(position: &Position, mv: Move) -> Option<&'static str> {
    let (side, after, square) = (position.turn(), position.play_unchecked(mv), mv.to());
    let rank = facts::rank_for(side, square);
    let is_open = |file| facts::is_open_file(&after, file);
    let post = match facts::kind_on(position, mv.from())? {
        PieceKind::Rook | PieceKind::Queen if rank >= 6 && facts::rank_for(side, mv.from()) < 6 => "deep",
        PieceKind::Rook if is_open(square.file()) && !is_open(mv.from().file()) => "file",
        PieceKind::Knight if facts::is_outpost(&after, side, square) => "outpost",
        _ => return None,
    };
    let is_quiet = !after.is_check() && position.captured(mv).is_none();
    (is_quiet && crate::material::cheapest_capture(&after, square).is_none()).then_some(post)
}

fn invasion(case: &Case) -> Option<Reason> {
    let (post, square, after) = (only_the_reply(case, post_of)?, case.reply()?.to(), case.after_reply()?);
    case.allowed(Kind::PieceLetIn, vec![Arrow::circle(square)], |words| {
        say("explain-post").with("post", post).nest("piece", words.subject(after, square))
    })
}

fn missed_post(case: &Case) -> Option<Reason> {
    let (post, square) = (only_the_better(case, post_of)?, case.better.to());
    if post == "deep" && case.mv.from() == case.better.from() && facts::rank_for(case.side, case.mv.to()) >= 5
    {
        return None;
    }
    Some(case.missed(Kind::PassivePiece, vec![Arrow::circle(square)], |words| {
        say("explain-post").with("post", post).nest("piece", words.subject(case.after_better(), square))
    }))
}

/// A piece goes where it has far fewer moves than the better move leaves it.
fn retreat(case: &Case) -> Option<Reason> {
    let kept = if case.better.from() == case.mv.from() { case.better.to() } else { case.mv.from() };
    let now = facts::mobility(&case.after, case.side, case.mv.to());
    let otherwise = facts::mobility(case.after_better(), case.side, kept);
    let is_officer = !matches!(case.moved()?, PieceKind::Pawn | PieceKind::King);
    let goes_back = facts::rank_for(case.side, case.mv.to()) < facts::rank_for(case.side, kept);
    let had_to = case.position.is_check()
        || kept == case.mv.from() && facts::threats(case.position).iter().any(|it| it.0.to() == kept);
    (is_officer && !had_to && goes_back && now + 3 <= otherwise && 3 * now <= 2 * otherwise).then(|| {
        case.fault(Kind::PassivePiece, vec![Arrow::circle(case.mv.to())], |words| {
            say("explain-retreat").nest("piece", words.opener(&case.after, case.mv.to())).with("square", kept)
        })
    })
}
