//! What the lists of games, collections and the like have in common.

use bevy_egui::egui::{
    self, Align2, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, text::LayoutJob, vec2,
};

use super::{second_click, widgets};
use crate::ui::theme;

/// Room for a title and two lines of a cause.
pub const HEIGHT: f32 = 74.0;

/// A scrolling list that lays out only the rows in sight. Another `name` starts it at the top.
pub fn list(
    ui: &mut Ui,
    rect: Rect,
    name: egui::Id,
    (count, height): (usize, f32),
    mut row: impl FnMut(&mut Ui, Rect, usize),
) {
    let area = egui::ScrollArea::vertical().id_salt(name).auto_shrink(false);
    area.show_rows(&mut widgets::region(ui, "games", rect), height, count, |ui, visible| {
        let page = -widgets::pages_turned(ui);
        if page != 0.0 {
            ui.scroll_with_delta(vec2(0.0, page * (rect.height() - height)));
        }
        for index in visible {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            row(ui, rect, index);
        }
    });
}

/// The ground of a row that can be picked, and what a screen reader says of it.
pub fn clickable(ui: &Ui, rect: Rect, id: egui::Id, spoken: impl Fn() -> String) -> Response {
    let response = second_click::guarded(ui.interact(rect, id, Sense::click()), "game");
    widgets::surface(ui, &response, theme::of(ui).panel, 10.0);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, spoken()));
    follow_focus(ui, &response);
    response
}

/// Scrolls to a row that has just got the keyboard's focus.
pub fn follow_focus(ui: &Ui, row: &Response) {
    if row.gained_focus() {
        // With a margin, so that the next row exists for Tab to reach.
        ui.scroll_to_rect(row.rect.expand2(vec2(0.0, row.rect.height())), None);
    }
}

/// A game that could not be read. A cause too long for its row shows whole under the pointer.
pub fn problem(ui: &Ui, rect: Rect, text_width: f32, title: &str, cause: &str) {
    let colors = theme::of(ui);
    ui.painter().rect_filled(rect, 10.0, colors.failure_panel);
    let inner = Rect::from_min_size(rect.min + vec2(20.0, 0.0), vec2(text_width, rect.height()));
    let mut job = LayoutJob::simple(cause.to_owned(), theme::regular(15.0), colors.text, text_width);
    job.wrap.max_rows = 2;
    let galley = ui.painter().layout_job(job);
    let (heading, body) = inner.split_top_bottom_at_y(inner.center().y + (22.0 - galley.size().y) / 2.0);
    widgets::line(ui, heading, Align2::LEFT_BOTTOM, title, theme::bold(17.0), colors.failure);
    ui.painter().galley(body.min, galley, colors.text);
    let response = ui.interact(inner, ui.id().with(("problem", title)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{title} {cause}")));
    response.on_hover_text(cause);
}
