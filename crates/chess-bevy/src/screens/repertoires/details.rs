//! The tab with a repertoire's name and side, and its import, export and deletion.

use std::path::PathBuf;

use bevy_egui::egui::{Rect, Ui};
use chess_coach::repertoire::{LONGEST_NAME, Repertoire};
use chess_core::Color as Side;
use chess_store::games::Format;

use super::parts;
use crate::{
    base::text::{chess, say},
    player::repertoires::RepertoireCommand,
    ui::{
        FilePrompt, View,
        kit::{
            controls::{self, Form},
            widgets::cut_top,
        },
        theme::GAP,
    },
};

const FORM_HEIGHT: f32 = 166.0;

pub(super) fn show(
    ui: &mut Ui,
    view: &mut View,
    mut rest: Rect,
    repertoire: &Repertoire,
    name: &mut String,
    prompt: &mut FilePrompt,
) {
    if rest.height() < FORM_HEIGHT {
        return;
    }
    let (id, mut side) = (repertoire.id, repertoire.side());
    let mut form = Form::on_card(ui, &view.strings, cut_top(&mut rest, FORM_HEIGHT, GAP));
    let field = form.field(say("repertoire-name"), name, LONGEST_NAME);
    form.choice(say("new-game-side"), &Side::ALL.map(|side| (side, chess::side(side))), &mut side);
    if field.changed() {
        view.send(RepertoireCommand::Rename(id, name.clone()));
    } else if !field.has_focus() && name != repertoire.name() {
        repertoire.name().clone_into(name);
        controls::forget_typing(ui, &say("repertoire-name"));
        ui.ctx().request_repaint();
    }
    if side != repertoire.side() {
        view.send(RepertoireCommand::SetSide(id, side));
    }
    let mut is_clicked = |label| {
        rest.height() >= controls::HEIGHT
            && view.button(label).show(ui, cut_top(&mut rest, controls::HEIGHT, controls::GAP)).clicked()
    };
    let [imports, exports, deletes] =
        [say("repertoire-import-more"), say("export-pgn"), say("repertoire-delete")].map(&mut is_clicked);
    if imports {
        parts::ask_to_import(prompt, view, Some(id));
    } else if exports {
        let stem = repertoire.name().replace(|it: char| !it.is_alphanumeric() && !" -".contains(it), "_");
        let file = PathBuf::from(format!("{stem}.pgn"));
        prompt.ask_to_write(&[Format::Pgn], Some(&file), &view.strings, move |path, _| {
            RepertoireCommand::Export(id, path)
        });
    } else if deletes {
        view.send(RepertoireCommand::AskToDelete(id));
    }
}
