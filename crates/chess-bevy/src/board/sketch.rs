//! The arrows and circles that the player draws on the board.

use bevy::prelude::*;
use chess_coach::Frame;
use chess_core::Square;

use super::{BoardView, Gesture, Ink, Scene, Shape};
use crate::game::analysis::{Analysis, EditCommand};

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

/// The shapes belong to one position, and a click on the board clears them too. On the analysis board
/// they are the record's, and stay until they are rubbed out.
pub(super) fn follow_strokes(
    (mut strokes, mut gestures): (MessageReader<Stroke>, MessageReader<Gesture>),
    (board_view, analysis): (Res<BoardView>, Res<Analysis>),
    mut sketch: ResMut<Sketch>,
    mut edits: MessageWriter<EditCommand>,
    mut drawn_on: Local<Option<(Scene, Frame)>>,
) {
    let is_kept = matches!(board_view.scene, Scene::Analysis(_)) && analysis.cursor().preview.is_none();
    let now = (board_view.scene, board_view.frame.clone());
    if drawn_on.replace(now.clone()) != Some(now) {
        sketch.shapes.clear();
    }
    for gesture in gestures.read() {
        if matches!(gesture, Gesture::Press(Some(_)) | Gesture::Cancel) {
            *sketch = Sketch::default();
        }
    }
    if is_kept {
        sketch.shapes = analysis.shapes();
    }
    for &stroke in strokes.read() {
        match (stroke, sketch.begun.take()) {
            (Stroke::Begin(from, ink), _) => sketch.begun = Some((from, ink)),
            (Stroke::End(Some(to)), Some((from, ink))) => {
                let shape = Shape { from, to, ink };
                shape.toggle_in(&mut sketch.shapes);
                edits.write_batch(is_kept.then_some(EditCommand::Draw(analysis.cursor().node, shape)));
            }
            (Stroke::End(_), _) => {}
        }
    }
}
