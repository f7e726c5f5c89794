//! How the exercise looks on the board.

use bevy::prelude::*;
use chess_coach::{
    Arrow, Ply,
    lesson::{Correction, Goal, Objection, writing::PositionSlip},
};
use chess_core::{Color, SquareSet};

use super::{ExerciseBoard, ExerciseState};
use crate::board::{BoardView, Ink, Scene, Shape, hint_shape};

pub(super) fn show_exercise(board: Res<ExerciseBoard>, mut board_view: ResMut<BoardView>) {
    let visited = board.shown.last.map_or(SquareSet::EMPTY, |ply| ply.to.into());
    let stars = match board.exercise.goal {
        Goal::Collect(_) | Goal::Reach(_) => board.attempt.targets & !visited,
        _ => SquareSet::EMPTY,
    };
    // Squares are named and written as White sees them.
    let bottom = if board.exercise.goal.takes_moves() { board.board().turn() } else { Color::White };
    let plain = BoardView::new(Scene::Exercise(board.beginning), board.shown.clone(), bottom);
    board_view.set_if_neq(BoardView { stars, shapes: shapes(&board), ..plain });
}

fn shapes(board: &ExerciseBoard) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let mut draw = |arrow: Option<Arrow>, ink| shapes.extend(arrow.map(|arrow| Shape::of(arrow, ink)));
    if let Goal::Find(squares) = &board.exercise.goal {
        squares.0[..board.found].iter().for_each(|&square| draw(Some(Arrow::circle(square)), Ink::Green));
        draw(board.wanted_square().filter(|_| board.has_asked_for_hint()).map(Arrow::circle), Ink::Blue);
    }
    if board.exercise.goal == Goal::WriteMove {
        draw(board.shown.last.map(Ply::arrow), Ink::Green);
    }
    if let (Goal::Improve { played: Some(played), .. }, Some(position)) =
        (&board.exercise.goal, board.board().position())
    {
        draw(board.is_open().then(|| Ply::of(position, *played).arrow()), Ink::Red);
    }
    if board.is_open() && board.earlier.is_empty() && board.found == 0 {
        board.exercise.arrows.iter().for_each(|&arrow| draw(Some(arrow), Ink::Green));
    }
    match &board.state {
        ExerciseState::Refuted(mistake) if board.coming.is_empty() => {
            mistake.arrows.iter().for_each(|&arrow| draw(Some(arrow), Ink::Red));
        }
        ExerciseState::Solved => {
            for ground in board.grounds() {
                draw(pointer(board, &Correction::Answer(ground)), Ink::Green);
            }
        }
        ExerciseState::Corrected(correction) => draw(pointer(board, correction), Ink::Red),
        _ => {}
    }
    shapes.extend(
        board.hint().filter(|_| board.is_open()).map(|(ply, shows_move)| hint_shape(ply, shows_move)),
    );
    shapes
}

/// The place that a correction speaks of.
fn pointer(board: &ExerciseBoard, correction: &Correction) -> Option<Arrow> {
    let position = board.board().position();
    match *correction {
        Correction::Square(square)
        | Correction::Position(
            _,
            PositionSlip::Holds(square, _) | PositionSlip::Twice(square) | PositionSlip::Missing(square, _),
        ) => Some(Arrow::circle(square)),
        Correction::Answer(Objection::CheckFrom(from)) => Some(Arrow { from, to: board.board().check()? }),
        Correction::Answer(Objection::CanPlay(mv)) => Some(Ply::of(position?, mv).arrow()),
        Correction::Answer(Objection::Refused(refusal)) => refusal.blame.map(Arrow::circle),
        _ => None,
    }
}
