//! The box that shows the open question.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::{View, theme};
use crate::{
    base::{Questions, Reply, text::say},
    ui::kit::widgets::{self, Fill},
};

const WIDTH: f32 = 440.0;
const BUTTON_HEIGHT: f32 = 44.0;

/// Esc cancels. So does Enter, until Tab has moved on: text typed blindly must agree to nothing.
pub(super) fn show(mut view: View, questions: Res<Questions>) {
    let Some(question) = questions.open() else { return };
    let ctx = view.context.get_mut().clone();
    let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(24);
    let modal = egui::Modal::new(egui::Id::new(question.phrase.id)).frame(frame).show(&ctx, |ui| {
        ui.set_width(WIDTH);
        ui.heading(view.strings.get(&question.phrase));
        ui.label(view.strings.detail(&question.phrase).unwrap_or_default());
        ui.add_space(12.0);
        let mut buttons = vec![view.button(say("cancel"))];
        buttons.extend(question.labels().map(|label| view.button(label.clone())));
        let last = buttons.pop().map(|button| button.fill(Fill::Accent));
        buttons.extend(last);
        let second_row = buttons.split_off(if buttons.len() > 3 { 2 } else { buttons.len() });
        let mut responses = Vec::new();
        for row in [buttons, second_row].into_iter().filter(|row| !row.is_empty()) {
            let (_, rect) = ui.allocate_space(vec2(WIDTH, BUTTON_HEIGHT));
            responses.extend(widgets::button_row(ui, rect, theme::GAP, row));
        }
        if !responses.iter().any(egui::Response::has_focus) && !ui.input(|it| it.key_pressed(egui::Key::Tab))
        {
            responses[0].request_focus();
        }
        responses.iter().position(egui::Response::clicked)
    });
    // A click beside the box does nothing: it may be the second of the double click that opened it.
    let is_escaped = ctx.input(|input| input.key_pressed(egui::Key::Escape));
    if let Some(index) = modal.inner.or(is_escaped.then_some(0)) {
        view.send(index.checked_sub(1).map_or(Reply::Cancel, Reply::Choice));
    }
}
