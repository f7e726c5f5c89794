//! The dialog that asks against whom to play on from the position shown.

use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};
use chess_ai::Level;
use chess_core::Color as Side;
use chess_store::game_setup::{Names, Opponent};

use crate::{
    base::text::{chess, say},
    game::session::{GameCommand, NewGame},
    ui::{
        View,
        dialog::{self, Answer},
        kit::{
            controls::{self, Form},
            widgets::{self, Button, cut_top},
        },
        theme,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Rival {
    Level(Level),
    Friend,
    /// By its place in the settings.
    Program(usize),
}

pub struct PlayDialog {
    rival: Rival,
    /// The person's.
    side: Side,
}

impl PlayDialog {
    pub fn new(view: &View) -> PlayDialog {
        PlayDialog {
            rival: Rival::Level(view.chosen_level()),
            side: view.analysis.cursor().position().turn(),
        }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, view: &mut View) -> bool {
        dialog::show(view, say("opponents-title"), say("start-game"), self, Self::choices, |dialog, view| {
            view.send(GameCommand::Start(dialog.game(view)));
            true
        })
    }

    fn game(&self, view: &View) -> NewGame {
        let side = !self.side;
        let (opponent, names) = match self.rival {
            Rival::Level(level) => (Opponent::Computer { side, level }, None),
            Rival::Friend => (Opponent::Friend, None),
            Rival::Program(index) => {
                let program = view.settings.engines.get(index).map_or("", |it| it.name.as_str());
                let name = |it| if it == side { program } else { view.settings.new_game.name.as_str() };
                (Opponent::Engine { side }, Some(Names::new(Side::ALL.map(name))))
            }
        };
        NewGame { start: Box::new(*view.analysis.cursor().position()), opponent, names, ..NewGame::default() }
    }

    fn choices(&mut self, ui: &mut Ui, view: &View) -> Answer {
        for levels in Level::all().collect::<Vec<_>>().chunks(6) {
            let (_, row) = ui.allocate_space(vec2(dialog::WIDTH, 102.0));
            for (&level, rect) in levels.iter().zip(widgets::split(row, 6, controls::GAP)) {
                self.face(ui, view, rect, level);
            }
        }
        let programs = view.settings.engines.iter().enumerate();
        let mut others = vec![(Rival::Friend, view.text(say("mode-friend")))];
        others.extend(programs.map(|(index, program)| (Rival::Program(index), program.name.clone())));
        for (index, options) in others.chunks(4).enumerate() {
            let (_, row) = ui.allocate_space(vec2(dialog::WIDTH, controls::HEIGHT));
            controls::choice(ui, row, &format!("rivals {index}"), options, &mut self.rival);
        }
        let (_, rest) = ui.allocate_space(vec2(dialog::WIDTH, 72.0));
        if self.rival != Rival::Friend {
            let sides = Side::ALL.map(|side| (side, chess::side(side)));
            Form { ui, strings: &view.strings, rest }.choice(say("new-game-side"), &sides, &mut self.side);
        }
        if !view.overlay.has_focus && ui.input(|input| input.key_pressed(Key::Enter)) {
            Answer::Agreed
        } else {
            Answer::None
        }
    }

    fn face(&mut self, ui: &Ui, view: &View, rect: Rect, level: Level) {
        let (colors, name) = (theme::of(ui), view.text(chess::with_level(say("level-name"), level)));
        let strength = view.text(chess::with_level(say("opponent-strength-brief"), level));
        let button = Button::blank().id(level).named(format!("{name}, {strength}"));
        if button.selected(self.rival == Rival::Level(level)).show(ui, rect).clicked() {
            self.rival = Rival::Level(level);
        }
        let mut rest = rect.shrink2(vec2(2.0, 6.0));
        widgets::face(
            ui,
            Rect::from_center_size(cut_top(&mut rest, 48.0, 2.0).center(), vec2(48.0, 48.0)),
            level,
        );
        for (text, ink) in [(name, colors.text), (strength, colors.dim_text)] {
            widgets::line(
                ui,
                cut_top(&mut rest, 20.0, 0.0),
                Align2::CENTER_CENTER,
                &text,
                theme::regular(15.0),
                ink,
            );
        }
    }
}
