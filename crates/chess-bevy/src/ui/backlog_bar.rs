//! The progress of the reviews that are being made in the background.

use bevy_egui::egui::{Rect, Ui};

use super::View;
use crate::{
    base::text::say,
    player::review::{Backlog, BacklogCommand},
    ui::{
        kit::{widgets, widgets::cut_bottom},
        theme::GAP,
    },
};

/// Takes its place off the bottom of `rest`, and returns whether there are any.
pub fn show(ui: &Ui, view: &mut View, rest: &mut Rect, backlog: &Backlog) -> bool {
    let Some((done, total, share)) = backlog.progress() else { return false };
    let label = view.text(say("review-backlog").number("number", done + 1).number("count", total));
    let cancel = view.button(say("cancel")).id("stop reviewing");
    if widgets::progress(ui, cut_bottom(rest, 52.0, GAP), &label, share, cancel) {
        view.send(BacklogCommand::Cancel);
    }
    true
}
