//! The rows that describe the position as a whole.

use chess_core::Wing;

use super::{Rows, Scene, loss_size, tables::*};
use crate::human::RATINGS;

/// A row for each hundred points from the middle, so that near ratings share most of theirs.
pub(super) fn add_rating(rating: u16, rows: &mut Rows) {
    const MIDDLE: u16 = 1500;
    let rating = rating.clamp(*RATINGS.start(), *RATINGS.end());
    for step in 0..(rating.abs_diff(MIDDLE) + 50) / 100 {
        rows.add(RATING, [usize::from(rating > MIDDLE), step.into()]);
    }
}

pub(super) fn add(scene: &Scene, rows: &mut Rows) {
    let (now, position) = (&scene.now, &scene.now.position);
    for (square, piece) in position.pieces() {
        rows.add(PIECES, [usize::from(piece.color() != scene.us), piece.kind().index(), scene.view(square)]);
    }
    rows.add(LEAD, [(scene.lead + 9).max(0) as usize]);
    rows.add(QUIET_MOVES, [(position.halfmove_clock().min(100) as usize).div_ceil(3)]);
    let rights = |color| {
        let has = |wing| usize::from(position.castling_rook(color, wing).is_some());
        has(Wing::Kingside) + 2 * has(Wing::Queenside)
    };
    rows.add(CASTLING_RIGHTS, [rights(scene.us), rights(!scene.us)]);
    for checker in position.checkers() {
        rows.add(IN_CHECK, [now.kind(checker).index()]);
    }
    for (side, color) in scene.colors() {
        rows.add(FORCE, [side, now.side(color).force() as usize / 3]);
        for square in now.side(color).in_danger {
            let is_new = scene.earlier.as_ref().is_none_or(|it| !it.side(color).in_danger.contains(square));
            rows.add(DANGERS, [side, now.kind(square).index(), loss_size(now.loss(square)), is_new.into()]);
        }
        let prospects = scene.prospects[side];
        let fork = prospects.fork.map_or(0, |kind| kind.index());
        rows.add(PROSPECTS, [side, prospects.safe_checks, prospects.has_mate.into(), fork]);
    }
    add_history(scene, rows);
}

fn add_history(scene: &Scene, rows: &mut Rows) {
    for plies in [1, 2] {
        if let Some((mv, position)) = scene.past(plies) {
            let kind = position.piece_at(mv.from()).map_or(0, |piece| piece.kind().index());
            rows.add(LAST_TARGET, [plies - 1, kind, scene.view(mv.to())]);
        }
    }
    if let Some((last, _)) = scene.past(1) {
        rows.add(LAST_ORIGIN, [scene.view(last.from())]);
        let taken = |plies| scene.past(plies).and_then(|(mv, position)| position.captured(mv));
        rows.add(LAST_CAPTURES, [1, 2].map(|plies| taken(plies).map_or(5, |kind| kind.index())));
    }
}
