//! What the one board shows. Whoever owns the screen sets it: the game, the analysis or an exercise.

use bevy::prelude::*;
use chess_coach::{Arrow, Board, Frame, Ply};
use chess_core::{Color, Position, SquareSet};
use chess_store::games::RecordId;

use super::{Ink, Shape};
use crate::{
    base::Revision,
    game::session::{Interruption, Session},
};

/// Pieces glide within one scene, and jump when another takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Game(RecordId),
    Analysis(Revision),
    Exercise(Revision),
    Repertoire(Revision),
    Drill(Revision),
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct BoardView {
    pub scene: Scene,
    pub frame: Frame,
    pub bottom: Color,
    pub stars: SquareSet,
    /// The program's arrows and circles, as opposed to the player's.
    pub shapes: Vec<Shape>,
}

impl BoardView {
    pub fn new(scene: Scene, frame: Frame, bottom: Color) -> BoardView {
        BoardView { scene, frame, bottom, stars: SquareSet::EMPTY, shapes: Vec::new() }
    }

    pub fn board(&self) -> &Board {
        &self.frame.board
    }
}

impl Default for BoardView {
    fn default() -> BoardView {
        BoardView::new(
            Scene::Game(RecordId::fresh()),
            Frame::still(Board::Chess(Position::new())),
            Color::White,
        )
    }
}

/// A hint first circles the piece, and then shows the move.
pub fn hint_shape(ply: Ply, shows_move: bool) -> Shape {
    Shape::of(if shows_move { ply.arrow() } else { Arrow::circle(ply.from) }, Ink::Blue)
}

pub(super) fn show_game(session: Res<Session>, mut board_view: ResMut<BoardView>) {
    let position = session.shown();
    let last = session.last_move().map(|mv| Ply { from: mv.from(), to: mv.to(), promotion: mv.promotion() });
    let frame = Frame { board: Board::Chess(*position), last };
    let hint = session.hint().filter(|_| session.is_at_end());
    let mut shapes =
        Vec::from_iter(hint.and_then(|it| Some(hint_shape(Ply::of(position, it.mv?), it.shows_move))));
    if let Some(Interruption::Blunder(flaw)) = session.interruption().filter(|_| session.is_at_end()) {
        shapes.extend(flaw.arrows().into_iter().map(|arrow| Shape::of(arrow, Ink::Red)));
    }
    board_view.set_if_neq(BoardView {
        shapes,
        ..BoardView::new(Scene::Game(session.id()), frame, session.bottom())
    });
}
