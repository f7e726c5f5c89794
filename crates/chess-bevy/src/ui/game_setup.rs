//! The cards on which the next game is set up, here or over the network.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_core::{Color as Side, PieceKind, Position, Square};
use chess_store::{Bounded, game_setup::TimeControl};

use super::{Action, View, theme};
use crate::{
    base::{
        Go, Screen,
        settings::{Mode, NewGameChoices, SideChoice, StartChoice},
        text::{Phrase, Strings, chess, say},
    },
    ui::{
        kit::{
            controls,
            controls::Form,
            diagram::Diagram,
            widgets,
            widgets::{Button, Fill, columns, cut_bottom, cut_top},
        },
        theme::{BoardColors, GAP},
    },
};

const HEIGHT: f32 = 448.0;
const BUTTON_HEIGHT: f32 = 48.0;

const PRESETS: [[(u16, u16); 3]; 3] =
    [[(1, 0), (2, 1), (3, 0)], [(3, 2), (5, 0), (5, 3)], [(10, 0), (15, 10), (30, 0)]];
const BASE_STEPS: [u16; 26] = [
    15, 30, 45, 60, 90, 120, 180, 240, 300, 360, 420, 480, 540, 600, 720, 900, 1200, 1500, 1800, 2400, 2700,
    3600, 4500, 5400, 7200, 10_800,
];
const INCREMENT_STEPS: [u16; 21] =
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180];

/// The cards for the players, the clock and the start. Returns whether the button under them was
/// clicked, which it can be only if `first_card` returns that all is well.
pub fn choose(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    number_text: &mut String,
    button: Phrase,
    first_card: impl FnOnce(Form, &mut NewGameChoices) -> bool,
) -> bool {
    let (mut settings, mut is_clear) = (view.settings.clone(), false);
    // The button stays in sight when a notice makes the cards scroll.
    let mut rect = rect.with_max_y(rect.max.y.min(rect.min.y + HEIGHT + GAP + BUTTON_HEIGHT));
    let start = cut_bottom(&mut rect, BUTTON_HEIGHT, GAP);
    widgets::page(ui, rect, HEIGHT, |ui, rest| {
        let choices = &mut settings.new_game;
        let (first, others) = rest.split_left_right_at_fraction(0.35);
        let (second, third) = others.with_min_x(others.min.x + GAP).split_left_right_at_fraction(0.43);
        let third = third.with_min_x(third.min.x + GAP);
        is_clear = first_card(Form::on_card(ui, &view.strings, first), choices);
        clock(Form::on_card(ui, &view.strings, second), &mut choices.clock);
        let strings = Strings::clone(&view.strings);
        let mut form = Form::on_card(ui, &strings, third);
        let row = form.row(&say("new-game-start"), controls::HEIGHT);
        start_choice(form.ui, view, row, choices);
        start_position(&mut form, choices, view.board_colors());
        if choices.start == StartChoice::Chess960 {
            is_clear &= number(&mut form, choices, number_text);
        } else if choices.start == StartChoice::Opening {
            let name = choices.opening.name(&strings);
            widgets::paragraph(form.ui, form.rest, &name);
        } else {
            let rect = cut_top(&mut form.rest, controls::HEIGHT, 0.0);
            if view.button(say("editor-open")).show(ui, rect).clicked() {
                view.send(Action::EditStart);
            }
        }
    });
    view.settings.set_if_neq(settings);
    view.button(button).fill(Fill::Accent).enabled(is_clear).show(ui, start).clicked()
}

pub fn side(form: &mut Form, choices: &mut NewGameChoices) {
    let sides = SideChoice::ALL.map(|side| (side, side.name()));
    form.choice(say("new-game-side"), &sides, &mut choices.side);
}

