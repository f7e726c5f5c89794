//! The main board's squares, for the keyboard and for screen readers.

use bevy::prelude::*;
use chess_core::Square;

use super::View;
use crate::{
    base::{Navigation, Screen},
    board::{BoardView, Gesture, Selection, Sketch, marks, position_editor::PositionEditor},
    ui::kit::squares::{SquareCursor, Squares},
};

#[derive(Resource, Default)]
pub struct BoardCursor {
    cursor: SquareCursor,
    is_shown: bool,
}

impl BoardCursor {
    /// Its square, while the board has the keyboard's focus.
    pub fn focused(&self) -> Option<Square> {
        self.cursor.focused().filter(|_| self.is_shown)
    }
}

pub(super) fn show(
    mut view: View,
    mut board: ResMut<BoardCursor>,
    (navigation, board_view, selection): (Res<Navigation>, Res<BoardView>, Res<Selection>),
    (editor, sketch): (Res<PositionEditor>, Res<Sketch>),
    mut gestures: MessageWriter<Gesture>,
) {
    let ui = &view.root("squares");
    board.is_shown = navigation.screen().takes_gestures();
    if !board.is_shown {
        return;
    }
    let squares = Squares {
        name: "square",
        diagram: view.board(),
        strings: &view.strings,
        marks: &marks(&board_view, &view.session, *selection, None),
        holds_escape: *selection != Selection::Empty || editor.held.is_some() || sketch.begun.is_some(),
    };
    let piece_at = |square| match navigation.screen() {
        Screen::PositionEditor => editor.setup.piece_at(square),
        _ => selection.piece_offered(board_view.board(), square),
    };
    gestures.write_batch(squares.show(ui, &mut board.cursor, piece_at));
}

pub(super) fn outline(mut view: View, board: Res<BoardCursor>) {
    if board.is_shown {
        board.cursor.outline(&view.root("cursor"), view.board());
    }
}
