//! The Settings screen. A change takes effect, and is saved, at once.

use bevy::prelude::*;
use bevy_egui::{
    egui,
    egui::{Align2, Rect, vec2},
};
use chess_core::{Position, Square};
use chess_store::Bounded;

use crate::{
    base::{
        Go, Screen,
        settings::{Animation, BoardTheme, Interface, NotationStyle, OutsideLocale, Settings},
        text::{Locale, say},
    },
    board::Cue,
    ui::{
        Action, AddView, View,
        kit::{
            controls,
            controls::Form,
            widgets,
            widgets::{Button, columns},
        },
        theme,
        theme::{BoardColors, GAP},
    },
};

const HEIGHT: f32 = 640.0;
const CORNER_WIDTH: f32 = 200.0;
const SCALE_STEPS: [u16; 7] = [70, 80, 90, 100, 110, 120, 130];
const VOLUME_STEPS: [u16; 6] = [0, 20, 40, 60, 80, 100];

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Settings, show);
}

fn show(mut view: View, outside: Res<OutsideLocale>, mut cues: MessageWriter<Cue>) {
    let ui = &mut view.root("settings");
    let mut rest = view.page_header(ui, &view.text(say("settings")), CORNER_WIDTH);
    if view.button(say("engines-ellipsis")).show(ui, view.header_corner(CORNER_WIDTH)).clicked() {
        view.send(Go::To(Screen::Engines));
    }
    view.notices(ui, &mut rest);
    let mut settings = view.settings.clone();
    widgets::page(ui, rest, HEIGHT, |ui, rest| {
        let [left, right] = columns(rest, GAP);
        let mut form = Form::on_card(ui, &view.strings, left);
        let mut language = outside.flag.or(settings.language);
        let mut languages = vec![(None, view.text(say("language-system")))];
        languages.extend(Locale::all().map(|locale| (Some(locale), locale.own_name().to_owned())));
        let is_picked = form.worded_choice(say("setting-language"), &languages, &mut language);
        appearance(form, &mut settings, view.layout.is_scale_limited);
        play(Form::on_card(ui, &view.strings, right), &mut settings);
        if is_picked {
            view.send(Action::SetLanguage(language));
        }
    });
    if settings.volume_percent != view.settings.volume_percent {
        cues.write(Cue::Move);
    }
    view.settings.set_if_neq(settings);
}

fn appearance(mut form: Form, settings: &mut Settings, is_scale_limited: bool) {
    let interfaces = [(Interface::Dark, say("interface-dark")), (Interface::Light, say("interface-light"))];
    form.choice(say("setting-interface"), &interfaces, &mut settings.interface);
    board_themes(&mut form, &mut settings.board);

    let scale = settings.scale_percent.get();
    let shown = if is_scale_limited { say("scale-limited") } else { say("percent") }.number("percent", scale);
    if let Some(scale) = form.stepper(say("setting-scale"), shown, &SCALE_STEPS, scale) {
        settings.scale_percent = Bounded::clamped(scale);
    }
    let speeds = [
        (Animation::Off, say("animation-off")),
        (Animation::Fast, say("animation-fast")),
        (Animation::Normal, say("animation-normal")),
        (Animation::Slow, say("animation-slow")),
    ];
    form.choice(say("setting-animation"), &speeds, &mut settings.animation);
}

fn board_themes(form: &mut Form, chosen: &mut BoardTheme) {
    let themes = [
        (BoardTheme::Wood, say("board-wood")),
        (BoardTheme::Green, say("board-green")),
        (BoardTheme::Blue, say("board-blue")),
        (BoardTheme::HighContrast, say("board-contrast")),
    ];
    let row = form.row(&say("setting-board"), 104.0);
    for ((board, name), rect) in themes.into_iter().zip(columns::<4>(row, controls::GAP)) {
        let (id, name, colors) = (name.id, form.strings.get(&name), BoardColors::of(board));
        let button = Button::blank().id(id).spoken(name.clone()).selected(board == *chosen);
        if button.show(form.ui, rect).clicked() {
            *chosen = board;
        }
        let corner = egui::pos2(rect.center().x - 32.0, rect.min.y + 10.0).round();
        for (square, offset) in
            [(Square::A8, (0, 0)), (Square::B8, (32, 0)), (Square::A7, (0, 32)), (Square::B7, (32, 32))]
        {
            let cell = Rect::from_min_size(corner + vec2(offset.0 as f32, offset.1 as f32), vec2(32.0, 32.0));
            form.ui.painter().rect_filled(cell, 0.0, colors.square(square));
            if let Some(piece) = Position::new().piece_at(square) {
                widgets::piece(form.ui, cell, piece);
            }
        }
        let caption = rect.shrink(4.0).with_min_y(corner.y + 64.0);
        widgets::line(
            form.ui,
            caption,
            Align2::CENTER_CENTER,
            &name,
            theme::bold(15.0),
            theme::of(form.ui).text,
        );
    }
}

fn play(mut form: Form, settings: &mut Settings) {
    let start = Position::new();
    let example = start.find_move(Square::G1, Square::F3, None).expect("a legal first move");
    let styles = [
        (NotationStyle::Short, say("notation-short")),
        (NotationStyle::Long, say("notation-long")),
        (NotationStyle::Figurine, say("notation-figurine")),
    ];
    let written = start.write_move(example, settings.notation.in_locale(form.strings.locale));
    form.choice(say("setting-notation").with("move", written), &styles, &mut settings.notation);

    let volume = settings.volume_percent.get();
    let shown = if volume == 0 { say("sound-off") } else { say("percent").number("percent", volume) };
    if let Some(volume) = form.stepper(say("setting-sound"), shown, &VOLUME_STEPS, volume) {
        settings.volume_percent = Bounded::clamped(volume);
    }
    form.rest.min.y += 6.0;
    form.switch(say("setting-coach"), &mut settings.coach);
    form.switch(say("setting-instant-replies"), &mut settings.instant_replies);
    form.switch(say("setting-premove"), &mut settings.premove);
    form.switch(say("setting-touch-move"), &mut settings.touch_move);
    form.switch(say("setting-auto-flip"), &mut settings.auto_flip);
    form.switch(say("setting-claim-draws"), &mut settings.claim_draws);
}
