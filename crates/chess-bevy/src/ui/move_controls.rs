//! The field for typed moves, and the buttons that walk through a record.

use bevy::prelude::{MessageReader, ResMut, Resource};
use bevy_egui::{
    egui,
    egui::{
        Rect, Ui,
        text::{CCursor, CCursorRange},
        vec2,
    },
};
use egui_phosphor::regular as icon;

use super::{View, theme};
use crate::{
    base::text::{Phrase, say},
    game::{BoardCommand, Seek, analysis::LineRefused},
    ui::kit::{right_to_left, widgets, widgets::columns},
};

/// The field for typed moves. The shortcuts open it, close it and play its text.
#[derive(Resource, Default)]
pub struct MoveBox {
    pub is_open: bool,
    text: String,
    /// The characters to select when the field is next shown.
    slip: Option<std::ops::Range<usize>>,
}

impl MoveBox {
    pub fn take_text(&mut self) -> Option<String> {
        Some(std::mem::take(&mut self.text).trim().to_owned()).filter(|text| !text.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }
}

pub(super) fn restore_refused(mut refused: MessageReader<LineRefused>, mut move_box: ResMut<MoveBox>) {
    for LineRefused { text, slip } in refused.read() {
        if move_box.is_open && move_box.is_empty() {
            move_box.text.clone_from(text);
            move_box.slip = Some(slip.clone());
        }
    }
}

pub fn navigation(ui: &Ui, view: &mut View, rect: Rect, (has_earlier, has_later): (bool, bool)) {
    let buttons = [
        (say("flip"), icon::ARROWS_DOWN_UP, BoardCommand::Flip, true),
        (say("seek-start"), icon::CARET_LINE_LEFT, BoardCommand::Seek(Seek::Start), has_earlier),
        (say("seek-back"), icon::CARET_LEFT, BoardCommand::Seek(Seek::Back), has_earlier),
        (say("seek-forward"), icon::CARET_RIGHT, BoardCommand::Seek(Seek::Forward), has_later),
        (say("seek-end"), icon::CARET_LINE_RIGHT, BoardCommand::Seek(Seek::End), has_later),
    ];
    for ((label, icon, command, is_enabled), rect) in buttons.into_iter().zip(columns::<5>(rect, 6.0)) {
        if view.button(label).icon(icon).enabled(is_enabled).show(ui, rect).clicked() {
            view.send(command);
        }
    }
}

/// The same, followed by the button that opens and closes the move box.
pub fn navigation_and_typing(
    ui: &Ui,
    view: &mut View,
    rect: Rect,
    ways: (bool, bool),
    move_box: &mut MoveBox,
) {
    let [.., last] = columns::<6>(rect, 6.0);
    navigation(ui, view, rect.with_max_x(last.min.x - 6.0), ways);
    let keyboard = view.button(say("move-box-toggle")).icon(icon::KEYBOARD);
    move_box.is_open ^= keyboard.selected(move_box.is_open).show(ui, last).clicked();
}

/// Over the board, each notch of the wheel is a step through the record.
pub fn wheel(ui: &Ui, view: &mut View) {
    /// A touchpad's points that count as one notch.
    const NOTCH: f32 = 40.0;
    if view.overlay.is_open || !ui.rect_contains_pointer(view.layout.board()) {
        return;
    }
    let notches = |event: &egui::Event| match *event {
        egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => delta.y / NOTCH,
        egui::Event::MouseWheel { delta, .. } => delta.y,
        _ => 0.0,
    };
    // Some X servers report one notch twice, so a frame takes one step at most.
    let turned = ui.input(|input| input.events.iter().map(notches).sum::<f32>()).clamp(-1.0, 1.0);
    let steps = ui.data_mut(|data| {
        let total = data.get_temp_mut_or_default::<f32>(egui::Id::new("wheel"));
        let steps = (*total + turned).trunc();
        *total += turned - steps;
        steps
    });
    if steps != 0.0 {
        view.send(BoardCommand::Seek(if steps > 0.0 { Seek::Back } else { Seek::Forward }));
    }
}

pub fn field(ui: &mut Ui, rect: Rect, view: &View, move_box: &mut MoveBox) {
    field_with(ui, rect, view, move_box, (say("move-box-hint"), 40));
}

/// The field that takes a whole score sheet.
pub fn line_field(ui: &mut Ui, rect: Rect, view: &View, move_box: &mut MoveBox) {
    field_with(ui, rect, view, move_box, (say("line-box-hint"), 10_000));
}

fn field_with(ui: &mut Ui, rect: Rect, view: &View, move_box: &mut MoveBox, (hint, limit): (Phrase, usize)) {
    let ui = &mut widgets::region(ui, "move box", rect);
    let id = egui::Id::new("typed move");
    if view.overlay.is_open {
        ui.memory_mut(|memory| memory.surrender_focus(id));
    } else if !ui.memory(|memory| memory.has_focus(id)) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let mut state = egui::TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    // In an empty box, Ctrl+Z is for the record.
    if move_box.is_empty() {
        state.clear_undoer();
    }
    if let Some(slip) = move_box.slip.take() {
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(CCursor::new(slip.start), CCursor::new(slip.end))));
    }
    state.store(ui.ctx(), id);
    let mut layout = right_to_left::field_layout(theme::regular(16.0), false);
    let field = egui::TextEdit::singleline(&mut move_box.text)
        .layouter(&mut layout)
        .id(id)
        .return_key(None)
        .char_limit(limit)
        .hint_text(view.text(hint))
        .margin(vec2(10.0, 7.0))
        .desired_width(f32::INFINITY);
    ui.add(field);
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(view.text(say("move-box-toggle"))));
}
