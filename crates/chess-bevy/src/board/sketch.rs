//! The arrows and circles that the player draws on the board.

use bevy::prelude::*;
use chess_coach::{Arrow, Frame};
use chess_core::Square;

use super::{BoardView, Gesture, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Green,
    Red,
    Blue,
    Yellow,
}

/// An arrow, or a circle if it ends where it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub from: Square,
    pub to: Square,
    pub ink: Ink,
}

impl Shape {
    pub fn of(Arrow { from, to }: Arrow, ink: Ink) -> Shape {
        Shape { from, to, ink }
    }
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Begin(Square, Ink),
    /// `None` is a place off the board.
    End(Option<Square>),
}

#[derive(Resource, Default)]
pub struct Sketch {
    pub shapes: Vec<Shape>,
    /// Where the shape being drawn begins.
    pub begun: Option<(Square, Ink)>,
}

impl Sketch {
    /// Drawing a shape again rubs it out, unless the ink is another.
    fn toggle(&mut self, shape: Shape) {
        let was_there = self.shapes.contains(&shape);
        self.shapes.retain(|old| (old.from, old.to) != (shape.from, shape.to));
        self.shapes.extend((!was_there).then_some(shape));
    }
}

/// The shapes belong to one position, and a click on the board clears them too.
pub(super) fn follow_strokes(
    mut strokes: MessageReader<Stroke>,
    mut gestures: MessageReader<Gesture>,
    board_view: Res<BoardView>,
    mut sketch: ResMut<Sketch>,
    mut drawn_on: Local<Option<(Scene, Frame)>>,
) {
    let now = (board_view.scene, board_view.frame.clone());
    if drawn_on.replace(now.clone()) != Some(now) {
        sketch.shapes.clear();
    }
    for gesture in gestures.read() {
        if matches!(gesture, Gesture::Press(Some(_)) | Gesture::Cancel) {
            *sketch = Sketch::default();
        }
    }
    for &stroke in strokes.read() {
        match (stroke, sketch.begun.take()) {
            (Stroke::Begin(from, ink), _) => sketch.begun = Some((from, ink)),
            (Stroke::End(Some(to)), Some((from, ink))) => sketch.toggle(Shape { from, to, ink }),
            (Stroke::End(_), _) => {}
        }
    }
}
