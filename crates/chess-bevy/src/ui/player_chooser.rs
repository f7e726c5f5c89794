//! The choice of a player and a colour, for a table of games and for the opening tree.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_core::Color as Side;

use super::{
    View,
    dialog::{self, Answer},
};
use crate::{
    base::text::{chess, collections::figure, say},
    player::search::{GameSet, PlayerNames, Who},
    ui::{
        kit::{
            controls,
            widgets::{self, Button},
        },
        theme,
    },
};

type Choice = (Who, Option<Side>);

pub fn name(view: &View, who: &Who) -> String {
    match who {
        Who::Anyone => view.text(say("search-anyone")),
        Who::Own => view.text(say("player-you")),
        Who::Named(name) => name.clone(),
    }
}

/// `Ada · White`.
pub fn label(view: &View, who: &Who, color: Option<Side>) -> String {
    let color = color.map(|side| format!(" · {}", view.text(chess::side(side))));
    name(view, who) + &color.unwrap_or_default()
}

pub struct PlayerChooser {
    set: GameSet,
    choice: Choice,
    text: String,
    /// The best match for the text is taken, until a name is clicked.
    follows_text: bool,
    is_new: bool,
    /// The player has agreed, and the names for the last letters are awaited.
    is_agreed: bool,
}

impl PlayerChooser {
    pub fn new(set: GameSet, choice: Choice) -> PlayerChooser {
        PlayerChooser {
            set,
            choice,
            text: String::new(),
            follows_text: false,
            is_new: true,
            is_agreed: false,
        }
    }

    /// Shows it if it is open, and gives the choice once that is made.
    pub fn show(
        open: &mut Option<PlayerChooser>,
        view: &mut View,
        names: &mut PlayerNames,
    ) -> Option<Choice> {
        let chooser = open.as_mut()?;
        let found = names.of(&chooser.set).unwrap_or_default();
        let mut is_made = false;
        let stays = dialog::show(
            view,
            say("search-player-title"),
            say("search-choose"),
            chooser,
            |chooser, ui, view| chooser.body(ui, view, found),
            |chooser, _| {
                let is_asked = names.wanted.as_ref().is_some_and(|(_, text)| *text == chooser.text);
                chooser.is_agreed = true;
                is_made = !chooser.follows_text || (is_asked && names.is_current());
                is_made
            },
        );
        let wanted = stays.then(|| (chooser.set.clone(), chooser.text.clone()));
        if names.wanted != wanted {
            names.wanted = wanted;
            view.context.get_mut().request_repaint();
        }
        let (who, color) = open.take_if(|_| !stays).filter(|_| is_made)?.choice;
        Some((who.clone(), color.filter(|_| who != Who::Anyone)))
    }

    fn body(&mut self, ui: &mut Ui, view: &View, names: &[(String, usize)]) -> Answer {
        let (_, place) = ui.allocate_space(vec2(dialog::WIDTH, controls::HEIGHT));
        let field = controls::field(ui, place, &view.strings, &say("search-player"), &mut self.text, 100);
        // A dialog's first pass only measures it, and takes no focus.
        if !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) {
            field.request_focus();
        }
        self.follows_text |= field.changed();
        if self.follows_text {
            let typed = self.text.trim();
            let exact = names.iter().find(|(name, _)| name.to_lowercase() == typed.to_lowercase());
            let best = exact.or(names.first()).map_or(typed, |(name, _)| name);
            self.choice.0 = if typed.is_empty() { Who::Anyone } else { Who::Named(best.to_owned()) };
        }
        let own = (self.set == GameSet::MyGames).then_some((Who::Own, None));
        let named = names.iter().map(|(name, games)| (Who::Named(name.clone()), Some(*games)));
        let mut people = [(Who::Anyone, None)].into_iter().chain(own).chain(named);
        for _ in 0..PlayerNames::MOST / 2 + 1 {
            let (_, row) = ui.allocate_space(vec2(dialog::WIDTH, 32.0));
            for (rect, (who, games)) in widgets::columns::<2>(row, controls::GAP).into_iter().zip(&mut people)
            {
                self.person(ui, view, rect, who, games);
            }
        }
        ui.add_space(6.0);
        let (_, row) = ui.allocate_space(vec2(dialog::WIDTH, controls::HEIGHT));
        let colors = [
            (None, say("search-either-color")),
            (Some(Side::White), say("search-as-white")),
            (Some(Side::Black), say("search-as-black")),
        ];
        for ((color, label), rect) in colors.into_iter().zip(widgets::columns::<3>(row, controls::GAP)) {
            let button = view.button(label).enabled(self.choice.0 != Who::Anyone);
            let is_chosen = color == self.choice.1 && self.choice.0 != Who::Anyone;
            if button.selected(is_chosen).show(ui, rect).clicked() {
                self.choice.1 = color;
            }
        }
        ui.add_space(6.0);
        let is_entered = controls::is_entered(&field);
        if is_entered || self.is_agreed { Answer::Agreed } else { Answer::None }
    }

    fn person(&mut self, ui: &Ui, view: &View, rect: Rect, who: Who, games: Option<usize>) {
        let (name, games) = (name(view, &who), games.map(|it| figure(it, &view.strings)).unwrap_or_default());
        let button = Button::blank().id(format!("{who:?}")).named(format!("{name} {games}"));
        if button.selected(who == self.choice.0).show(ui, rect).clicked() {
            self.choice.0 = who;
            self.follows_text = false;
        }
        let (inside, colors) = (rect.shrink2(vec2(12.0, 0.0)), theme::of(ui));
        let count =
            widgets::line(ui, inside, Align2::RIGHT_CENTER, &games, theme::regular(15.0), colors.dim_text);
        let place = inside.with_max_x(count.min.x - 8.0);
        widgets::line(ui, place, Align2::LEFT_CENTER, &name, theme::bold(15.0), colors.text);
    }
}
