//! The entries that start a game at once, as last chosen, and beside them the way to choose otherwise.

use bevy_egui::egui::{Rect, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::{
    base::{
        Go, Screen,
        settings::{Mode, StartChoice},
        text::{chess, say},
    },
    game::session::even_match,
    ui::{
        Action, View,
        kit::{
            tile::{Chip, Picture, Tile},
            widgets::{self, Fill},
        },
        theme::{self, Tint},
    },
};

/// A narrower card has room only for the icon of its button.
const NARROWEST_WITH_WORDS: f32 = 640.0;
const OPTIONS_SIDE: f32 = 44.0;

pub(super) fn the_computer(ui: &Ui, view: &mut View, rect: Rect, is_foremost: bool) {
    let (level, is_wide) = (view.chosen_level(), rect.width() >= NARROWEST_WITH_WORDS);
    let change =
        Chip { picture: Picture::Icon(icon::SLIDERS_HORIZONTAL, None), label: view.text(say("home-change")) };
    let options = at_the_right(rect, if is_wide { change.width(ui) } else { OPTIONS_SIDE }, 16.0);
    let words = rect.with_min_x(rect.min.x + rect.height() * 0.13).with_max_x(options.min.x - 8.0);
    let strength = match view.settings.new_game.is_even_match {
        true => say("even-match-brief").number("rating", even_match(view.own_totals().rating()).1),
        false if view.is_novice() => chess::with_level(say("opponent-level"), level),
        false => chess::with_level(say("home-strength"), level),
    };
    let side = view.settings.new_game.side.name();
    let mut parts = [vec![view.text(strength), view.text(side)], unusual_choices(view)].concat();
    let room = words.width() - rect.height() * 0.9;
    // The choices matter more than the strength, which the face tells.
    if widgets::width_of(ui, &parts.join(" · "), theme::regular(15.0)) > room {
        parts.remove(0);
    }
    let title = view.text(say("home-play").number("level", level.number()));
    let tile = Tile { picture: Picture::Face(level), title, detail: parts.join(" · ") };
    let colors = theme::of(ui);
    let (fill, inner_fill, size, inks) = match is_foremost {
        true => (Fill::Accent, Fill::Panel, if is_wide { 28.0 } else { 24.0 }, [colors.on_accent; 2]),
        false => (Fill::Panel, Fill::Raised, 19.0, [colors.text, colors.dim_text]),
    };
    if tile.button().id("computer").fill(fill).show(ui, rect).clicked() {
        view.start_chosen(Mode::Computer);
    }
    tile.paint(ui, words, size, inks);
    let name = say("menu-computer-options");
    let button = match is_wide {
        true => change.show(ui, options, change.button().fill(inner_fill).spoken(view.text(name))),
        false => view.button(name).icon(icon::SLIDERS_HORIZONTAL).fill(inner_fill).show(ui, options),
    };
    if button.clicked() {
        view.send(Action::NewGame(Some(Mode::Computer)));
    }
}

pub(super) fn with_a_friend(ui: &Ui, view: &mut View, rect: Rect, gap: f32) {
    let (here, apart) = rect.split_left_right_at_fraction(0.56);
    let options = at_the_right(here, OPTIONS_SIDE, ((here.height() - OPTIONS_SIDE) / 2.0).min(16.0));
    let words = here.with_min_x(here.min.x + 14.0).with_max_x(options.min.x - 4.0);
    let mut parts = unusual_choices(view);
    parts.truncate(
        if widgets::width_of(ui, &parts.join(" · "), theme::regular(15.0)) > words.width() - 44.0 {
            1
        } else {
            2
        },
    );
    let tile = Tile {
        picture: Picture::Icon(icon::USERS, Some(Tint::Blue)),
        title: view.text(say("menu-friend")),
        detail: if parts.is_empty() { view.text(say("home-at-this-board")) } else { parts.join(" · ") },
    };
    if tile.button().show(ui, here).clicked() {
        view.start_chosen(Mode::TwoPlayers);
    }
    tile.paint(ui, words, 17.0, [theme::of(ui).text, theme::of(ui).dim_text]);
    if view.button(say("menu-friend-options")).icon(icon::SLIDERS_HORIZONTAL).show(ui, options).clicked() {
        view.send(Action::NewGame(Some(Mode::TwoPlayers)));
    }
    let network = Tile {
        picture: Picture::Icon(icon::WIFI_HIGH, Some(Tint::Blue)),
        title: view.text(say("network")),
        detail: view.text(say("home-network")),
    };
    if network.show(ui, apart.with_min_x(apart.min.x + gap)).clicked() {
        view.send(Go::To(Screen::Network));
    }
}

fn at_the_right(card: Rect, width: f32, margin: f32) -> Rect {
    Rect::from_center_size(card.right_center() - vec2(margin + width / 2.0, 0.0), vec2(width, OPTIONS_SIDE))
}

/// How the next game differs from a plain one with no clock.
fn unusual_choices(view: &View) -> Vec<String> {
    let choices = &view.settings.new_game;
    let start = match choices.start {
        StartChoice::Standard => None,
        StartChoice::Opening => Some(view.text(say("start-opening"))),
        StartChoice::Chess960 => Some("960".to_owned()),
        StartChoice::Custom => Some(view.text(say("start-custom"))),
    };
    let clock = choices.clock.map(|control| match start {
        Some(_) => control.brief(),
        None => view.text(chess::time_control(control)),
    });
    start.into_iter().chain(clock).collect()
}
