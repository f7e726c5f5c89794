//! The pattern that a move makes, if the line goes on to use it.

use chess_core::{Color, Piece, PieceKind, Position, Square, SquareSet};

use super::{Motif, Play, worth};
use crate::facts::attackers;

/// A motif, and the index of the move that collects on it.
pub(super) type Found = Option<(Motif, usize)>;

pub(super) const ALL: [fn(&Play, usize) -> Found; 6] = [capture, fork, skewer, discovery, pin, promotion];

fn worth_on(position: &Position, square: Square) -> i32 {
    position.piece_at(square).map_or(0, |piece| worth(piece.kind()))
}

/// The enemy pieces that the piece on `square` attacks, with only `occupied` in the way.
fn victims(position: &Position, square: Square, occupied: SquareSet) -> SquareSet {
    let reach = |piece: Piece| piece.attacks(square, occupied) & position.occupied_by(!piece.color());
    position.piece_at(square).map_or(SquareSet::EMPTY, reach)
}

/// Each enemy piece that the piece on `square` attacks and the enemy piece behind it.
pub(crate) fn lined_up(position: &Position, square: Square) -> impl Iterator<Item = (Square, Square)> {
    let direct = victims(position, square, position.occupied());
    direct.into_iter().filter_map(move |front| {
        let through = victims(position, square, position.occupied() & !SquareSet::from(front));
        Some((front, (through & !direct).first()?))
    })
}

/// A run of captures on one square in which the other side loses one piece, for a lesser one or none.
fn capture(play: &Play, ply: usize) -> Found {
    let (square, lost) = (play.moves[ply].to(), play.taken(ply)?);
    let is_on_square = |ply: &usize| play.takes_on(*ply, square);
    let (before, after) = ((0..ply).rev().take_while(is_on_square), (ply + 1..).take_while(is_on_square));
    let others: Vec<_> = before.chain(after).collect();
    let given = match others[..] {
        _ if play.moves[ply].is_en_passant() => return None,
        [] => None,
        // What is given for it is a pawn, whatever that became.
        [other] if play.moves[ply.min(other)].promotion().is_some() => return None,
        [other] => play.taken(other),
        _ => return None,
    };
    let motif = Motif::Capture {
        square,
        lost,
        given,
        is_loose: attackers(&play.positions[ply + 1], square, !play.side).is_empty(),
    };
    let is_first = play.own_plies().next() == Some(ply);
    (motif.is_exchange() || is_first && worth(lost) > given.map_or(0, |given| worth(given) + 1))
        .then_some((motif, ply))
}

pub(super) fn fork(play: &Play, ply: usize) -> Found {
    let position = &play.positions[ply + 1];
    let attacker = play.moves[ply].to();
    let next = *play.moves.get(ply + 2)?;
    let own_worth = worth_on(position, attacker);
    let is_threatened = |&target: &Square| {
        let worth = worth_on(position, target);
        worth > 1 && (worth > own_worth || attackers(position, target, !play.side).is_empty())
    };
    let mut targets: Vec<_> =
        victims(position, attacker, position.occupied()).into_iter().filter(is_threatened).collect();
    let taken =
        targets.iter().position(|&target| next.from() == attacker && play.takes_on(ply + 2, target))?;
    let taken = targets.remove(taken);
    let other = targets.into_iter().max_by_key(|&target| worth_on(position, target))?;
    let is_fair = position.king(play.side) != attacker && play.moves[ply + 1].to() != taken;
    is_fair.then_some((Motif::Fork { attacker, targets: [other, taken] }, ply + 2))
}

pub(super) fn skewer(play: &Play, ply: usize) -> Found {
    let (position, attacker) = (&play.positions[ply + 1], play.moves[ply].to());
    let [reply, next] = *play.moves.get(ply + 1..)?.first_chunk()?;
    let (front, behind) = lined_up(position, attacker).find(|&(front, behind)| {
        worth_on(position, front) > worth_on(position, behind)
            && reply.from() == front
            && play.takes_on(ply + 2, behind)
    })?;
    (next.from() == attacker).then_some((Motif::Skewer { attacker, front, behind }, ply + 2))
}

