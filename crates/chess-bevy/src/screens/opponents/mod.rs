//! The screen on which one of the twelve opponents is chosen.

mod panel;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_ai::Level;
use egui_phosphor::regular as icon;

use crate::{
    base::{
        Screen,
        text::{chess, say},
    },
    game::session::even_match,
    ui::{
        AddView, View,
        kit::{
            widgets,
            widgets::{Button, Fill, columns, cut_top},
        },
        theme,
        theme::GAP,
    },
};

const EVEN_MATCH_WIDTH: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Opponents, show);
}

fn show(mut view: View) {
    let ui = &mut view.root("opponents");
    let mut rest = view.page_header(ui, &view.text(say("opponents-title")), EVEN_MATCH_WIDTH);
    view.notices(ui, &mut rest);
    let panel_width = if rest.width() > 1000.0 { 380.0 } else { EVEN_MATCH_WIDTH };
    let (grid, side) = rest.split_left_right_at_x(rest.max.x - panel_width);

    let (totals, chosen) = (view.own_totals(), view.chosen_level());
    let levels: Vec<_> = Level::all().collect();
    let height = (grid.height() + GAP) / 3.0 - GAP;
    let (mut grid, mut clicked) = (grid.with_max_x(grid.max.x - GAP), None);
    for row in levels.chunks(4) {
        for (&level, rect) in row.iter().zip(columns::<4>(cut_top(&mut grid, height, GAP), GAP)) {
            clicked = clicked
                .or(card(ui, &view, rect, level, level == chosen, totals.has_beaten(level)).then_some(level));
        }
    }
    if let Some(level) = clicked {
        view.settings.new_game.set_level(level);
    }
    let corner = view.header_corner(panel_width);
    even_match_button(ui, &mut view, corner);
    panel::show(ui, &mut view, side);
}

/// Returns whether it was clicked.
fn card(ui: &Ui, view: &View, rect: Rect, level: Level, is_chosen: bool, is_beaten: bool) -> bool {
    let (colors, name) = (theme::of(ui), view.text(chess::with_level(say("level-name"), level)));
    let strength = view.text(chess::with_level(say("opponent-strength"), level));
    let spoken =
        [Some(name.clone()), Some(strength.clone()), is_beaten.then(|| view.text(say("opponent-beaten")))];
    let spoken = spoken.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let button = Button::blank().id(level).named(spoken).fill(Fill::Panel);
    let response = button.selected(is_chosen).show(ui, rect);

    let side = (rect.width() - 48.0).min(rect.height() - 76.0).min(128.0).floor();
    let mut rest = Rect::from_center_size(rect.center(), vec2(rect.width() - 8.0, side + 54.0));
    let face = Rect::from_center_size(cut_top(&mut rest, side, 6.0).center(), vec2(side, side));
    widgets::face(ui, face, level);
    widgets::line(
        ui,
        cut_top(&mut rest, 26.0, 0.0),
        Align2::CENTER_CENTER,
        &name,
        theme::bold(18.0),
        colors.text,
    );
    let is_wide =
        rect.width() >= 180.0 && widgets::width_of(ui, &strength, theme::regular(15.0)) <= rest.width();
    let text =
        if is_wide { strength } else { view.text(chess::with_level(say("opponent-strength-brief"), level)) };
    widgets::line(ui, rest, Align2::CENTER_CENTER, &text, theme::regular(15.0), colors.dim_text);
    if is_beaten {
        let badge = face.right_top() + vec2(2.0, 4.0);
        ui.painter().circle(badge, 15.0, theme::STAR, (2.0, colors.panel));
        ui.painter().text(badge, Align2::CENTER_CENTER, icon::TROPHY, theme::regular(19.0), colors.on_accent);
    }
    response.clicked()
}

fn even_match_button(ui: &Ui, view: &mut View, rect: Rect) {
    let (_, rating) = even_match(view.own_totals().rating());
    let label = format!("{} {}", icon::SCALES, view.text(say("even-match").number("rating", rating)));
    let button = Button::new(label).id("even match").spoken(view.text(say("even-match-explained")));
    if button.selected(view.settings.new_game.is_even_match).show(ui, rect).clicked() {
        view.settings.new_game.is_even_match ^= true;
    }
}
