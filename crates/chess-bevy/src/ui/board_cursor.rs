//! The board for the keyboard and for screen readers: 64 named squares, of which one is a stop for Tab.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Color32, EventFilter, FocusDirection, Key, PointerButton, Sense, Stroke, StrokeKind, WidgetInfo,
    WidgetType,
};
use chess_core::{Piece, Square};

use super::View;
use crate::{
    Screen,
    board::{Gesture, Hand, Mark, Sketch, marks, promotion_choices},
    editor::Editor,
    text::{chess, say},
};

#[derive(Resource)]
pub(crate) struct BoardCursor {
    square: Square,
    has_focus: bool,
}

impl BoardCursor {
    /// Its square, while the board has the keyboard's focus.
    pub fn focused(&self) -> Option<Square> {
        self.has_focus.then_some(self.square)
    }
}

impl Default for BoardCursor {
    fn default() -> BoardCursor {
        BoardCursor { square: Square::E2, has_focus: false }
    }
}

fn id_of(square: Square) -> egui::Id {
    egui::Id::new(("square", square.index()))
}

pub(super) fn show(
    mut view: View,
    mut cursor: ResMut<BoardCursor>,
    (screen, hand, editor, sketch): (Res<Screen>, Res<Hand>, Res<Editor>, Res<Sketch>),
    mut gestures: MessageWriter<Gesture>,
) {
    let ui = &view.root("squares");
    cursor.has_focus = false;
    if !matches!(*screen, Screen::Game | Screen::Editor) {
        return;
    }
    if ui.memory(|memory| memory.has_focus(id_of(cursor.square))) {
        step(ui, &view, &mut cursor.square);
    }
    let marks = marks(&view.session, *hand, None);
    for square in Square::all() {
        let piece = match *hand {
            _ if *screen == Screen::Editor => editor.setup.piece_at(square),
            Hand::Promoting { to, .. } => promotion_choices(to)
                .find(|&(choice, _)| choice == square)
                .map(|(_, kind)| Piece::new(view.session.shown().turn(), kind)),
            _ => view.session.shown().piece_at(square),
        };
        let sense = if square == cursor.square { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(view.layout.rect_of(square), id_of(square), sense);
        response.widget_info(|| {
            let state = match () {
                () if hand.origin() == Some(square) => "selected",
                () if [Mark::Target, Mark::Capture].iter().any(|&mark| marks.contains(&(square, mark))) => {
                    "target"
                }
                () => "plain",
            };
            let name = say("square").with("square", square).with("state", state);
            let name = name.nest("content", piece.map_or(say("square-empty"), chess::piece));
            WidgetInfo::labeled(WidgetType::Button, true, view.text(name))
        });
        // The mouse has its own way to the board, which knows of dragging.
        if response.clicked() && !response.clicked_by(PointerButton::Primary) {
            let adjusts = ui.input(|input| input.modifiers.shift);
            gestures.write(if adjusts { Gesture::Adjust(square) } else { Gesture::Press(Some(square)) });
            gestures.write(Gesture::Release(Some(square)));
        }
        cursor.has_focus |= response.has_focus();
    }
    if cursor.has_focus {
        // Esc first puts a piece back, and only then leaves the board.
        let escape = *hand != Hand::Empty || editor.held.is_some() || sketch.begun.is_some();
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape, tab: false };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id_of(cursor.square), filter));
    }
}

/// Follows the arrow keys, as the board is seen.
fn step(ui: &egui::Ui, view: &View, square: &mut Square) {
    let directions = [
        (Key::ArrowLeft, Vec2::NEG_X),
        (Key::ArrowRight, Vec2::X),
        (Key::ArrowUp, Vec2::NEG_Y),
        (Key::ArrowDown, Vec2::Y),
    ];
    for (_, direction) in directions.into_iter().filter(|(key, _)| ui.input(|input| input.key_pressed(*key)))
    {
        let place = view.layout.place_of(*square) + direction;
        *square = Square::all().find(|&next| view.layout.place_of(next) == place).unwrap_or(*square);
        ui.memory_mut(|memory| {
            memory.request_focus(id_of(*square));
            // A square that has only just got the focus has no filter to keep egui from moving it too.
            memory.move_focus(FocusDirection::None);
        });
    }
}

/// Outlines the cursor in black and white, so that it shows on any square.
pub(super) fn outline(mut view: View, cursor: Res<BoardCursor>) {
    let Some(square) = cursor.focused() else { return };
    let (ui, rect) = (view.root("cursor"), view.layout.rect_of(square));
    for (width, color) in [(6.0, Color32::WHITE), (3.5, Color32::BLACK)] {
        ui.painter().rect_stroke(rect, 4.0, Stroke::new(width, color), StrokeKind::Inside);
    }
}
