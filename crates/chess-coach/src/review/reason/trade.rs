//! Even trades that are bad all the same, and what captures do to the pawns.

use chess_core::{Color, PieceKind, Position, SquareSet};
use chess_text::say;

use super::{Case, Kind, Reason, case::first_moves};
use crate::{
    Arrow, facts,
    material::{self, value},
    motif::Play,
    review::words,
};

pub(super) fn find(case: &Case) -> Option<Reason> {
    while_behind(case)
        .or_else(|| doubled_pawns(case))
        .or_else(|| helpful(case))
        .or_else(|| while_ahead(case))
        .or_else(|| of_an_attacker(case))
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

/// The better move trades off a piece that bears on the king, or stands in the mover's half.
fn of_an_attacker(case: &Case) -> Option<Reason> {
    let (position, square, king) = (case.position, case.better.to(), case.position.king(case.side));
    let is_near_the_king = !(facts::reach(position, square) & facts::reach(position, king)).is_empty();
    let is_intruder = facts::rank_for(case.side, square) < 4;
    let stays = |play: &Play| facts::path(square, play.moves).count() >= play.moves.len().min(4);
    let is_traded = case.chances.iter().all(|play| is_trade(play, 0)) && case.punishments.iter().all(stays);
    (is_traded && (is_near_the_king || is_intruder)).then(|| {
        case.missed(Kind::MissedTrade, vec![Arrow::circle(square)], |words| {
            let why = if is_near_the_king { "king" } else { "camp" };
            say("explain-trades-attacker").with("why", why).nest("piece", words.object(position, square))
        })
    })
}

/// A trade that the better move does not make, and that gives the opponent something to see.
fn helpful(case: &Case) -> Option<Reason> {
    let (reply, square) = (case.reply()?, case.mv.to());
    let is_swap = |play: &Play| play.taken(0).is_some() && play.takes_on(1, play.moves[0].to());
    if !case.only_if_played(is_swap) || material::yield_of(case.position, case.mv) != 0 {
        return None;
    }
    let (taken, recapturer) = (case.position.captured(case.mv)?, facts::kind_on(&case.after, reply.from())?);
    let comes_out = facts::rank_for(!case.side, reply.from()) == 0
        && !matches!(recapturer, PieceKind::King | PieceKind::Pawn);
    let comes_in = !matches!(recapturer, PieceKind::King | PieceKind::Pawn)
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

/// The half-moves after which a side's pawn has made the line's first capture or recapture.
fn doubling(play: &Play, side: Color) -> usize {
    let is_pawn_capture = |&ply: &usize| {
        play.taken(ply).is_some()
            && facts::kind_on(&play.positions[ply], play.moves[ply].from()) == Some(PieceKind::Pawn)
            && (ply == 0 || play.takes_on(ply - 1, play.moves[ply].to()))
    };
    first_moves(play, side, 2).filter(|&ply| ply < 3).find(is_pawn_capture).map_or(0, |ply| ply + 1)
}

fn doubled_pawns(case: &Case) -> Option<Reason> {
    let new_twins = |play: &Play, side| {
        let later = lonely_twins(&play.positions[doubling(play, side)], side);
        if later.len() > lonely_twins(case.position, side).len() { later } else { SquareSet::EMPTY }
    };
    let describe = |pawns: SquareSet, side| {
        let file = pawns.first().map_or('a', |it| char::from(b'a' + it.file()));
        say("explain-doubled-pawns").nest("side", words::side(side)).with("file", file)
    };
    if case.only_if_played(|play| !new_twins(play, case.side).is_empty()) {
        let (play, pawns) = (&case.punishments[0], new_twins(&case.punishments[0], case.side));
        let rings = pawns.into_iter().map(Arrow::circle).collect();
        let mut reason =
            if lonely_twins(&case.after, case.side).len() > lonely_twins(case.position, case.side).len() {
                case.fault(Kind::WeakPawns, rings, |_| describe(pawns, case.side))
            } else {
                case.allowed(Kind::WeakPawns, rings, |_| describe(pawns, case.side))?
            };
        reason.evidence.focus = doubling(play, case.side);
        return Some(reason);
    }
    case.only_if_better(|play| !new_twins(play, !case.side).is_empty()).then(|| {
        let (play, pawns) = (&case.chances[0], new_twins(&case.chances[0], !case.side));
        let mut reason =
            case.missed(Kind::MissedTrade, pawns.into_iter().map(Arrow::circle).collect(), |_| {
                describe(pawns, !case.side)
            });
        reason.evidence.focus = doubling(play, !case.side);
        reason
    })
}
