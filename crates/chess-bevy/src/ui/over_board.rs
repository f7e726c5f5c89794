//! What egui paints over the main board: coordinates, arrows and circles.

use bevy::prelude::*;

use super::{BoardCursor, View};
use crate::{
    Screen,
    board::{Hand, Shape, Sketch, Stage},
};

pub(super) fn show(
    mut view: View,
    (sketch, hand, cursor): (Res<Sketch>, Res<Hand>, Res<BoardCursor>),
    (screen, stage): (Res<Screen>, Res<Stage>),
) {
    let (ui, board) = (&view.root("over the board"), view.board());
    if !view.layout.shows_board {
        return;
    }
    board.coordinates(ui);
    if !screen.takes_gestures() || matches!(*hand, Hand::Promoting { .. }) {
        return;
    }
    let pointed = ui.ctx().pointer_latest_pos().and_then(|pointer| board.square_at(ui, pointer));
    let aim = cursor.focused().or(pointed);
    let unfinished = sketch.begun.zip(aim).map(|((from, ink), to)| Shape { from, to, ink });
    for shape in sketch.shapes.iter().chain(&stage.shapes).copied().chain(unfinished) {
        board.shape(ui, shape);
    }
}
