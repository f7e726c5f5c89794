//! A grade's round mark.

use bevy_egui::egui::{Align2, Color32, Pos2, Ui, vec2};
use chess_coach::{
    Ply,
    review::{Grade, Review},
};
use egui_phosphor::regular as icon;

use crate::{
    base::text::chess,
    ui::{View, theme},
};

pub fn paint(ui: &Ui, centre: Pos2, radius: f32, grade: Grade) {
    let size = (radius * 1.15).round().max(15.0);
    let (sign, font) = match grade.mark() {
        Some(mark) => (chess::mark(mark).to_string(), theme::bold(size)),
        None if grade == Grade::Book => (icon::BOOK_OPEN.to_owned(), theme::regular(size + 2.0)),
        None if grade == Grade::Best => (icon::STAR.to_owned(), theme::regular(size + 2.0)),
        None => return,
    };
    ui.painter().circle_filled(centre, radius, theme::badge(grade));
    ui.painter().text(centre, Align2::CENTER_CENTER, sign, font, Color32::WHITE);
}

/// Marks the corner of the square to which the move shown went.
pub fn on_board(ui: &Ui, view: &View, review: &Review) {
    let cursor = view.analysis.cursor();
    let Some(ply) = cursor.main_move().filter(|_| cursor.preview.is_none()) else { return };
    let (position, mv) = (&review.line().positions[ply], review.line().moves[ply]);
    if mv.is_null() {
        return;
    }
    let square = view.layout.rect_of(Ply::of(position, mv).to);
    let radius = (square.width() * 0.21).max(13.0);
    let centre = view.layout.board().shrink(radius).clamp(square.right_top() + vec2(-0.6, 0.6) * radius);
    paint(ui, centre, radius, review.grades()[ply]);
}
