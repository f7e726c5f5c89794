//! The progress of an import, an export or a fetch of a collection.

use bevy_egui::egui::{Rect, Ui};

use super::View;
use crate::{
    base::text::say,
    player::collections::{CollectionCommand, Collections},
    ui::{
        kit::{widgets, widgets::cut_bottom},
        theme::GAP,
    },
};

/// Takes its place off the bottom of `rest`, if one is under way.
pub fn show(ui: &Ui, view: &mut View, rest: &mut Rect, collections: &Collections) {
    let Some(progress) = collections.transfer() else { return };
    let label = view.strings.get(&progress.phrase);
    let cancel = view.button(say("cancel")).id("stop transfer");
    if widgets::progress(ui, cut_bottom(rest, 52.0, GAP), &label, progress.share, cancel) {
        view.send(CollectionCommand::CancelTransfer);
    }
}
