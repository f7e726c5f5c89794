//! The menu under a record's More button.

use bevy_egui::egui::{self, Response, Ui, vec2};

use super::{Action, View, pictures};
use crate::{
    base::{
        Go, Screen,
        text::{Phrase, say},
    },
    player::review::{ReviewCommand, Reviewer},
    ui::kit::second_click,
};

pub const MODIFIER: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

pub fn popup(button: &Response, align: egui::RectAlign, entries: impl FnOnce(&mut Ui)) {
    egui::Popup::menu(button).align(align).gap(6.0).show(|ui| {
        space_out(ui);
        let height = ui.ctx().viewport_rect().height() - 90.0;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, entries);
    });
}

pub fn space_out(ui: &mut Ui) {
    ui.set_min_width(250.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding = vec2(10.0, 2.0);
}

/// The entries that every menu beside a record has.
pub fn files(ui: &mut Ui, view: &mut View) {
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
    for group in [&files[..], &clipboard] {
        ui.separator();
        for (label, key, action) in group {
            if entry(ui, view, label.clone(), &format!("{MODIFIER}+{key}")) {
                view.send(*action);
            }
        }
    }
    pictures::menu(ui, view);
    ui.separator();
    if entry(ui, view, say("settings"), &format!("{MODIFIER}+,")) {
        view.send(Go::To(Screen::Settings));
    }
    if entry(ui, view, say("help"), "F1") {
        view.send(Go::To(Screen::Help));
    }
}

/// Only for a player who has a choice of engines.
pub fn review_again(ui: &mut Ui, view: &mut View, reviewer: &Reviewer) {
    let name = view.settings.review_engine().map_or_else(|| view.text(say("app-name")), |it| it.name.clone());
    let is_offered = reviewer.review().is_some() && !view.settings.engines.is_empty();
    if is_offered && entry(ui, view, say("review-again").with("name", name), "") {
        view.send(ReviewCommand::Again);
    }
}

pub fn entry(ui: &mut Ui, view: &View, label: Phrase, shortcut: &str) -> bool {
    let response = ui.add(egui::Button::new(view.text(label)).shortcut_text(shortcut));
    let is_chosen = second_click::guarded(response, "entry").clicked();
    // egui closes the menu by itself only for the mouse.
    if is_chosen {
        ui.close();
    }
    is_chosen
}
