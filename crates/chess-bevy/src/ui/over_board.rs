//! What egui paints over the main board: coordinates, arrows and circles.

use bevy::prelude::*;

use super::{BoardCursor, View};
use crate::{
    base::Navigation,
    board::{BoardView, Scene, Selection, Shape, Sketch},
};

pub(super) fn show(
    mut view: View,
    (sketch, selection, cursor): (Res<Sketch>, Res<Selection>, Res<BoardCursor>),
    (navigation, board_view): (Res<Navigation>, Res<BoardView>),
) {
    let (ui, board) = (&view.root("over the board"), view.board());
    if !view.layout.shows_board {
        return;
    }
    board.coordinates(ui);
    if !navigation.screen().takes_gestures() || matches!(*selection, Selection::Promoting { .. }) {
        return;
    }
    let pointed = ui.ctx().pointer_latest_pos().and_then(|pointer| board.square_at(ui, pointer));
    let aim = cursor.focused().or(pointed);
    let unfinished = sketch.begun.zip(aim).map(|((from, ink), to)| Shape { from, to, ink });
    // The engine's arrows must not pass for the annotator's.
    let mut behind = view.root("under the player's shapes");
    if matches!(board_view.scene, Scene::Analysis(_)) && !sketch.shapes.is_empty() {
        behind.set_opacity(0.3);
    }
    board_view.shapes.iter().for_each(|&shape| board.shape(&behind, shape));
    for shape in sketch.shapes.iter().copied().chain(unfinished) {
        board.shape(ui, shape);
    }
}
