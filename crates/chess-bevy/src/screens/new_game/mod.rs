//! The screen on which the next game is set up.

use bevy::prelude::*;
use bevy_egui::egui::Rect;
use chess_ai::Level;
use chess_store::{game_setup::Names, profiles::Profile};

use crate::{
    base::{
        Go, Screen,
        settings::{Mode, NewGameChoices},
        text::{Phrase, chess, say},
    },
    ui::{
        AddView, View, game_setup,
        kit::{controls::Form, widgets, widgets::Button},
        theme,
    },
};

const FACE_SIDE: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::NewGame, show);
}

fn show(mut view: View, mut number_text: Local<String>) {
    let ui = &mut view.root("new game");
    let mut rest = view.page_header(ui, &view.text(say("new-game")), 0.0);
    view.notices(ui, &mut rest);
    let (level, mut wants_opponents) = (view.chosen_level(), false);
    let profiles: Vec<_> = view.in_use.among.present().filter(|it| !it.name.is_empty()).cloned().collect();
    let first_card = |form: Form, choices: &mut NewGameChoices| {
        wants_opponents = players(form, choices, level, &profiles);
        true
    };
    if game_setup::choose(ui, &mut view, rest, &mut number_text, say("start-game"), first_card) {
        view.start_chosen(view.settings.new_game.mode);
    }
    if wants_opponents {
        view.send(Go::To(Screen::Opponents));
    }
}

/// Returns whether the player wants another opponent.
fn players(mut form: Form, choices: &mut NewGameChoices, level: Level, profiles: &[Profile]) -> bool {
    let modes = [(Mode::Computer, say("player-computer")), (Mode::TwoPlayers, say("mode-friend"))];
    form.choice(say("new-game-opponent"), &modes, &mut choices.mode);
    if choices.mode == Mode::TwoPlayers {
        name(&mut form, say("name-white"), &mut choices.white_name, profiles);
        name(&mut form, say("name-black"), &mut choices.black_name, profiles);
        return false;
    }
    game_setup::side(&mut form, choices);

    let rect = form.row(&say("new-game-level"), 88.0);
    let name = form.strings.get(&chess::with_level(say("level-name"), level));
    let change = form.strings.get(&say("opponent-change"));
    let is_clicked = Button::blank().named(format!("{name}, {change}")).show(form.ui, rect).clicked();
    let (face, words) = rect.shrink(10.0).split_left_right_at_x(rect.min.x + 78.0);
    let colors = theme::of(form.ui);
    widgets::face(form.ui, face, level);
    widgets::two_lines(
        form.ui,
        words.with_min_x(words.min.x + 12.0),
        (&name, 20.0),
        &change,
        [colors.text, colors.dim_text],
    );
    is_clicked
}

/// A name to type, and under it the faces of the profiles, whose game it then is.
fn name(form: &mut Form, caption: Phrase, name: &mut String, profiles: &[Profile]) {
    form.field(caption.clone(), name, Names::MAX_CHARS);
    if profiles.is_empty() {
        return;
    }
    let row = widgets::cut_top(&mut form.rest, FACE_SIDE, theme::GAP);
    let count = ((row.width() + 6.0) / (FACE_SIDE + 6.0)) as usize;
    for (profile, rect) in profiles.iter().zip(widgets::split(row, count, 6.0)) {
        let button = Button::blank().id((caption.id, profile.id.as_str()));
        let is_chosen = Names::tidy(name).to_lowercase() == profile.name.to_lowercase();
        if button.spoken(profile.name.clone()).selected(is_chosen).show(form.ui, rect).clicked() {
            name.clone_from(&profile.name);
        }
        widgets::face(
            form.ui,
            Rect::from_center_size(rect.center(), [FACE_SIDE - 10.0; 2].into()),
            profile.face(),
        );
    }
}
