//! The evaluation bar, between the board and the panel.

use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui};
use chess_coach::{Opinion, review::win_percent};
use chess_core::Color as Side;

use crate::{
    base::text::say,
    ui::{View, kit::widgets, theme},
};

const WIDTH: f32 = 12.0;

/// `score` is White's, if one is known. A finished position needs none.
pub fn show(ui: &Ui, view: &View, score: Option<i32>) {
    let (board, position) = (view.layout.board(), view.analysis.cursor().position());
    let left = board.max.x + 4.0;
    let rect = Rect::from_x_y_ranges(left..=left + WIDTH, board.y_range());
    let share = match score {
        _ if position.is_checkmate() => f32::from(position.turn() == Side::Black),
        _ if position.is_stalemate() || position.is_insufficient_material() => 0.5,
        Some(score) => {
            widgets::describe(
                ui,
                rect,
                &view.text(say("analysis-score").with("score", Opinion::write_score(score))),
            );
            win_percent(score) / 100.0
        }
        None => {
            ui.painter().rect_filled(rect, 0.0, theme::of(ui).raised);
            return;
        }
    };
    let [white, black] = theme::SIDES;
    let (top, bottom, share) =
        if view.layout.bottom == Side::White { (black, white, share) } else { (white, black, 1.0 - share) };
    ui.painter().rect_filled(rect, 0.0, top);
    ui.painter().rect_filled(rect.with_min_y(rect.max.y - rect.height() * share), 0.0, bottom);
    ui.painter().hline(rect.x_range(), rect.center().y, Stroke::new(2.0, theme::of(ui).accent));
    ui.painter().rect_stroke(rect, 0.0, Stroke::new(1.0, theme::of(ui).dim_text), StrokeKind::Inside);
}
