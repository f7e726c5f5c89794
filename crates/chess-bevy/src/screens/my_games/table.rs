//! The headings and the rows. The rows are one stop for Tab, and the arrows move among them.

use bevy_egui::egui::{Align2, Id, Key, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use chess_store::collections::{Column, Order};
use egui_phosphor::regular as icon;

use super::{
    cells::Cells,
    choosing::{keys, tick_box, tick_row},
};
use crate::{
    base::text::{Phrase, say},
    player::{
        review::Accuracies,
        search::{GameTable, TableCommand},
    },
    ui::{
        View,
        kit::{
            long_list::{self, LongList},
            second_click,
            widgets::{self, Button, Fill, cut_top},
        },
        theme,
    },
};

const ROW_HEIGHT: f32 = 30.0;
const TICK_WIDTH: f32 = 30.0;
const PADDING: f32 = 5.0;
/// A narrower table leaves the event to the preview.
const LEAST_WIDTH_FOR_EVENT: f32 = 800.0;

/// Each column's heading and place, from left to right.
fn columns(rect: Rect) -> Vec<(Column, Phrase, Rect)> {
    // With its least width, and its share of what is left over.
    let mut all = vec![
        (Column::White, say("column-white"), 80.0, 3.0),
        (Column::WhiteRating, say("column-white-rating"), 52.0, 0.0),
        (Column::Black, say("column-black"), 80.0, 3.0),
        (Column::BlackRating, say("column-black-rating"), 52.0, 0.0),
        (Column::Result, say("column-result"), 66.0, 0.0),
        (Column::Date, say("column-date"), 92.0, 0.0),
        (Column::Event, say("column-event"), 90.0, 1.5),
        (
            Column::Opening,
            say("column-opening"),
            72.0,
            if rect.width() < LEAST_WIDTH_FOR_EVENT { 0.0 } else { 7.0 },
        ),
        (Column::Length, say("column-length"), 66.0, 0.0),
    ];
    all.retain(|it| it.0 != Column::Event || rect.width() >= LEAST_WIDTH_FOR_EVENT);
    let spare = rect.width() - all.iter().map(|it| it.2).sum::<f32>();
    let (shares, mut left) = (all.iter().map(|it| it.3).sum::<f32>(), rect.min.x);
    let place = |(column, name, least, share): (Column, Phrase, f32, f32)| {
        let place = rect.with_min_x(left).with_max_x(left + least + spare * share / shares);
        left = place.max.x;
        (column, name, place)
    };
    all.into_iter().map(place).collect()
}

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, table: &mut GameTable, accuracies: &Accuracies) {
    let GameTable { rows, ticks, order, top, cursor, .. } = table;
    let Some(found) = rows.found().filter(|found| !found.is_empty()) else { return };
    widgets::card(ui, rect);
    let mut body = rect.shrink(4.0);
    let (all, headings) = cut_top(&mut body, ROW_HEIGHT, 3.0).split_left_right_at_x(body.min.x + TICK_WIDTH);
    if body.height() < ROW_HEIGHT {
        return;
    }
    let columns = columns(headings.with_max_x(headings.max.x - long_list::BAR));
    let name = view.text(say("search-tick-all"));
    let mark =
        (ticks.count() > 0).then_some(if ticks.count() == found.len() { icon::CHECK } else { icon::MINUS });
    if tick_box(ui, all, (Id::new("tick all"), Sense::click()), mark, || name.clone()).clicked() {
        ticks.toggle_all(found);
    }
    for (column, name, place) in &columns {
        heading(ui, view, *place, (*column, name), order);
    }
    ui.painter().hline(body.x_range(), body.min.y - 2.0, Stroke::new(1.0, theme::of(ui).hovered));

    let list = LongList { rect: body, count: found.len(), row_height: ROW_HEIGHT };
    let whole = ui.interact(body, Id::new("table"), Sense::focusable_noninteractive());
    whole.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Other, true, view.strings.whole(&say("search-table")))
    });
    if !view.overlay.is_open && keys(ui, view, &whole, (found, list.page()), (cursor, ticks)) {
        // The list turns its own pages.
        if !ui.input(|input| input.key_pressed(Key::PageUp) || input.key_pressed(Key::PageDown)) {
            *top = list.top_that_shows(*cursor, *top);
        }
    }
    let is_aiming =
        ui.input(|input| input.pointer.delta() != vec2(0.0, 0.0) || input.smooth_scroll_delta.y != 0.0);
    let marked = *cursor;
    list.show(ui, "games", top, |ui, rect, index| {
        let Some(game) = found.row(index) else { return };
        let (id, cells, colors) = (game.0.id, Cells::of(view, game, accuracies), theme::of(ui));
        let (tick, words) = rect.split_left_right_at_x(rect.min.x + TICK_WIDTH);
        let response = second_click::guarded(ui.interact(words, Id::new(("game", id)), Sense::CLICK), "game");
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, cells.spoken(view)));
        if ticks.has(id) || index == marked {
            let ground = if ticks.has(id) { colors.accent_panel } else { colors.raised };
            let lift = if ticks.has(id) && index == marked { 0.08 } else { 0.0 };
            ui.painter().rect_filled(
                rect.shrink2(vec2(0.0, 0.5)),
                5.0,
                ground.lerp_to_gamma(colors.text, lift),
            );
        }
        if index == marked && whole.has_focus() {
            ui.painter().rect_stroke(rect, 5.0, Stroke::new(2.0, colors.text), StrokeKind::Inside);
            let state = if ticks.has(id) { view.text(say("search-ticked")) } else { String::new() };
            widgets::announce(
                ui,
                Rect::from_min_size(rect.min, vec2(1.0, 1.0)),
                "game",
                &format!("{} {state}", cells.spoken(view)),
            );
        }
        let name = || format!("{}: {}", view.text(say("search-tick")), cells.spoken(view));
        if tick_box(
            ui,
            tick,
            (Id::new(("tick", id)), Sense::CLICK),
            ticks.has(id).then_some(icon::CHECK),
            name,
        )
        .clicked()
        {
            tick_row(ui, found, index, ticks);
            whole.request_focus();
        }
        paint(ui, rect, &columns, &cells);
        if is_aiming && ui.rect_contains_pointer(rect) {
            *cursor = index;
        }
        if response.clicked() {
            *cursor = index;
            view.send(TableCommand::Open(index));
        }
    });
}

