//! What the puzzles' screens share: cards, pictures and marks.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{Align2, Color32, CornerRadius, FontId, Rect, Ui, Vec2, pos2, vec2};
use chess_core::Piece;
use egui_phosphor::regular as icon;

use crate::ui::{
    View,
    kit::widgets::{self, Button, Fill},
    theme,
};

/// A button whose content the caller paints.
pub fn card_button(id: impl Hash + Debug, texts: &[&str], fill: Fill) -> Button {
    Button::blank().id(id).named(texts.join(", ")).fill(fill)
}

pub fn symbol(ui: &Ui, rect: Rect, symbol: &str, color: Color32) {
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        symbol,
        theme::regular(rect.height() * 0.85),
        color,
    );
}

/// Wrapped texts, one under another, centred in the height of `rect`.
pub fn stack(ui: &Ui, rect: Rect, texts: &[(&str, FontId, Color32)]) {
    let lay_out = |(text, font, ink): &(&str, FontId, Color32)| {
        ui.painter().layout((*text).to_owned(), font.clone(), *ink, rect.width())
    };
    let galleys: Vec<_> = texts.iter().map(lay_out).collect();
    let mut top = rect.center().y - galleys.iter().map(|it| it.size().y + 1.0).sum::<f32>() / 2.0;
    for galley in galleys {
        let height = galley.size().y + 1.0;
        ui.painter().galley(pos2(rect.min.x, top), galley, Color32::WHITE);
        top += height;
    }
}

/// The screen's main action. `picture` is given its square. Returns whether it was clicked.
pub fn main_action(ui: &Ui, rect: Rect, title: &str, detail: &str, picture: impl FnOnce(Rect)) -> bool {
    let response = card_button(("main action", title), &[title, detail], Fill::Accent).show(ui, rect);
    let (mut inside, ink) = (rect.shrink2(vec2(16.0, 14.0)), theme::of(ui).on_accent);
    let side = inside.height();
    picture(widgets::cut_square(&mut inside, side, 18.0));
    let arrow = Rect::from_center_size(inside.right_center() - vec2(14.0, 0.0), Vec2::splat(30.0));
    symbol(ui, arrow, icon::CARET_RIGHT, ink);
    let texts = [(title, theme::bold(26.0), ink), (detail, theme::regular(15.0), ink)];
    stack(ui, inside.with_max_x(arrow.min.x - 6.0), &texts);
    response.clicked()
}

/// A corner of a board, three squares by three. `pieces` has a letter or a dot for each, by rows.
pub fn scene(ui: &Ui, view: &View, rect: Rect, pieces: &str) {
    let (colors, side) = (view.board_colors(), (rect.width() / 3.0).floor());
    let corner = (rect.center() - Vec2::splat(side * 1.5)).round();
    for (letter, index) in pieces.chars().filter(|&it| it != '/').zip(0u8..) {
        let place = vec2((index % 3).into(), (index / 3).into());
        let square = Rect::from_min_size(corner + place * side, Vec2::splat(side));
        let [nw, ne, sw, se] = [0, 2, 6, 8].map(|end| if index == end { 6 } else { 0 });
        let ground = if index % 2 == 0 { colors.light } else { colors.dark };
        ui.painter().rect_filled(square, CornerRadius { nw, ne, sw, se }, ground);
        if let Some(piece) = Piece::from_char(letter) {
            widgets::piece(ui, square, piece);
        }
    }
}

/// A tick for a success, a cross for a miss, and an empty place for what is still to come.
pub fn mark(ui: &Ui, rect: Rect, result: Option<bool>) {
    let colors = theme::of(ui);
    let (ground, sign) = match result {
        Some(true) => (colors.accent, Some((icon::CHECK, colors.on_accent))),
        Some(false) => (colors.failure_panel, Some((icon::X, colors.failure))),
        None => (colors.raised, None),
    };
    ui.painter().rect_filled(rect, 6.0, ground);
    if let Some((sign, ink)) = sign {
        symbol(ui, rect.shrink(2.0), sign, ink);
    }
}

/// The cells of a grid, by rows.
pub fn grid(rect: Rect, columns: usize, height: f32) -> impl Iterator<Item = Rect> {
    (0u16..).flat_map(move |row| {
        let top = rect.min.y + f32::from(row) * (height + theme::GAP);
        widgets::split(Rect::from_x_y_ranges(rect.x_range(), top..=top + height), columns, theme::GAP)
    })
}

pub fn grid_height(cells: usize, columns: usize, height: f32) -> f32 {
    cells.div_ceil(columns) as f32 * (height + theme::GAP) - theme::GAP
}

pub fn heading(ui: &Ui, rest: &mut Rect, text: &str) {
    let place = widgets::cut_top(rest, 28.0, 6.0);
    widgets::label(ui, place, Align2::LEFT_CENTER, text, theme::bold(18.0), theme::of(ui).text);
}
