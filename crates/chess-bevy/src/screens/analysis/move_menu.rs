//! What can be done to the move shown: the row of marks under the comment, and the menu of a right click.

use bevy_egui::egui::{self, Popup, Rect, Response, SetOpenCommand, Ui, vec2};
use egui_phosphor::regular as icon;

use super::signs;
use crate::{
    base::text::say,
    game::analysis::EditCommand,
    ui::{Action, View, kit::widgets, more_menu, more_menu::entry},
};

/// The commonest first. A narrow row has the first six.
const IN_ROW: [u8; 9] = [1, 2, 3, 4, 5, 6, 10, 16, 17];

/// On the move, on who stands better, and on why.
const IN_MENU: [[u8; 8]; 3] =
    [[1, 2, 3, 4, 5, 6, 7, 146], [18, 16, 14, 10, 13, 15, 17, 19], [36, 40, 132, 44, 32, 22, 138, 140]];

const MENU_WIDTH: f32 = 300.0;

pub fn row(ui: &Ui, view: &mut View, rect: Rect) {
    let count = ((rect.width() / 31.0) as usize).clamp(9, 12);
    let cells: Vec<_> = widgets::split(rect, count, if count > 9 { 4.0 } else { 2.0 }).collect();
    for (mark, &cell) in IN_ROW.into_iter().zip(&cells[..count - 3]) {
        signs::button(ui, view, cell, mark);
    }
    let more = view.button(say("move-menu")).icon(icon::CARET_DOWN).show(ui, cells[count - 3]);
    more_menu::popup(&more, egui::RectAlign::TOP_END, |ui| entries(ui, view));
    undo_buttons(ui, view, [cells[count - 2], cells[count - 1]]);
}

pub fn undo_buttons(ui: &Ui, view: &mut View, [undo, redo]: [Rect; 2]) {
    for (label, picture, is_enabled, command, rect) in [
        (say("analysis-undo"), icon::ARROW_U_UP_LEFT, view.analysis.can_undo(), EditCommand::Undo, undo),
        (say("analysis-redo"), icon::ARROW_U_UP_RIGHT, view.analysis.can_redo(), EditCommand::Redo, redo),
    ] {
        let button =
            view.button(label.with("modifier", more_menu::MODIFIER)).icon(picture).enabled(is_enabled);
        if button.show(ui, rect).clicked() {
            view.send(command);
        }
    }
}

/// The menu at the pointer. The click that opens it has gone to its move already.
pub fn at_pointer(view: &mut View, list: &Response, opens: bool) {
    let popup = Popup::menu(list).open_memory(opens.then_some(SetOpenCommand::Bool(true)));
    popup.at_pointer_fixed().show(|ui| {
        more_menu::space_out(ui);
        entries(ui, view);
    });
}

fn entries(ui: &mut Ui, view: &mut View) {
    ui.set_width(MENU_WIDTH);
    for marks in IN_MENU {
        let (_, row) = ui.allocate_space(vec2(MENU_WIDTH, 35.0));
        for (mark, cell) in marks.into_iter().zip(widgets::split(row.shrink(1.5), marks.len(), 4.0)) {
            if signs::button(ui, view, cell, mark) {
                ui.close();
            }
        }
    }
    ui.separator();
    let is_move = view.analysis.move_shown().is_some();
    let is_variation = is_move && view.analysis.cursor().main_plies.is_none();
    for (label, key, is_enabled, command) in [
        (say("analysis-promote"), "", is_variation, EditCommand::Promote),
        (say("analysis-make-main"), "", is_variation, EditCommand::MakeMain),
        (say("analysis-erase"), "", !view.analysis.shapes().is_empty(), EditCommand::Erase),
        (say("analysis-delete"), "Del", is_move, EditCommand::Delete),
    ] {
        if ui.add_enabled_ui(is_enabled, |ui| entry(ui, view, label, key)).inner {
            view.send(command);
        }
    }
    if ui.add_enabled_ui(is_move, |ui| entry(ui, view, say("analysis-copy-line"), "")).inner {
        view.send(Action::CopyLine);
    }
}
