//! The menu under the game's More button.

use bevy_egui::egui::{self, Response, Ui, vec2};

use crate::{
    Screen,
    session::{GameCommand, Study},
    text::{Phrase, say},
    ui::{Action, View},
};

pub(in crate::ui) fn popup(button: &Response, align: egui::RectAlign, entries: impl FnOnce(&mut Ui)) {
    egui::Popup::menu(button).align(align).gap(6.0).show(|ui| {
        ui.set_min_width(250.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().button_padding = vec2(10.0, 2.0);
        entries(ui);
    });
}

pub(in crate::ui) fn show(view: &mut View, button: &Response) {
    popup(button, egui::RectAlign::TOP_END, |ui| {
        if !view.session.opponent().is_remote() && entry(ui, view, say("restart"), "R") {
            view.send(GameCommand::Restart);
        }
        let is_away = view.session.is_unaided() && !view.session.has_live_opponent();
        ui.add_enabled_ui(view.session.ongoing().is_some() && !is_away, |ui| {
            if entry(ui, view, say("offer-draw"), "") {
                view.send(GameCommand::OfferDraw);
            }
            if entry(ui, view, say("resign"), "") {
                view.act(Action::AskToResign);
            }
        });
        ui.add_enabled_ui(!view.session.is_unaided(), |ui| {
            if entry(ui, view, say("analysis"), "A") {
                view.send(GameCommand::Study(Study::Open));
            }
            if entry(ui, view, say("editor-open"), "") {
                view.act(Action::EditShown);
            }
            if entry(ui, view, say("thinking"), "") {
                view.act(Action::Show(Screen::Thinking));
            }
        });
        files(ui, view);
    });
}

/// The entries that every menu beside a record has.
pub(in crate::ui) fn files(ui: &mut Ui, view: &mut View) {
    let files = [
        (say("new-game-ellipsis"), "N", Action::NewGame(None)),
        (say("open"), "O", Action::Open),
        (say("save"), "S", Action::Save),
        (say("save-as"), "Shift+S", Action::SaveAs),
        (say("export-pgn"), "E", Action::ExportPgn),
    ];
    let clipboard = [
        (say("copy-pgn"), "C", Action::CopyPgn),
        (say("copy-fen"), "Shift+C", Action::CopyFen),
        (say("paste"), "V", Action::Paste),
    ];
    let modifier = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    for group in [&files[..], &clipboard] {
        ui.separator();
        for (label, key, action) in group {
            if entry(ui, view, label.clone(), &format!("{modifier}+{key}")) {
                view.act(*action);
            }
        }
    }
    ui.separator();
    if entry(ui, view, say("settings"), &format!("{modifier}+,")) {
        view.act(Action::Show(Screen::Settings));
    }
    if entry(ui, view, say("help"), "F1") {
        view.act(Action::Show(Screen::Help));
    }
}

pub(in crate::ui) fn entry(ui: &mut Ui, view: &View, label: Phrase, shortcut: &str) -> bool {
    let is_chosen = ui.add(egui::Button::new(view.text(label)).shortcut_text(shortcut)).clicked();
    // egui closes the menu by itself only for the mouse.
    if is_chosen {
        ui.close();
    }
    is_chosen
}
