//! Even trades that are bad all the same, and what captures do to the pawns.

use chess_core::{Color, PieceKind, Position, SquareSet};
use chess_text::say;

use super::{Case, Kind, Reason};
use crate::{
    Arrow, facts,
    material::{self, value},
    motif::Play,
    review::words,
};

pub(super) fn find(case: &Case) -> Option<Reason> {
    while_behind(case).or_else(|| doubled_pawns(case)).or_else(|| helpful(case)).or_else(|| while_ahead(case))
}

/// Whether two pieces of like value are taken on one square, by this move and the next.
fn is_trade(play: &Play, ply: usize) -> bool {
    let is_even =
        play.taken(ply).zip(play.taken(ply + 1)).is_some_and(|(a, b)| value(a) == value(b) && value(a) > 1);
    is_even && play.takes_on(ply + 1, play.moves[ply].to())
}

/// The move begins a trade, or puts its piece where the opponent begins one.
fn trades(play: &Play) -> bool {
    is_trade(play, 0) || is_trade(play, 1) && play.moves[1].to() == play.moves[0].to()
}

/// The material lead, unless a recapture is due and it means nothing yet.
fn settled_lead(case: &Case) -> Option<i32> {
    let is_due = case
        .previous
        .is_some_and(|(last, taken)| taken.is_some() && material::exchange(case.position, last.to()) > 0);
    (!is_due).then(|| material::lead(case.position, case.side))
}

fn while_behind(case: &Case) -> Option<Reason> {
    let is_behind = settled_lead(case)? <= -2 && case.looks[0].played.score < 0;
    (is_behind && case.only_if_played(trades)).then(|| {
        case.fault(Kind::TradeWhileBehind, vec![Arrow::circle(case.mv.to())], |words| {
            say("explain-trade-behind")
                .nest("piece", words.object(&case.after, case.mv.to()))
                .nest("side", words::side(case.side))
        })
    })
}

fn while_ahead(case: &Case) -> Option<Reason> {
    let is_ahead = settled_lead(case)? >= 2 && case.looks[0].better.score > 0;
    (is_ahead && case.only_if_better(|play| is_trade(play, 0))).then(|| {
        case.missed(Kind::MissedTrade, vec![Arrow::circle(case.better.to())], |_| {
            say("explain-trade-ahead").nest("side", words::side(case.side))
        })
    })
}

/// A trade that the better move does not make, and that gives the opponent something to see.
fn helpful(case: &Case) -> Option<Reason> {
    let (reply, square) = (case.reply()?, case.mv.to());
    let is_swap = |play: &Play| play.taken(0).is_some() && play.takes_on(1, play.moves[0].to());
    if !case.only_if_played(is_swap) {
        return None;
    }
    let (taken, recapturer) = (case.position.captured(case.mv)?, facts::kind_on(&case.after, reply.from())?);
    let comes_out = facts::rank_for(!case.side, reply.from()) == 0
        && !matches!(recapturer, PieceKind::King | PieceKind::Pawn);
    let comes_in = recapturer != PieceKind::Pawn
        && facts::distance_from_centre(square) < facts::distance_from_centre(reply.from());
    if comes_out && facts::rank_for(!case.side, square) > 0 || comes_in {
        return Some(case.fault(Kind::BadTrade, vec![Arrow::of(reply)], |words| {
            say("explain-helpful-trade")
                .nest("piece", words.subject(&case.after, reply.from()))
                .with("square", square)
        }));
    }
    let bishops = |side| facts::squares_of(case.position, side, PieceKind::Bishop).len();
    if case.moved() == Some(PieceKind::Bishop) && taken == PieceKind::Knight && bishops(case.side) == 2 {
        return Some(case.fault(Kind::BadTrade, vec![Arrow::of(reply)], |_| say("explain-bishop-pair")));
    }
    let opens = facts::pawns_on_file(case.after_reply()?, !case.side, reply.from().file()).is_empty();
    let rook = facts::squares_of(&case.after, !case.side, PieceKind::Rook)
        .into_iter()
        .find(|it| it.file() == reply.from().file());
    let rook = rook.filter(|_| recapturer == PieceKind::Pawn && opens)?;
    Some(case.fault(Kind::BadTrade, vec![Arrow::of(reply), Arrow::circle(rook)], |words| {
        say("explain-trade-opens-file").nest("rook", words.subject(&case.after, rook))
    }))
}

/// Two pawns on one file, with no pawn on a file beside them.
fn lonely_twins(position: &Position, side: Color) -> SquareSet {
    let on = |file: u8| facts::pawns_on_file(position, side, file);
    let files = (0..8).filter(|&file| {
        on(file).len() >= 2 && on(file + 1).is_empty() && on(file.wrapping_sub(1)).is_empty()
    });
    files.flat_map(on).collect()
}

fn doubled_pawns(case: &Case) -> Option<Reason> {
    let new_twins = |play: &Play, side| {
        let later = lonely_twins(&play.positions[play.moves.len().min(3)], side);
        if later.len() > lonely_twins(case.position, side).len() { later } else { SquareSet::EMPTY }
    };
    let describe = |pawns: SquareSet, side| {
        let file = pawns.first().map_or('a', |it| char::from(b'a' + it.file()));
        say("explain-doubled-pawns").nest("side", words::side(side)).with("file", file)
    };
    if case.only_if_played(|play| !new_twins(play, case.side).is_empty()) {
        let (play, pawns) = (&case.punishments[0], new_twins(&case.punishments[0], case.side));
        let rings = pawns.into_iter().map(Arrow::circle).collect();
        let mut reason = if lonely_twins(&case.after, case.side) == pawns {
            case.fault(Kind::WeakPawns, rings, |_| describe(pawns, case.side))
        } else {
            case.allowed(Kind::WeakPawns, rings, |_| describe(pawns, case.side))?
        };
        reason.evidence.focus = play.moves.len().min(3);
        return Some(reason);
    }
    case.only_if_better(|play| !new_twins(play, !case.side).is_empty()).then(|| {
        let (play, pawns) = (&case.chances[0], new_twins(&case.chances[0], !case.side));
        let mut reason =
            case.missed(Kind::MissedTrade, pawns.into_iter().map(Arrow::circle).collect(), |_| {
                describe(pawns, !case.side)
            });
        reason.evidence.focus = play.moves.len().min(3);
        reason
    })
}