fn clock(mut form: Form, chosen: &mut Option<TimeControl>) {
    let mut grid = form.row(&say("new-game-clock"), 4.0 * (controls::HEIGHT + controls::GAP) - controls::GAP);
    let mut next_row = || cut_top(&mut grid, controls::HEIGHT, controls::GAP);
    let none = Button::new(form.strings.get(&say("clock-none"))).selected(chosen.is_none());
    if none.show(form.ui, next_row()).clicked() {
        *chosen = None;
    }
    for row in PRESETS {
        for ((minutes, increment), rect) in row.into_iter().zip(columns::<3>(next_row(), controls::GAP)) {
            let preset = TimeControl::new(minutes * 60, increment);
            let button = Button::new(preset.brief()).spoken(form.strings.get(&chess::time_control(preset)));
            if button.selected(*chosen == Some(preset)).show(form.ui, rect).clicked() {
                *chosen = Some(preset);
            }
        }
    }
    let Some(control) = chosen else {
        return widgets::paragraph(form.ui, form.rest, &form.strings.get(&say("clock-presets-explained")));
    };
    let (base, increment) = (control.seconds.get(), control.increment.get());
    let base = form.stepper(say("clock-base"), chess::duration(base), &BASE_STEPS, base).unwrap_or(base);
    let stepped =
        form.stepper(say("clock-increment"), chess::duration(increment), &INCREMENT_STEPS, increment);
    *control = TimeControl::new(base, stepped.unwrap_or(increment));
}

/// Choosing an opening leads to the list of them.
pub fn start_choice(ui: &Ui, view: &mut View, rect: Rect, choices: &mut NewGameChoices) {
    let starts = [
        (StartChoice::Standard, view.text(say("start-standard"))),
        (StartChoice::Opening, view.text(say("start-opening"))),
        (StartChoice::Chess960, "960".to_owned()),
        (StartChoice::Custom, view.text(say("start-custom"))),
    ];
    let mut start = choices.start;
    if controls::choice(ui, rect, "start", &starts, &mut start) && start == StartChoice::Opening {
        view.send(Go::To(Screen::Openings));
    } else {
        choices.start = start;
    }
}

fn start_position(form: &mut Form, choices: &mut NewGameChoices, colors: BoardColors) {
    let strings = form.strings;
    let side = form.rest.width().min(form.rest.height() - 84.0);
    let rect = Rect::from_center_size(cut_top(&mut form.rest, side, 12.0).center(), vec2(side, side));
    let plays_black = choices.mode == Mode::Computer && choices.side == SideChoice::Black;
    let diagram = Diagram { rect, bottom: if plays_black { Side::Black } else { Side::White }, colors };
    if let Some(position) = choices.known_start() {
        diagram.show(form.ui, |square| position.piece_at(square));
        return widgets::describe(form.ui, rect, &position.piece_list(strings.locale.letters()));
    }
    diagram
        .show(form.ui, |square| Position::new().piece_at(square).filter(|it| it.kind() == PieceKind::Pawn));
    for square in Square::all().filter(|square| matches!(square.rank(), 0 | 7)) {
        let (rect, ink) = (diagram.rect_of(form.ui, square), theme::of(form.ui).on_accent);
        widgets::line(form.ui, rect, Align2::CENTER_CENTER, "?", theme::bold(18.0), ink);
    }
}

/// The field for a Chess960 position's number. Returns whether its text is one, or is blank.
fn number(form: &mut Form, choices: &mut NewGameChoices, text: &mut String) -> bool {
    let is_clear = |text: &str| text.trim().is_empty() || Bounded::<0, 959>::parse(text).is_some();
    if is_clear(text) && Bounded::parse(text) != choices.chess960_number {
        *text = choices.chess960_number.map(|number| number.get().to_string()).unwrap_or_default();
    }
    let caption = if is_clear(text) { say("chess960-number") } else { say("chess960-bad-number") };
    let rect = form.row(&caption, controls::HEIGHT);
    if controls::field(form.ui, rect, form.strings, &say("chess960-number"), text, 4).changed() {
        choices.chess960_number = Bounded::parse(text);
    }
    is_clear(text)
}
