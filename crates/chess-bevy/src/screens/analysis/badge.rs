//! A grade's round mark.

use bevy_egui::egui::{Align2, Color32, Pos2, Ui, vec2};
use chess_coach::{
    Ply,
    review::{Grade, Review},
};
use egui_phosphor::regular as icon;

use super::signs;
use crate::{
    base::text::chess,
    ui::{View, theme},
};

pub fn paint(ui: &Ui, centre: Pos2, radius: f32, grade: Grade) {
    let size = (radius * 1.15).round().max(15.0);
    let (sign, font) = match grade.mark() {
        Some(mark) => (chess::mark(mark), theme::bold(size)),
        None if grade == Grade::Book => (icon::BOOK_OPEN.to_owned(), theme::regular(size + 2.0)),
        None if grade == Grade::Best => (icon::STAR.to_owned(), theme::regular(size + 2.0)),
        None => return,
    };
    ui.painter().circle_filled(centre, radius, theme::badge(grade));
    ui.painter().text(centre, Align2::CENTER_CENTER, sign, font, Color32::WHITE);
}

/// Marks the corner of the square to which the move shown went, with the review's grade.
pub fn on_board(ui: &Ui, view: &View, review: &Review) {
    let cursor = view.analysis.cursor();
    let Some(ply) = cursor.main_move().filter(|_| cursor.preview.is_none()) else { return };
    if let Some((centre, radius)) = corner(view) {
        paint(ui, centre, radius, review.grades()[ply]);
    }
}

/// The same with the annotator's verdict.
pub fn own_on_board(ui: &Ui, view: &View) {
    let marks = view.analysis.move_shown().map_or(&[][..], |node| node.marks());
    let verdict = marks.iter().find_map(|&mark| Some((mark, signs::grade(mark)?)));
    if let Some(((mark, grade), (centre, radius))) = verdict.zip(corner(view)) {
        let font = theme::bold((radius * 1.15).round().max(15.0));
        ui.painter().circle_filled(centre, radius, theme::badge(grade));
        ui.painter().text(centre, Align2::CENTER_CENTER, chess::mark(mark), font, Color32::WHITE);
    }
}

/// The centre and the radius of the last move's badge.
fn corner(view: &View) -> Option<(Pos2, f32)> {
    let path = &view.analysis.cursor().path;
    let &mv = path.moves.last().filter(|mv| !mv.is_null())?;
    let square = view.layout.rect_of(Ply::of(&path.positions[path.moves.len() - 1], mv).to);
    let radius = (square.width() * 0.21).max(13.0);
    Some((view.layout.board().shrink(radius).clamp(square.right_top() + vec2(-0.6, 0.6) * radius), radius))
}
