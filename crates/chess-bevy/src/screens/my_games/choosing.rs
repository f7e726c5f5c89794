//! Choosing among the table's rows: the ticks and the keys.

use bevy_egui::egui::{
    Align2, EventFilter, Id, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};

use crate::{
    player::search::{Found, TableCommand, Ticks},
    ui::{View, kit::widgets, theme},
};

pub fn tick_box(
    ui: &Ui,
    rect: Rect,
    (id, sense): (Id, Sense),
    mark: Option<&str>,
    name: impl Fn() -> String,
) -> Response {
    let (response, colors) = (ui.interact(rect, id, sense), theme::of(ui));
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, mark.is_some(), name()));
    let square = Rect::from_center_size(rect.center(), vec2(16.0, 16.0));
    if let Some(mark) = mark {
        ui.painter().rect_filled(square, 4.0, colors.accent);
        widgets::line(ui, rect, Align2::CENTER_CENTER, mark, theme::regular(14.0), colors.on_accent);
    } else {
        let ink = if response.hovered() { colors.text } else { colors.dim_text.gamma_multiply(0.7) };
        ui.painter().rect_stroke(square, 4.0, Stroke::new(1.2, ink), StrokeKind::Inside);
    }
    widgets::focus_ring(ui, &response, 6.0);
    response
}

/// With Shift, it ticks all the rows from the one that was ticked last.
pub fn tick_row(ui: &Ui, found: &Found, index: usize, ticks: &mut Ticks) {
    let memory = Id::new("ticked last");
    let is_range = ui.input(|input| input.modifiers.shift) && ticks.count() > 0;
    let last = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(memory, index), index));
    let from = if is_range { last } else { index };
    for id in (from.min(index)..=from.max(index)).filter_map(|row| found.id(row)) {
        ticks.set(id, is_range || !ticks.has(id));
    }
}

/// Returns whether the cursor is to be brought into sight.
pub fn keys(
    ui: &Ui,
    view: &mut View,
    table: &Response,
    (found, page): (&Found, usize),
    (cursor, ticks): (&mut usize, &mut Ticks),
) -> bool {
    let pressed = |key| ui.input(|input| input.key_pressed(key));
    let modifiers = ui.input(|input| input.modifiers);
    let is_idle = ui.memory(|memory| memory.focused().is_none());
    if is_idle && (pressed(Key::ArrowDown) || pressed(Key::ArrowUp)) {
        table.request_focus();
        // It must have had the focus for a frame before it can keep the arrows.
        ui.ctx().request_repaint();
        return true;
    }
    if (is_idle || table.has_focus()) && modifiers.command && pressed(Key::A) {
        *ticks = Ticks::default();
        ticks.toggle_all(found);
    }
    if pressed(Key::Delete) && (table.has_focus() || (is_idle && ticks.count() > 0)) {
        view.send(TableCommand::Delete);
    }
    if !table.has_focus() {
        return false;
    }
    let arrows = EventFilter { vertical_arrows: true, horizontal_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(table.id, arrows));
    if pressed(Key::Enter) {
        view.send(TableCommand::Open(*cursor));
    } else if pressed(Key::Space) {
        tick_row(ui, found, *cursor, ticks);
    }
    let targets = [
        (Key::ArrowUp, cursor.saturating_sub(1)),
        (Key::ArrowDown, *cursor + 1),
        (Key::PageUp, cursor.saturating_sub(page)),
        (Key::PageDown, *cursor + page),
        (Key::Home, 0),
        (Key::End, usize::MAX),
    ];
    let Some((_, target)) = targets.into_iter().find(|(key, _)| pressed(*key)) else { return false };
    let (from, to) = (*cursor, target.min(found.len() - 1));
    if modifiers.shift {
        (from.min(to)..=from.max(to)).filter_map(|row| found.id(row)).for_each(|id| ticks.set(id, true));
    }
    *cursor = to;
    true
}
