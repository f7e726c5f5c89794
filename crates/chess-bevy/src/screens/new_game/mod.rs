//! The screen on which the next game is set up.

use bevy::prelude::*;
use chess_ai::Level;
use chess_store::terms::Names;

use crate::{
    base::{
        Screen,
        settings::{Mode, NewGameChoices},
        text::{chess, say},
    },
    game::session::GameCommand,
    ui::{
        AddView, View, game_setup,
        kit::{
            controls::{self, Form},
            widgets::{self, Button, columns, cut_top},
        },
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
    let first_card = |form: Form, choices: &mut NewGameChoices| {
        players(form, choices);
        true
    };
    if game_setup::choose(ui, &mut view, rest, &mut number_text, say("start-game"), first_card) {
        let choices = &view.settings.new_game;
        let command = GameCommand::as_chosen(choices, choices.mode);
        view.send(command);
    }
}

fn players(mut form: Form, choices: &mut NewGameChoices) {
    let modes = [(Mode::Computer, say("player-computer")), (Mode::TwoPlayers, say("mode-friend"))];
    form.choice(say("new-game-opponent"), &modes, &mut choices.mode);
    if choices.mode == Mode::TwoPlayers {
        form.field(say("name-white"), &mut choices.white_name, Names::MAX_CHARS);
        form.field(say("name-black"), &mut choices.black_name, Names::MAX_CHARS);
        return;
    }
    game_setup::side(&mut form, choices);

    let mut grid = form.row(&say("new-game-level"), 2.0 * (controls::HEIGHT + controls::GAP) + 44.0);
    let rows =
        [(); 2].map(|()| columns::<6>(cut_top(&mut grid, controls::HEIGHT, controls::GAP), controls::GAP));
    for (level, rect) in Level::all().zip(rows.concat()) {
        let spoken = form.strings.get(&chess::with_level(say("level-titled"), level));
        let button = Button::new(level.number().to_string()).spoken(spoken);
        if button.selected(level == choices.level()).show(form.ui, rect).clicked() {
            choices.set_level(level);
        }
    }
    let name = form.strings.get(&chess::with_level(say("level-name"), choices.level()));
    let rating = form.strings.get(&chess::with_level(say("level-rating"), choices.level()));
    let colors = theme::of(form.ui);
    widgets::two_lines(form.ui, grid, (&name, 16.0), &rating, [colors.text, colors.dim_text]);
    form.field(say("name-own"), &mut choices.name, Names::MAX_CHARS);
}
