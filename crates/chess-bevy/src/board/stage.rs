//! What the one board shows. Whoever owns the screen sets it: the game, or an exercise.

use bevy::prelude::*;
use chess_coach::{Arrow, Board, Frame, Ply};
use chess_core::{Color, Position, SquareSet};

use super::{Ink, Shape};
use crate::session::{Interruption, Session};

/// Pieces glide within one scene, and jump when another takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Game(u64),
    Analysis(u64),
    Exercise(u64),
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Stage {
    pub scene: Scene,
    pub frame: Frame,
    pub bottom: Color,
    pub stars: SquareSet,
    /// The program's arrows and circles, as opposed to the player's.
    pub shapes: Vec<Shape>,
}

impl Stage {
    pub fn new(scene: Scene, frame: Frame, bottom: Color) -> Stage {
        Stage { scene, frame, bottom, stars: SquareSet::EMPTY, shapes: Vec::new() }
    }

    pub fn board(&self) -> &Board {
        &self.frame.board
    }
}

impl Default for Stage {
    fn default() -> Stage {
        Stage::new(Scene::Game(0), Frame::still(Board::Chess(Position::new())), Color::White)
    }
}

/// A hint first circles the piece, and then shows the move.
pub fn hint_shape(ply: Ply, shows_move: bool) -> Shape {
    Shape::of(if shows_move { ply.arrow() } else { Arrow::circle(ply.from) }, Ink::Blue)
}

pub(super) fn show_game(session: Res<Session>, mut stage: ResMut<Stage>) {
    let position = session.shown();
    let last = session.last_move().map(|mv| Ply { from: mv.from(), to: mv.to(), promotion: mv.promotion() });
    let frame = Frame { board: Board::Chess(*position), last };
    let hint = session.hint().filter(|_| session.is_at_end());
    let mut shapes =
        Vec::from_iter(hint.and_then(|it| Some(hint_shape(Ply::of(position, it.mv?), it.shows_move))));
    if let Some(Interruption::Blunder(flaw)) = session.interruption().filter(|_| session.is_at_end()) {
        shapes.extend(flaw.threat().map(|mv| Shape::of(Ply::of(position, mv).arrow(), Ink::Red)));
    }
    stage.set_if_neq(Stage { shapes, ..Stage::new(Scene::Game(session.serial()), frame, session.bottom()) });
}
