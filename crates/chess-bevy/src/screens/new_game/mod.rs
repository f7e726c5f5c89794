//! The screen on which the next game is set up.

use bevy::prelude::*;
use chess_ai::Level;
use chess_store::terms::Names;

use crate::{
    base::{
        Go, Screen,
        settings::{Mode, NewGameChoices},
        text::{chess, say},
    },
    ui::{
        AddView, View, game_setup,
        kit::{controls::Form, widgets, widgets::Button},
        theme,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::NewGame, show);
}

fn show(mut view: View, mut number_text: Local<String>) {
    let ui = &mut view.root("new game");
    let mut rest = view.page_header(ui, &view.text(say("new-game")), 0.0);
    view.notices(ui, &mut rest);
    let (level, mut wants_opponents) = (view.chosen_level(), false);
    let first_card = |form: Form, choices: &mut NewGameChoices| {
        wants_opponents = players(form, choices, level);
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
fn players(mut form: Form, choices: &mut NewGameChoices, level: Level) -> bool {
    let modes = [(Mode::Computer, say("player-computer")), (Mode::TwoPlayers, say("mode-friend"))];
    form.choice(say("new-game-opponent"), &modes, &mut choices.mode);
    if choices.mode == Mode::TwoPlayers {
        form.field(say("name-white"), &mut choices.white_name, Names::MAX_CHARS);
        form.field(say("name-black"), &mut choices.black_name, Names::MAX_CHARS);
        return false;
    }
    game_setup::side(&mut form, choices);

    let rect = form.row(&say("new-game-level"), 88.0);
    let name = form.strings.get(&chess::with_level(say("level-name"), level));
    let change = form.strings.get(&say("opponent-change"));
    let is_clicked =
        Button::new(String::new()).named(format!("{name}, {change}")).show(form.ui, rect).clicked();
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
    form.field(say("name-own"), &mut choices.name, Names::MAX_CHARS);
    is_clicked
}
