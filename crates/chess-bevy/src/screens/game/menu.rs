//! The menu under the game's More button.

use bevy_egui::egui::{self, Response};
use chess_store::games::{GameDetails, is_worth_keeping};

use crate::{
    base::{Go, Screen, text::say},
    game::{AidVerdict, analysis::EditCommand, session::GameCommand},
    ui::{
        Action, View,
        more_menu::{self, entry},
    },
};

pub(super) fn show(view: &mut View, button: &Response) {
    more_menu::popup(button, egui::RectAlign::TOP_END, |ui| {
        if !view.session.opponent().is_remote() && entry(ui, view, say("restart"), "R") {
            view.send(GameCommand::Restart);
        }
        if view.session.can_redo()
            && entry(ui, view, say("redo"), &format!("{}+Shift+Z", more_menu::MODIFIER))
        {
            view.send(GameCommand::Redo);
        }
        let is_away = view.session.is_remote_and_ongoing() && !view.session.has_live_opponent();
        ui.add_enabled_ui(view.session.ongoing().is_some() && !is_away, |ui| {
            if entry(ui, view, say("offer-draw"), "") {
                view.send(GameCommand::OfferDraw);
            }
            if entry(ui, view, say("resign"), "") {
                view.send(GameCommand::Resign);
            }
        });
        ui.add_enabled_ui(view.session.aid_verdict(None) != AidVerdict::Refused, |ui| {
            if entry(ui, view, say("analysis"), "A") {
                view.send(EditCommand::OpenGame);
            }
            if entry(ui, view, say("editor-open"), "") {
                view.send(Action::EditShown);
            }
            if entry(ui, view, say("thinking"), "") {
                view.send(Go::To(Screen::Thinking));
            }
        });
        let record = view.session.record();
        // A game that is played here, or is unfinished, is kept by itself.
        let is_only_shown = record.result().is_some() && GameDetails::of(record).begun.is_none();
        if is_only_shown && is_worth_keeping(record) && entry(ui, view, say("game-keep"), "") {
            view.send(Action::KeepGame);
        }
        more_menu::files(ui, view);
    });
}