fn heading(ui: &Ui, view: &View, rect: Rect, (column, name): (Column, &Phrase), order: &mut Order) {
    let (label, is_sorted) = (view.strings.get(name), order.column == column);
    let spoken = match (is_sorted, order.is_descending) {
        (false, _) => say("column-sort"),
        (true, false) => say("column-ascending"),
        (true, true) => say("column-descending"),
    };
    let button = Button::blank().id(name.id).fill(Fill::Panel);
    if button.spoken(view.text(spoken.nest("column", name.clone()))).show(ui, rect).clicked() {
        let is_number =
            matches!(column, Column::WhiteRating | Column::BlackRating | Column::Date | Column::Length);
        *order = Order { column, is_descending: if is_sorted { !order.is_descending } else { is_number } };
    }
    let (inside, colors) = (rect.with_min_x(rect.min.x + PADDING), theme::of(ui));
    let ink = if is_sorted { colors.accent_text } else { colors.dim_text };
    let placed = widgets::line(ui, inside, Align2::LEFT_CENTER, &label, theme::bold(14.0), ink);
    if is_sorted {
        let caret = if order.is_descending { icon::CARET_DOWN } else { icon::CARET_UP };
        let place = inside.with_min_x(placed.max.x + 2.0).with_max_x(placed.max.x + 18.0);
        widgets::line(ui, place, Align2::LEFT_CENTER, caret, theme::regular(13.0), ink);
    }
}

fn paint(ui: &Ui, row: Rect, columns: &[(Column, Phrase, Rect)], cells: &Cells) {
    let (colors, moves, font) = (theme::of(ui), cells.moves.to_string(), theme::regular(15.0));
    for (column, _, place) in columns {
        let mut place = Rect::from_x_y_ranges(place.x_range().shrink(PADDING), row.y_range());
        let fits = |text: &&String| widgets::width_of(ui, text, font.clone()) <= place.width();
        let (text, ink) = match (column, &cells.title) {
            (Column::White, Some(title)) => {
                place.max.x = columns[3].2.max.x - PADDING;
                (Some(title), colors.text)
            }
            (Column::WhiteRating | Column::Black | Column::BlackRating, Some(_)) | (Column::Added, _) => {
                continue;
            }
            (Column::White, _) => (Some(&cells.names[0]), colors.text),
            (Column::Black, _) => (Some(&cells.names[1]), colors.text),
            (Column::WhiteRating, _) => (Some(&cells.ratings[0]), colors.dim_text),
            (Column::BlackRating, _) => (Some(&cells.ratings[1]), colors.dim_text),
            (Column::Result, _) => {
                let ink = cells
                    .is_won
                    .map_or(colors.text, |is_won| if is_won { colors.accent_text } else { colors.failure });
                (Some(&cells.result), ink)
            }
            (Column::Date, _) => (Some(&cells.date), colors.dim_text),
            (Column::Event, _) => {
                (cells.accuracy.as_ref().filter(fits).or(cells.event.as_ref()), colors.dim_text)
            }
            // With room for a few words, a name that is cut short says more than its code alone.
            (Column::Opening, _) if place.width() > 110.0 => {
                (cells.opening.first().filter(fits).or(cells.opening.get(1)), colors.text)
            }
            (Column::Opening, _) => (cells.opening.last(), colors.text),
            (Column::Length, _) => (Some(&moves), colors.dim_text),
        };
        if let Some(text) = text {
            widgets::line(ui, place, Align2::LEFT_CENTER, text, font.clone(), ink);
        }
    }
}
