//! The rows that describe one move.

use chess_core::{
    Color, Move,
    PieceKind::{self, King, Pawn},
    Square, SquareSet,
};

use super::{Rows, Scene, loss_size, pawns, piece, signed_size, size, tables::*, trend};
use crate::human::{
    survey::{Survey, distance},
    tactics,
};

struct Step<'a> {
    scene: &'a Scene<'a>,
    mv: Move,
    /// The index of the kind that moves.
    kind: usize,
    us: Color,
    before: &'a Survey,
    after: &'a Survey,
}

pub(super) fn add(scene: &Scene, mv: Move, rows: &mut Rows) {
    let before = &scene.now;
    let after = &Survey::of(&before.position.play_unchecked(mv));
    let step = Step { scene, mv, kind: before.kind(mv.from()).index(), us: scene.us, before, after };
    step.add_shape(rows);
    step.add_history(rows);
    step.add_safety(rows);
    step.add_attack(rows);
    step.add_defence(rows);
    step.add_kings_and_space(rows);
    if scene.is_ending {
        step.add_ending(rows);
    }
}

impl Step<'_> {
    fn add_shape(&self, rows: &mut Rows) {
        let &Step { scene, mv, kind, us, after, .. } = self;
        let (from, to) = (scene.view(mv.from()), scene.view(mv.to()));
        let is_knight = kind == PieceKind::Knight.index();
        let length = if is_knight { (to / 8).abs_diff(from / 8) } else { distance(mv.from(), mv.to()) };
        rows.add(TARGET, [kind, to]);
        rows.add(STEP, [kind, trend(to % 8, from % 8), trend(to / 8, from / 8), length.saturating_sub(1)]);
        rows.add(TARGET_PAWNS, [kind, pawns::pattern(after, mv.to(), us)]);
        if let Some(promotion) = mv.promotion() {
            rows.add(SPECIAL, [promotion.index()]);
        } else if mv.is_castling() {
            rows.add(SPECIAL, [5 + usize::from(mv.to().file() < 4)]);
        } else if mv.is_en_passant() {
            rows.add(SPECIAL, [0]);
        }

        let [own, enemy] = [us, !us].map(|color| after.position.king(color));
        let apart = [mv.to().file().abs_diff(enemy.file()), mv.to().rank().abs_diff(enemy.rank())];
        rows.add(ENEMY_KING, [kind, apart[0].into(), apart[1].into()]);
        let approach = trend(distance(mv.to(), enemy), distance(mv.from(), enemy));
        rows.add(OWN_KING, [kind, distance(mv.to(), own), approach]);
        if after.position.is_check() {
            rows.add(CHECK, [kind, after.position.checkers().contains(mv.to()).into()]);
        }
    }

    fn add_history(&self, rows: &mut Rows) {
        let &Step { scene, mv, kind, before, after, .. } = self;
        let victim = before.position.captured(mv);
        if let Some(victim) = victim {
            let landing = scene.past(1).filter(|(last, _)| last.to() == mv.to());
            let freshness =
                landing.map_or(0, |(last, position)| 1 + usize::from(position.captured(last).is_some()));
            rows.add(CAPTURE, [kind, victim.index(), freshness]);
        }
        if let (Some((last, _)), Some(earlier)) = (scene.past(1), &scene.earlier) {
            // Whether the last move gave up the target, or took aim at it.
            let covers = |survey: &Survey, square| survey.attacks_from(square).contains(mv.to());
            let was_held = last.from() == mv.to() || covers(earlier, last.from());
            rows.add(
                ANSWER,
                [kind, distance(mv.to(), last.to()), trend(covers(before, last.to()), was_held)],
            );
        }
        if let Some((own, position)) = scene.past(2) {
            let link = match own.to() == mv.from() {
                true => usize::from(own.from() == mv.to()),
                false if own.from() == mv.to() => 2,
                false if before.attacks_from(own.to()).contains(mv.to()) => 3,
                false => 4,
            };
            let was_possible = position.is_legal(mv) && position.captured(mv) == victim;
            rows.add(SEQUEL, [kind, link, usize::from(was_possible) + 2 * usize::from(victim.is_some())]);
        }
        let recent = scene.positions.iter().rev().take(after.position.halfmove_clock().min(100) as usize);
        let times = recent.filter(|position| position.hash_key() == after.position.hash_key()).count();
        if times > 0 {
            rows.add(REPETITION, [times - 1, trend(scene.lead, 0)]);
        }
    }

    fn add_safety(&self, rows: &mut Rows) {
        let &Step { scene, mv, kind, us, before, after } = self;
        let to = mv.to();
        rows.add(TARGET_CONTROL, piece::control(after, to, us));
        let room = after.attacks_from(to) & after.safe_steps(us, after.kind(to));
        rows.add(TARGET_MOBILITY, [kind, room.len()]);
        let gain = tactics::gain(&before.position, mv);
        if gain > 0 || after.loss(to) > 0 {
            rows.add(EXCHANGE, [kind, signed_size(gain - after.loss(to))]);
        }
        piece::add_lines(after, to, us, (TARGET_SHIELDS, TARGET_LINES), rows);

        let in_danger = after.side(us).in_danger;
        if let Some(left) = after.most_in_danger(in_danger & !SquareSet::from(to)) {
            let is_old = before.loss(left) > 0;
            rows.add(LEAVES, [after.kind(left).index(), loss_size(after.loss(left)), is_old.into()]);
        }
        // People overlook long captures and backward ones.
        if let Some(victim) = after.most_in_danger(in_danger) {
            let attackers = after.position.attackers(victim, after.position.occupied()) & after.side(!us).all;
            if let Some(taker) =
                attackers.into_iter().min_by_key(|&it| (after.kind(it), distance(it, victim)))
            {
                let is_backward = scene.view(taker) / 8 < scene.view(victim) / 8;
                let taker_kind = after.kind(taker).index();
                rows.add(
                    PUNISHMENT,
                    [taker_kind, distance(taker, victim) - 1, is_backward.into(), usize::from(victim == to)],
                );
            }
        }
    }

    fn add_attack(&self, rows: &mut Rows) {
        let &Step { scene, mv, kind, us, before, after } = self;
        let (theirs, attacks) = (after.side(!us), after.attacks_from(mv.to()));
        let is_new = |square| after.loss(square) > before.loss(square);
        let last_target = scene.past(1).map(|(last, _)| last.to());
        for victim in attacks & theirs.all & !theirs.of(King) {
            let danger = usize::from(after.loss(victim) > 0) + usize::from(is_new(victim));
            rows.add(
                ATTACKS,
                [kind, after.kind(victim).index(), danger, usize::from(Some(victim) == last_target)],
            );
        }
        let mut greatest = [0; 2];
        for victim in theirs.in_danger {
            let loss = after.loss(victim);
            greatest = [greatest[0].max(loss), greatest[1].max(greatest[0].min(loss))];
            if is_new(victim) && !attacks.contains(victim) {
                rows.add(DISCOVERS, [after.kind(victim).index(), loss_size(loss)]);
            }
        }
        if greatest[0] > 0 {
            rows.add(
                THREATS,
                [size(greatest[0]) - 1, size(greatest[1]), usize::from(after.loss(mv.to()) == 0)],
            );
        }
        if after.position.is_check() {
            rows.add(ANSWERS, [after.position.legal_moves().len().min(4)]);
        } else if theirs.force() == 0 && after.position.is_stalemate() {
            rows.add(ANSWERS, [5]);
        }
    }

    fn add_defence(&self, rows: &mut Rows) {
        let &Step { mv, kind, us, before, after, .. } = self;
        let (old, new, enemy) = (before.side(us), after.side(us), after.side(!us));
        let others = old.all & new.all & !new.of(King);
        let needy = others & (enemy.attacks | !old.attacks);
        for square in needy & after.attacks_from(mv.to()) & !before.attacks_from(mv.from()) {
            let [is_attacked, was_loose] = [enemy.attacks.contains(square), !old.attacks.contains(square)];
            rows.add(DEFENDS, [kind, after.kind(square).index(), is_attacked.into(), was_loose.into()]);
        }
        for square in others & old.attacks & !new.attacks {
            rows.add(ABANDONS, [after.kind(square).index()]);
        }
        for square in others & old.in_danger & !new.in_danger {
            let is_attacked = enemy.attacks.contains(square);
            rows.add(
                RESCUES,
                [after.kind(square).index(), loss_size(before.loss(square)), is_attacked.into()],
            );
        }
    }

    fn add_kings_and_space(&self, rows: &mut Rows) {
        let &Step { scene, mv, kind, us, before, after } = self;
        let ring = |survey: &Survey, color| survey.attacks_from(survey.position.king(color));
        let touched = ring(after, !us) & after.attacks_from(mv.to());
        if !touched.is_empty() {
            rows.add(
                KING_ATTACK,
                [kind, touched.len() - 1, (ring(after, !us) & after.side(us).attacks_twice).len()],
            );
        }
        for (side, color) in scene.colors() {
            let [old, new] = [before, after]
                .map(|it| (ring(it, color) & !it.side(color).all & !it.side(!color).attacks).len());
            if new != old {
                rows.add(FLIGHTS, [side, new, trend(new, old)]);
            }
            let [old, new] =
                [before, after].map(|it| (it.side(color).attacks & !it.side(color).all).len() as i32);
            if (new - old) / 2 != 0 {
                rows.add(SPACE, [side, ((new - old) / 2 + 4).max(0) as usize]);
            }
            let (old, new) = (scene.prospects[side], tactics::prospects(after, color));
            if (new.safe_checks, new.has_mate, new.fork) != (old.safe_checks, old.has_mate, old.fork)
                || new.has_mate
            {
                let fork = new.fork.map_or(0, PieceKind::index);
                rows.add(
                    NEW_PROSPECTS,
                    [side, trend(new.safe_checks, old.safe_checks), new.has_mate.into(), fork],
                );
            }
        }
    }

    fn add_ending(&self, rows: &mut Rows) {
        let &Step { mv, kind, us, before, .. } = self;
        if kind == Pawn.index() {
            return;
        }
        let sets = [before.side(!us).of(Pawn), pawns::passed(before, !us), pawns::passed(before, us)];
        for (which, set) in sets.into_iter().enumerate() {
            let nearest = |square: Square| set.into_iter().map(|pawn| distance(pawn, square)).min();
            if let Some((old, new)) = nearest(mv.from()).zip(nearest(mv.to())) {
                rows.add(NEAR_PAWNS, [usize::from(kind == King.index()), which, new, trend(new, old)]);
            }
        }
    }
}
