//! The card that says what is on the board, and leads to its details.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_store::games::{Summary, known_tag};
use egui_phosphor::regular as icon;

use crate::{
    base::{
        opening::OpeningName,
        text::{chess, say},
    },
    ui::{
        View,
        kit::widgets::{self, Button, Fill, cut_top},
        theme,
    },
};

/// Takes its place off the top of `rest`, and returns whether it was clicked.
pub fn show(ui: &Ui, view: &View, rest: &mut Rect) -> bool {
    // In a tall window the opening tree is not to cost the opening its name.
    let least_room = if view.layout.panel.height() > 700.0 { 280.0 } else { 440.0 };
    let (record, colors, is_roomy) = (view.analysis.record(), theme::of(ui), rest.height() > least_room);
    let rect = cut_top(rest, if is_roomy { 58.0 } else { 34.0 }, 6.0);
    let (words, corner) = rect.shrink2(vec2(12.0, 0.0)).split_left_right_at_x(rect.max.x - 36.0);
    let mut summary = Summary::of(record);
    if is_roomy {
        for (name, tag) in summary.names.iter_mut().zip(["WhiteElo", "BlackElo"]) {
            if let Some((name, rating)) = name.as_mut().zip(known_tag(record, tag)) {
                *name = format!("{name} ({rating})");
            }
        }
    }
    let title = view.text(chess::players(&summary));
    let result = summary.result.map(chess::result_sign);
    let opening = OpeningName::reached_in(&view.analysis.cursor().path.positions);
    let event = summary.event.filter(|event| *event != title);
    let family = opening.map(|it| it.short_title(&view.strings));
    let whole = opening.map(|it| it.title(&view.strings));
    // Each part is the first of its forms for which there is room.
    let detail = [vec![result], vec![event], vec![whole, family], vec![summary.date]].into_iter().fold(
        String::new(),
        |line, forms| {
            let joint = if line.is_empty() { "" } else { " · " };
            let mut longer = forms.into_iter().flatten().map(|form| format!("{line}{joint}{form}"));
            let fitting = longer.find(|it| widgets::width_of(ui, it, theme::regular(15.0)) <= words.width());
            fitting.unwrap_or_else(|| line.clone())
        },
    );
    let name = format!("{}: {title}, {detail}", view.text(say("details-title")));
    let response = Button::blank().id("heading").named(name).fill(Fill::Panel).show(ui, rect);
    if is_roomy && !detail.is_empty() {
        widgets::two_lines(ui, words, (&title, 16.0), &detail, [colors.text, colors.dim_text]);
    } else {
        widgets::line(ui, words, Align2::LEFT_CENTER, &title, theme::bold(15.0), colors.text);
    }
    widgets::line(
        ui,
        corner,
        Align2::RIGHT_CENTER,
        icon::PENCIL_SIMPLE,
        theme::regular(18.0),
        colors.dim_text,
    );
    response.clicked()
}
