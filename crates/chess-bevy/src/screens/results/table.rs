//! Wins, draws and losses by level.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_ai::Level;
use chess_store::results::{Tally, Totals};

use crate::{
    base::text::say,
    ui::{
        View,
        kit::widgets::{self, cut_bottom, cut_top},
        theme,
    },
};

const COLUMN_WIDTH: f32 = 46.0;

pub fn show(ui: &Ui, rect: Rect, view: &View, totals: &Totals) {
    let colors = theme::of(ui);
    widgets::card(ui, rect);
    let mut rest = rect.shrink2(vec2(14.0, 8.0));
    widgets::paragraph(ui, cut_bottom(&mut rest, 64.0, 4.0), &view.text(say("records-legend")));
    let height = rest.height() / (Level::all().len() + 2) as f32;
    let mut row = |name: &str, cells: [String; 4], is_strong: bool| {
        let line = cut_top(&mut rest, height, 0.0);
        let (font, color) = match is_strong {
            true => (theme::bold(15.0), colors.text),
            false => (theme::regular(15.0), colors.dim_text),
        };
        let (label, numbers) = line.split_left_right_at_x(line.max.x - 4.0 * COLUMN_WIDTH);
        widgets::line(ui, label, Align2::LEFT_CENTER, name, font.clone(), color);
        for (cell, place) in cells.iter().zip(widgets::columns::<4>(numbers, 0.0)) {
            widgets::line(ui, place, Align2::CENTER_CENTER, cell, font.clone(), color);
        }
        ui.painter().hline(line.x_range(), line.max.y, (1.0, colors.raised));
        line
    };
    // The signs of a tournament table, which need no translation.
    row(&view.text(say("records-opponent")), ["+", "=", "−", "*"].map(str::to_owned), false);
    for level in Level::all().map(Some).chain([None]) {
        let name = match level.map(Level::number) {
            Some(number) => format!("{number}. {}", view.text(say("level-name").number("level", number))),
            None => view.text(say("records-people")),
        };
        let tally @ Tally { wins, draws, losses, marked } = totals.tally(level);
        let is_played = tally != Tally::default();
        let cells =
            [wins, draws, losses, marked].map(|count| if is_played { count.to_string() } else { "·".into() });
        let line = row(&name, cells, is_played);
        let spoken = say("records-row").with("name", &name).number("wins", wins).number("draws", draws);
        widgets::describe(ui, line, &view.text(spoken.number("losses", losses).number("marked", marked)));
    }
}
