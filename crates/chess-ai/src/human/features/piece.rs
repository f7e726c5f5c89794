//! The rows that describe a piece where it stands: before its move, and in part after it.

use chess_core::{Color, PieceKind, Square};

use super::{Rows, Scene, pawns, size, tables::*};
use crate::human::{
    survey::{Survey, distance},
    tactics,
};

pub(super) fn add(scene: &Scene, from: Square, rows: &mut Rows) {
    let (now, us) = (&scene.now, scene.us);
    let kind = now.kind(from).index();
    let last = scene.past(1).map(|(mv, _)| mv);
    let turns_ago = (0..4).find(|turns| scene.past(2 * turns + 2).is_some_and(|(mv, _)| mv.to() == from));
    let [own_king, enemy_king] = [us, !us].map(|color| distance(from, now.position.king(color)));
    rows.add(ORIGIN, [kind, scene.view(from)]);
    rows.add(RECENCY, [kind, turns_ago.unwrap_or(4), last.map_or(0, |mv| distance(from, mv.to()))]);
    rows.add(ORIGIN_KINGS, [kind, enemy_king - 1, own_king.saturating_sub(1)]);
    rows.add(ORIGIN_PAWNS, [kind, pawns::pattern(now, from, us)]);
    rows.add(ORIGIN_MOBILITY, [kind, (now.attacks_from(from) & !now.side(us).all).len()]);

    rows.add(ORIGIN_CONTROL, control(now, from, us));
    if now.side(!us).attacks.contains(from) {
        let is_by_last = last.is_some_and(|mv| now.attacks_from(mv.to()).contains(from));
        let is_old = scene.earlier.as_ref().is_some_and(|it| it.side(us).in_danger.contains(from));
        rows.add(
            ORIGIN_DANGER,
            [kind, size(now.loss(from)), usize::from(is_by_last) + 2 * usize::from(is_old)],
        );
    }
    for victim in now.attacks_from(from) & now.side(!us).all {
        rows.add(ORIGIN_ATTACKS, [kind, now.kind(victim).index(), usize::from(now.loss(victim) > 0)]);
    }
    add_lines(now, from, us, (ORIGIN_SHIELDS, ORIGIN_LINES), rows);
}

/// The piece's kind, its cheapest attacker, whether it has another, and its defenders.
pub(super) fn control(survey: &Survey, square: Square, us: Color) -> [usize; 4] {
    let theirs = survey.side(!us);
    [
        survey.kind(square).index(),
        theirs.cheapest_attacker(square).map_or(6, PieceKind::index),
        theirs.attacks_twice.contains(square).into(),
        survey.side(us).attackers(square),
    ]
}

/// The pins, skewers and batteries that the piece suffers or makes.
pub(super) fn add_lines(
    survey: &Survey,
    square: Square,
    us: Color,
    tables: (Table<3>, Table<4>),
    rows: &mut Rows,
) {
    let slider = |kind: PieceKind| kind.index() - PieceKind::Bishop.index();
    let kind = survey.kind(square);
    if let Some((back, attacker)) = tactics::shielded(survey, square, us) {
        rows.add(tables.0, [kind.index(), back.index(), slider(attacker)]);
    }
    tactics::lines_from(survey, square, |front, back| {
        let is_ours = survey.side(us).all.contains(front);
        rows.add(
            tables.1,
            [slider(kind), is_ours.into(), survey.kind(front).index(), survey.kind(back).index()],
        );
    });
}
