//! How the desk looks on the board.

use bevy::prelude::*;
use chess_coach::{
    Arrow, Ply,
    lesson::{Correction, Goal, Objection, writing::PositionSlip},
};
use chess_core::{Color, SquareSet};

use super::{Desk, Standing};
use crate::board::{Ink, Scene, Shape, Stage, hint_shape};

pub(super) fn show_desk(desk: Res<Desk>, mut stage: ResMut<Stage>) {
    let visited = desk.shown.last.map_or(SquareSet::EMPTY, |ply| ply.to.into());
    let stars = match desk.exercise.goal {
        Goal::Collect(_) => desk.attempt.targets & !visited,
        _ => SquareSet::EMPTY,
    };
    // Squares are named and written as White sees them.
    let bottom = if desk.exercise.goal.takes_moves() { desk.board().turn() } else { Color::White };
    let plain = Stage::new(Scene::Exercise(desk.serial), desk.shown.clone(), bottom);
    stage.set_if_neq(Stage { stars, shapes: shapes(&desk), ..plain });
}

fn shapes(desk: &Desk) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let mut draw = |arrow: Option<Arrow>, ink| shapes.extend(arrow.map(|arrow| Shape::of(arrow, ink)));
    if let Goal::Find(squares) = &desk.exercise.goal {
        squares.0[..desk.found].iter().for_each(|&square| draw(Some(Arrow::circle(square)), Ink::Green));
        draw(desk.wanted_square().filter(|_| desk.has_asked_for_hint()).map(Arrow::circle), Ink::Blue);
    }
    if desk.exercise.goal == Goal::WriteMove {
        draw(desk.shown.last.map(Ply::arrow), Ink::Green);
    }
    if let (Goal::Improve { played: Some(played), .. }, Some(position)) =
        (&desk.exercise.goal, desk.board().position())
    {
        draw(desk.is_open().then(|| Ply::of(position, *played).arrow()), Ink::Red);
    }
    if desk.is_open() && desk.earlier.is_empty() && desk.found == 0 {
        desk.exercise.arrows.iter().for_each(|&arrow| draw(Some(arrow), Ink::Green));
    }
    match &desk.standing {
        Standing::Refuted(mistake)
            if mistake.reply.is_some() && desk.shown.board.turn() == desk.board().turn() =>
        {
            draw(desk.shown.last.map(Ply::arrow), Ink::Red);
        }
        Standing::Corrected(correction) => draw(pointer(desk, correction), Ink::Red),
        _ => {}
    }
    shapes
        .extend(desk.hint().filter(|_| desk.is_open()).map(|(ply, shows_move)| hint_shape(ply, shows_move)));
    shapes
}

/// The place that a correction speaks of.
fn pointer(desk: &Desk, correction: &Correction) -> Option<Arrow> {
    let position = desk.board().position();
    match *correction {
        Correction::Square(square)
        | Correction::Position(
            _,
            PositionSlip::Holds(square, _) | PositionSlip::Twice(square) | PositionSlip::Missing(square, _),
        ) => Some(Arrow::circle(square)),
        Correction::Answer(Objection::CheckFrom(from)) => Some(Arrow { from, to: desk.board().check()? }),
        Correction::Answer(Objection::CanPlay(mv)) => Some(Ply::of(position?, mv).arrow()),
        Correction::Answer(Objection::Refused(refusal)) => refusal.blame.map(Arrow::circle),
        _ => None,
    }
}
