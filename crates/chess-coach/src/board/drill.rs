//! How the pieces of the side to move go when there is no check to mind.

use chess_core::{Color, IllegalReason, Piece, PieceKind, Setup, Square, SquareSet};

use super::{Ply, Refusal};
use crate::facts::rank_for;

pub(super) fn play(setup: &Setup, Ply { from, to, promotion }: Ply) -> Result<Setup, Refusal> {
    let refuse = |reason, blame: Option<Square>| {
        let kind_on = |square| setup.piece_at(square).map(Piece::kind);
        Err(Refusal { reason, piece: kind_on(from), blame, culprit: blame.and_then(kind_on) })
    };
    let Some(piece) = setup.piece_at(from) else { return refuse(IllegalReason::NoPiece, Some(from)) };
    if piece.color() != setup.turn() {
        return refuse(IllegalReason::NotYourTurn, Some(from));
    }
    if side(setup, piece.color()).contains(to) {
        return refuse(IllegalReason::OwnPiece, Some(to));
    }
    let enemy = side(setup, !piece.color());
    let occupied = enemy | side(setup, piece.color());
    if !reach(piece, from, SquareSet::EMPTY, enemy).contains(to) {
        return refuse(IllegalReason::WrongPattern, None);
    }
    if !reach(piece, from, occupied, enemy).contains(to) {
        let blocks = |&square: &Square| !reach(piece, from, square.into(), enemy).contains(to);
        let distance =
            |square: &Square| square.file().abs_diff(from.file()) + square.rank().abs_diff(from.rank());
        return refuse(IllegalReason::Blocked, occupied.into_iter().filter(blocks).min_by_key(distance));
    }
    let kind = match promotion.filter(|kind| PieceKind::PROMOTIONS.contains(kind)) {
        _ if !promotes(piece, to) => piece.kind(),
        Some(kind) => kind,
        None => return refuse(IllegalReason::PromotionMissing, None),
    };
    let mut next = setup.clone();
    next.set_piece(from, None);
    next.set_piece(to, Some(Piece::new(piece.color(), kind)));
    Ok(next)
}

pub(super) fn plies(setup: &Setup) -> Vec<Ply> {
    let (own, enemy) = (side(setup, setup.turn()), side(setup, !setup.turn()));
    let mut plies = Vec::new();
    for (from, piece) in own.into_iter().filter_map(|from| Some((from, setup.piece_at(from)?))) {
        for to in reach(piece, from, own | enemy, enemy) & !own {
            let promotions = PieceKind::PROMOTIONS.map(Some);
            let choices = if promotes(piece, to) { &promotions[..] } else { &[None] };
            plies.extend(choices.iter().map(|&promotion| Ply { from, to, promotion }));
        }
    }
    plies
}

pub(super) fn read(text: &str) -> Option<Ply> {
    let promotion = text.get(4..)?.chars().last().and_then(Piece::from_char).map(Piece::kind);
    Some(Ply { from: text.get(..2)?.parse().ok()?, to: text.get(2..4)?.parse().ok()?, promotion })
}

fn side(setup: &Setup, color: Color) -> SquareSet {
    Square::all()
        .filter(|&square| setup.piece_at(square).is_some_and(|piece| piece.color() == color))
        .collect()
}

fn promotes(piece: Piece, to: Square) -> bool {
    piece.kind() == PieceKind::Pawn && rank_for(piece.color(), to) == 7
}

fn reach(piece: Piece, from: Square, occupied: SquareSet, victims: SquareSet) -> SquareSet {
    let attacks = piece.attacks(from, occupied);
    if piece.kind() != PieceKind::Pawn {
        return attacks;
    }
    let steps = 1..=if rank_for(piece.color(), from) == 1 { 2 } else { 1 };
    let forward = if piece.color() == Color::White { 1 } else { -1 };
    let pushes =
        steps.map_while(|step| from.offset(0, step * forward).filter(|&square| !occupied.contains(square)));
    (attacks & victims) | pushes.collect::<SquareSet>()
}

#[cfg(test)]
mod tests {
    use chess_core::Position;

    use super::*;

    /// With the kings out of the way, a drill must judge every move as the real rules do.
    #[test]
    fn a_drill_agrees_with_the_rules() {
        let fen = "r5bk/1P4pp/8/2n1p3/1pQ1P2R/p2N1p2/P1B1PP2/K7 w";
        let (position, setup) = (Position::from_fen(fen).unwrap(), Setup::from_fen(fen).unwrap());
        let mut allowed = 0;
        for from in position.occupied_by(Color::White).into_iter().filter(|&from| from != Square::A1) {
            for to in Square::all().filter(|&to| to != from) {
                let ply = Ply { from, to, promotion: None };
                let (drilled, real) = (play(&setup, ply), ply.in_position(&position));
                assert_eq!(drilled.is_ok(), real.is_ok(), "{from}{to}");
                assert_eq!(drilled.is_ok(), plies(&setup).contains(&ply), "{from}{to}");
                if let Some(real) = real.err().filter(|it| it.reason == IllegalReason::Blocked) {
                    assert!(drilled.clone().err() == Some(real) || side(&setup, Color::White).contains(to));
                }
                allowed += usize::from(drilled.is_ok());
            }
        }
        assert!(allowed > 30);
    }
}
