//! A board for the keyboard and for screen readers: 64 named squares, of which one is a stop for Tab.

use bevy_egui::egui::{
    self, Color32, EventFilter, FocusDirection, Key, PointerButton, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, WidgetType,
};
use chess_core::{Color as Side, Piece, Square};

use crate::{
    base::text::{Strings, chess, say},
    board::{Gesture, Mark},
    ui::kit::diagram::Diagram,
};

#[derive(Clone, Copy)]
pub struct SquareCursor {
    square: Square,
    has_focus: bool,
}

impl Default for SquareCursor {
    fn default() -> SquareCursor {
        SquareCursor { square: Square::E2, has_focus: false }
    }
}

pub struct Squares<'a> {
    /// Tells this board from any other on the screen.
    pub name: &'a str,
    pub diagram: Diagram,
    pub strings: &'a Strings,
    pub marks: &'a [(Square, Mark)],
    /// Esc has something to put back, and so does not leave the board.
    pub holds_escape: bool,
}

impl SquareCursor {
    /// Its square, while the board has the keyboard's focus.
    pub fn focused(&self) -> Option<Square> {
        self.has_focus.then_some(self.square)
    }

    /// Outlines it in black and white, so that it shows on any square.
    pub fn outline(&self, ui: &Ui, diagram: Diagram) {
        let Some(rect) = self.focused().map(|square| diagram.rect_of(ui, square)) else { return };
        for (width, color) in [(6.0, Color32::WHITE), (3.5, Color32::BLACK)] {
            ui.painter().rect_stroke(rect, 4.0, Stroke::new(width, color), StrokeKind::Inside);
        }
    }
}

impl Squares<'_> {
    /// Returns the gestures made with keys or by a screen reader.
    pub fn show(
        &self,
        ui: &Ui,
        cursor: &mut SquareCursor,
        piece_at: impl Fn(Square) -> Option<Piece>,
    ) -> Vec<Gesture> {
        if ui.memory(|memory| memory.has_focus(self.id_of(cursor.square))) {
            self.step(ui, &mut cursor.square);
        }
        cursor.has_focus = false;
        let mut gestures = Vec::new();
        for square in Square::all() {
            let sense = if square == cursor.square { Sense::click() } else { Sense::CLICK };
            let response = ui.interact(self.diagram.rect_of(ui, square), self.id_of(square), sense);
            response.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, self.label(square, piece_at(square)))
            });
            // The mouse has its own way to the board, which knows of dragging.
            if response.clicked() && !response.clicked_by(PointerButton::Primary) {
                let adjusts = ui.input(|input| input.modifiers.shift);
                gestures.push(if adjusts { Gesture::Adjust(square) } else { Gesture::Press(Some(square)) });
                gestures.push(Gesture::Release(Some(square)));
            }
            if response.gained_focus() {
                ui.scroll_to_rect(self.diagram.rect, None);
            }
            cursor.has_focus |= response.has_focus();
        }
        if cursor.has_focus {
            let escape = self.holds_escape;
            let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape, tab: false };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(self.id_of(cursor.square), filter));
        }
        gestures
    }

    fn id_of(&self, square: Square) -> egui::Id {
        egui::Id::new((self.name, square.index()))
    }

    fn label(&self, square: Square, piece: Option<Piece>) -> String {
        let has = |mark| self.marks.contains(&(square, mark));
        let state = if has(Mark::Selected) {
            "selected"
        } else if has(Mark::Target) || has(Mark::Capture) {
            "target"
        } else {
            "plain"
        };
        let vacant = if has(Mark::Star) { say("square-star") } else { say("square-empty") };
        let name = say("square").with("square", square).with("state", state);
        self.strings.get(&name.nest("content", piece.map_or(vacant, chess::piece)))
    }

    /// Follows the arrow keys, as the board is seen.
    fn step(&self, ui: &Ui, square: &mut Square) {
        let sign = if self.diagram.bottom == Side::White { 1 } else { -1 };
        let directions =
            [(Key::ArrowLeft, -1, 0), (Key::ArrowRight, 1, 0), (Key::ArrowUp, 0, 1), (Key::ArrowDown, 0, -1)];
        for (_, files, ranks) in
            directions.into_iter().filter(|(key, ..)| ui.input(|input| input.key_pressed(*key)))
        {
            *square = square.offset(files * sign, ranks * sign).unwrap_or(*square);
            ui.memory_mut(|memory| {
                memory.request_focus(self.id_of(*square));
                // A square that has only just got the focus has no filter to keep egui from moving it too.
                memory.move_focus(FocusDirection::None);
            });
        }
    }
}
