//! The king's safety, and attacks on the other king.

use chess_core::{Color, PieceKind};
use chess_text::say;

use super::{Case, Kind, Reason, case::first_moves};
use crate::{Arrow, facts, motif::Play, review::words};

fn checks(play: &Play, by: Color, moves: usize) -> usize {
    // A check by a piece that is taken at once is a trade.
    let is_a_check =
        |&ply: &usize| play.positions[ply + 1].is_check() && !play.takes_on(ply + 1, play.moves[ply].to());
    first_moves(play, by, moves).filter(is_a_check).count()
}

/// Whether a side gives check or threatens mate within its first few moves.
fn goes_for_the_king(play: &Play, by: Color) -> bool {
    checks(play, by, 4) > 0
        || first_moves(play, by, 3).any(|ply| facts::mate_threat(&play.positions[ply + 1]).is_some())
}

/// A pawn leaves the king's cover, or the reply takes one from it.
pub(super) fn laid_open(case: &Case) -> Option<Reason> {
    let (side, king) = (case.side, case.after.king(case.side));
    let cover = facts::shelter(case.position, side);
    if !facts::has_queen(&case.after, !side) || king != case.position.king(side) {
        return None;
    }
    let is_attacked = case.punishments.iter().all(|play| goes_for_the_king(play, !side));
    // One step by a pawn on the edge is no harm, nor one by any other that nothing makes use of.
    let opens = |mv: chess_core::Move| {
        let is_far = mv.from().file() != mv.to().file() || facts::rank_for(side, mv.to()) >= 3;
        cover.contains(mv.from()) && (is_far || is_attacked && !matches!(mv.from().file(), 0 | 7))
    };
    let is_weighty = is_attacked
        || case.mv.from().file() != case.mv.to().file()
        || case.cost() <= 400 && case.mv.from().file() != 0 && case.mv.from().file() != 7;
    if opens(case.mv) && is_weighty && !cover.contains(case.better.from()) {
        let arrows = vec![Arrow::circle(king), Arrow::circle(case.mv.from())];
        return Some(case.fault(Kind::OpenKing, arrows, |words| {
            let opened = say("explain-open-king")
                .with("square", case.mv.from())
                .nest("king", words.object(&case.after, king));
            match case.reply().filter(|_| is_attacked) {
                Some(reply) => {
                    let attack = say("explain-attack-begins").nest("side", words::side(!side));
                    words::then(opened, attack.nest("move", words.to_play(&case.after, reply)))
                }
                None => opened,
            }
        }));
    }
    let reply = case.reply()?;
    let loses_cover = |play: &Play| {
        let later = &play.positions[play.moves.len().min(4)];
        (0..8).any(|file| {
            cover.into_iter().any(|it| it.file() == file)
                && facts::pawns_on_file(later, side, file).is_empty()
        })
    };
    let breaks = |play: &Play| {
        cover.contains(reply.to()) || play.takes_on(2, reply.to()) && cover.contains(play.moves[2].from())
    };
    if !case.only_if_played(loses_cover) || !case.punishments.iter().all(breaks) {
        return None;
    }
    case.allowed(Kind::OpenKing, vec![Arrow::circle(king), Arrow::circle(reply.to())], |words| {
        say("explain-cover-broken").nest("king", words.object(&case.after, king))
    })
}

/// A threat of mate or a run of checks, which the other choice does not have.
pub(super) fn attacked(case: &Case) -> Option<Reason> {
    allowed_attack(case).or_else(|| missed_attack(case))
}

fn allowed_attack(case: &Case) -> Option<Reason> {
    let (enemy, reply, position) = (!case.side, case.reply()?, case.after_reply()?);
    let king = position.king(case.side);
    let ring = vec![Arrow { from: reply.to(), to: king }, Arrow::circle(king)];
    let is_drawn = case.looks.iter().all(|look| look.played.score == 0 && look.better.score >= 100);
    if is_drawn && case.only_if_played(|play| checks(play, enemy, 3) == 3) {
        return case.allowed(Kind::PerpetualCheck, ring, |words| {
            say("explain-perpetual").nest("king", words.subject(position, king))
        });
    }
    let threat = |play: &Play| {
        first_moves(play, enemy, 1).find_map(|ply| facts::mate_threat(&play.positions[ply + 1]))
    };
    if case.only_if_played(|play| threat(play).is_some()) {
        let mate = threat(&case.punishments[0])?;
        return case.allowed(Kind::KingAttack, vec![Arrow::of(mate), Arrow::circle(king)], |_| {
            say("explain-mate-threat").with("square", mate.to())
        });
    }
    if !facts::has_queen(position, enemy) || !case.only_if_played(|play| checks(play, enemy, 4) >= 2) {
        return None;
    }
    let arrows = if position.is_check() { ring } else { vec![Arrow::circle(king)] };
    case.allowed(Kind::KingAttack, arrows, |words| {
        say("explain-checks-follow").nest("king", words.subject(position, king))
    })
}

fn missed_attack(case: &Case) -> Option<Reason> {
    let (position, king) = (case.after_better(), case.position.king(!case.side));
    let is_drawn = case.looks.iter().all(|look| look.better.score == 0 && look.played.score <= -100);
    if is_drawn && case.only_if_better(|play| checks(play, case.side, 3) == 3) {
        return Some(case.missed(Kind::PerpetualCheck, vec![Arrow::circle(king)], |words| {
            say("explain-perpetual").nest("king", words.subject(position, king))
        }));
    }
    if let Some(mate) = facts::mate_threat(position).filter(|_| facts::mate_threat(&case.after).is_none()) {
        return Some(case.missed(Kind::MissedAttack, vec![Arrow::of(mate), Arrow::circle(king)], |_| {
            say("explain-mate-threat").with("square", mate.to())
        }));
    }
    let has_attack =
        facts::has_queen(position, case.side) && case.only_if_better(|play| checks(play, case.side, 4) >= 2);
    has_attack.then(|| {
        case.missed(Kind::MissedAttack, vec![Arrow::circle(king)], |words| {
            say("explain-checks-follow").nest("king", words.subject(position, king))
        })
    })
}

/// The king stays in the middle, or loses the right to leave it.
pub(super) fn uncastled(case: &Case) -> Option<Reason> {
    let (side, king) = (case.side, case.after.king(case.side));
    if !facts::may_castle(case.position, side)
        || case.mv.is_castling()
        || !facts::has_queen(&case.after, !side)
    {
        return None;
    }
    let ring = vec![Arrow::circle(king)];
    if case.moved() == Some(PieceKind::King) && case.better.from() != case.mv.from()
        || case.better.is_castling()
    {
        let sentence = if facts::may_castle(&case.after, side) {
            say("explain-king-stays")
        } else {
            say("explain-king-moved")
        };
        return Some(case.fault(Kind::UncastledKing, ring, |words| {
            sentence.clone().nest("king", words.opener(&case.after, king))
        }));
    }
    let must_step = |play: &Play| {
        play.moves.get(2).is_some_and(|mv| mv.from() == king && !mv.is_castling())
            && play.positions[2].is_check()
    };
    if !case.punishments.iter().all(must_step)
        || case.chances.iter().any(must_step)
        || case.mv.from() == case.position.king(side)
    {
        return None;
    }
    case.allowed(Kind::UncastledKing, ring, |words| {
        say("explain-king-driven").nest("king", words.subject(&case.after, king))
    })
}