pub(super) fn discovery(play: &Play, ply: usize) -> Found {
    let (before, after, mv) = (&play.positions[ply], &play.positions[ply + 1], play.moves[ply]);
    let stayed = before.occupied_by(play.side) & after.occupied_by(play.side);
    stayed.into_iter().filter(|_| !mv.is_castling()).find_map(|attacker| {
        let opened =
            victims(after, attacker, after.occupied()) & !victims(before, attacker, before.occupied());
        let target = opened.first()?;
        let is_check = target == after.king(!play.side);
        let next = play.moves.get(ply + 2).filter(|_| play.taken(ply + 2).is_some());
        let end = match next {
            Some(next)
                if (next.from(), next.to()) == (attacker, target) && play.moves[ply + 1].to() != target =>
            {
                ply + 2
            }
            // The uncovered threat must be met, which leaves the piece that moved free to take.
            Some(next)
                if next.from() == mv.to()
                    && (is_check || worth_on(after, target) > worth_on(after, attacker)) =>
            {
                ply + 2
            }
            _ if is_check && play.taken(ply).is_some() => ply,
            _ => return None,
        };
        Some((Motif::Discovery { attacker, target }, end))
    })
}

pub(super) fn pin(play: &Play, ply: usize) -> Found {
    let (position, to) = (&play.positions[ply + 1], play.moves[ply].to());
    let pins = position.occupied_by(play.side).into_iter().flat_map(|attacker| {
        let is_pin = move |&(front, behind): &(Square, Square)| {
            worth_on(position, behind) > worth_on(position, front).max(worth_on(position, attacker))
        };
        lined_up(position, attacker).filter(is_pin).map(move |(front, behind)| (attacker, front, behind))
    });
    pins.into_iter().find_map(|(attacker, front, behind)| {
        let attacks = |from, square| victims(position, from, position.occupied()).contains(square);
        let has_stayed =
            |end: usize| play.moves[ply + 1..end].iter().all(|mv| mv.from() != front && mv.from() != behind);
        let falls = [ply + 2, ply + 4].into_iter().find(|&end| play.takes_on(end, front) && has_stayed(end));
        let end = match falls {
            Some(end) if attacks(to, front) && worth_on(position, front) > 1 => end,
            // A pinned queen or rook takes the pinning piece, since it cannot get away.
            _ if attacker == to && play.takes_on(ply + 1, to) && play.takes_on(ply + 2, to) => {
                let is_sold =
                    play.moves[ply + 1].from() == front && worth_on(position, front) > worth_on(position, to);
                is_sold.then_some(ply + 2)?
            }
            // The pinned piece only seems to guard what was taken.
            _ if attacker != to
                && attacks(front, to)
                && play.taken(ply).is_some()
                && !play.takes_on(ply + 1, to) =>
            {
                ply
            }
            _ => return None,
        };
        Some((Motif::Pin { attacker, front, behind }, end))
    })
}

fn promotion(play: &Play, ply: usize) -> Found {
    play.moves[ply].promotion().map(|_| (Motif::Promotion, ply))
}

/// A rook or a queen mates along the back rank, and the king's own pieces close the way forward.
pub(crate) fn is_back_rank_mate(end: &Position) -> bool {
    let (side, king) = (end.turn(), end.king(end.turn()));
    let (home, forward) = if side == Color::White { (0, 1) } else { (7, -1) };
    let is_heavy = |square| {
        end.piece_at(square).is_some_and(|it| matches!(it.kind(), PieceKind::Rook | PieceKind::Queen))
    };
    king.rank() == home
        && end.checkers().into_iter().any(|checker| checker.rank() == home && is_heavy(checker))
        && (-1..=1).filter_map(|file| king.offset(file, forward)).all(|it| end.occupied_by(side).contains(it))
}
