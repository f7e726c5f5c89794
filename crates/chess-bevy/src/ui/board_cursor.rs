//! The main board's squares, for the keyboard and for screen readers.

use bevy::prelude::*;
use chess_core::Square;

use super::{
    View,
    kit::squares::{Cursor, Squares},
};
use crate::{
    Screen,
    board::{Gesture, Hand, Sketch, Stage, marks},
    editor::Editor,
};

#[derive(Resource, Default)]
pub(crate) struct BoardCursor {
    cursor: Cursor,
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
    (screen, stage, hand): (Res<Screen>, Res<Stage>, Res<Hand>),
    (editor, sketch): (Res<Editor>, Res<Sketch>),
    mut gestures: MessageWriter<Gesture>,
) {
    let ui = &view.root("squares");
    board.is_shown = screen.takes_gestures();
    if !board.is_shown {
        return;
    }
    let squares = Squares {
        name: "square",
        diagram: view.board(),
        strings: &view.strings,
        marks: &marks(&stage, &view.session, *hand, None),
        holds_escape: *hand != Hand::Empty || editor.held.is_some() || sketch.begun.is_some(),
    };
    let piece_at = |square| match *screen {
        Screen::Editor => editor.setup.piece_at(square),
        _ => hand.piece_offered(stage.board(), square),
    };
    gestures.write_batch(squares.show(ui, &mut board.cursor, piece_at));
}

pub(super) fn outline(mut view: View, board: Res<BoardCursor>) {
    if board.is_shown {
        board.cursor.outline(&view.root("cursor"), view.board());
    }
}
