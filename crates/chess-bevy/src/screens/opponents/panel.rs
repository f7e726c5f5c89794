//! The chosen opponent, and the terms of the game against it.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_ai::Level;
use chess_store::{game_setup::TimeControl, results::Tally};

use crate::{
    base::{
        Go, Screen,
        settings::{Mode, SideChoice, StartChoice},
        text::{Phrase, chess, say},
    },
    game::session::even_match,
    ui::{
        Action, View, game_setup,
        kit::{
            controls, widgets,
            widgets::{Button, Fill, cut_bottom, cut_top},
        },
        theme,
    },
};

const CLOCKS: [TimeControl; 3] =
    [TimeControl::new(180, 2), TimeControl::new(600, 0), TimeControl::new(900, 10)];

pub(super) fn show(ui: &Ui, view: &mut View, rect: Rect) {
    widgets::card(ui, rect);
    let is_roomy = rect.height() > 600.0;
    let mut rest = rect.shrink(if is_roomy { 16.0 } else { 12.0 });
    let play = cut_bottom(&mut rest, if is_roomy { 52.0 } else { 42.0 }, 8.0);
    portrait(ui, view, &mut rest, if is_roomy { 76.0 } else { 52.0 });

    // The rows keep their places whichever opponent is chosen.
    let row_height = if is_roomy { 82.0 } else { 66.0 };
    let mut rows = cut_bottom(&mut rest, 4.0 * row_height, 0.0);
    let mut row = |caption: Phrase| {
        let mut row = cut_top(&mut rows, row_height, 0.0);
        let (place, ink) = (cut_top(&mut row, 0.38 * row_height, 0.0), theme::of(ui).dim_text);
        widgets::label(ui, place, Align2::LEFT_CENTER, &view.text(caption), theme::regular(15.0), ink);
        row.with_max_y(row.min.y + 0.54 * row_height)
    };
    let choices = &view.settings.new_game;
    let start = match choices.start {
        StartChoice::Opening => say("start-opening-named").with("name", choices.opening.name(&view.strings)),
        _ => say("new-game-start"),
    };
    let places = [say("new-game-side"), say("new-game-clock"), start, say("opponent-help")].map(&mut row);
    let mut settings = view.settings.clone();
    side(ui, view, places[0], &mut settings.new_game.side);
    clock(ui, view, places[1], &mut settings.new_game.clock);
    game_setup::start_choice(ui, view, places[2], &mut settings.new_game);
    let help = [(false, view.text(say("opponent-help-none"))), (true, view.text(say("opponent-help-coach")))];
    controls::choice(ui, places[3], "help", &help, &mut settings.coach);
    if settings.new_game.start == StartChoice::Custom && view.settings.new_game.start != StartChoice::Custom {
        view.send(Action::EditCustomStart);
    }
    if *view.settings != settings {
        *view.settings = settings;
    }
    if view.button(say("opponent-play")).fill(Fill::Accent).show(ui, play).clicked() {
        view.start_chosen(Mode::Computer);
    }
}

/// The face, the name, how it plays, and the player's score against it.
fn portrait(ui: &Ui, view: &View, rest: &mut Rect, size: f32) {
    let (colors, level, totals) = (theme::of(ui), view.chosen_level(), view.own_totals());
    let top = cut_top(rest, size, 8.0);
    widgets::face(ui, Rect::from_min_size(top.min, vec2(size, size)), level);
    let is_even = view.settings.new_game.is_even_match;
    let strength = match level {
        _ if is_even => say("opponent-like-a-person").number("rating", even_match(totals.rating()).1),
        Level::MAX => say("opponent-full-strength"),
        _ => chess::with_level(say("opponent-like-a-person"), level),
    };
    let (name, strength) = (view.text(chess::with_level(say("level-name"), level)), view.text(strength));
    let heading = top.with_min_x(top.min.x + size + 12.0);
    widgets::two_lines(ui, heading, (&name, 24.0), &strength, [colors.text, colors.dim_text]);
    widgets::describe(ui, heading, &format!("{name}, {strength}"));

    let style =
        if is_even { say("even-match-explained") } else { chess::with_level(say("opponent-style"), level) };
    let score = match totals.tally(Some(level)) {
        tally if tally == Tally::default() => say("opponent-unplayed"),
        Tally { wins, draws, losses, .. } => {
            say("opponent-score").number("wins", wins).number("draws", draws).number("losses", losses)
        }
    };
    for (phrase, ink) in [(style, colors.text), (score, colors.dim_text)] {
        let text = view.text(phrase);
        widgets::describe(ui, widgets::wrapped(ui, rest, &text, theme::regular(15.0), ink), &text);
    }
}

fn side(ui: &Ui, view: &View, rect: Rect, chosen: &mut SideChoice) {
    controls::choice(ui, rect, "side", &SideChoice::ALL.map(|side| (side, view.text(side.name()))), chosen);
}

/// The last button leads to every other time, and shows one that was set there.
fn clock(ui: &Ui, view: &mut View, rect: Rect, chosen: &mut Option<TimeControl>) {
    let own = chosen.filter(|control| !CLOCKS.contains(control));
    let preset = |control: TimeControl| {
        Button::new(control.brief())
            .spoken(view.text(chess::time_control(control)))
            .selected(*chosen == Some(control))
    };
    let none = Button::new(view.text(say("clock-none-brief"))).spoken(view.text(say("clock-none")));
    let more = Button::new(own.map_or_else(|| view.text(say("more")), TimeControl::brief)).id("more");
    let mut buttons = vec![none.selected(chosen.is_none())];
    buttons.extend(CLOCKS.map(preset));
    buttons.push(more.spoken(view.text(say("opponent-more"))).selected(own.is_some()));
    match widgets::button_row(ui, rect, controls::GAP, buttons).iter().position(|it| it.clicked()) {
        Some(0) => *chosen = None,
        Some(index) if index <= CLOCKS.len() => *chosen = Some(CLOCKS[index - 1]),
        Some(_) => view.send(Go::To(Screen::NewGame)),
        None => {}
    }
}
