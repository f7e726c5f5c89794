//! The questions asked before a destructive step.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::{
    Action, View,
    kit::widgets::{self, Fill},
};
use crate::{
    look::theme,
    session::{GameCommand, PendingDiscard},
    terms::side_key,
    text::{Phrase, say},
};

/// Whether the player is being asked to confirm a resignation.
#[derive(Resource, Default)]
pub(super) struct Resigning(pub bool);

pub(super) fn show(mut view: View, mut resigning: ResMut<Resigning>, discard: Res<PendingDiscard>) {
    let ctx = view.context.get_mut().clone();
    resigning.0 &= view.session.ongoing().is_some();
    if discard.is_asking() && view.notices.unsaved.is_none() && view.session.opponent().is_remote() {
        let answers = [(say("cancel"), false), (say("network-leave"), true)];
        ask(&ctx, &view, say("network-leave-question"), answers)
            .into_iter()
            .for_each(|it| view.send(GameCommand::AnswerDiscard(it)));
    } else if discard.is_asking() {
        let answers = [(say("cancel"), None), (say("discard"), Some(true)), (say("save-as"), Some(false))];
        if let Some(discards) = ask(&ctx, &view, say("discard-question"), answers) {
            view.send(GameCommand::AnswerDiscard(discards == Some(true)));
            if discards == Some(false) {
                view.act(Action::SaveAs);
            }
        }
    } else if resigning.0 {
        let question = say("resign-question").with("side", side_key(view.session.acting_side()));
        if let Some(resigns) = ask(&ctx, &view, question, [(say("cancel"), false), (say("resign"), true)]) {
            resigning.0 = false;
            if resigns {
                view.send(GameCommand::Resign);
            }
        }
    }
}

/// Shows a question and returns the answer once given. Esc gives the first; the last is accented.
fn ask<T: Copy, const N: usize>(
    ctx: &egui::Context,
    view: &View,
    question: Phrase,
    answers: [(Phrase, T); N],
) -> Option<T> {
    let cancel = answers[0].1;
    let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(24);
    let modal = egui::Modal::new(egui::Id::new(question.id)).frame(frame).show(ctx, |ui| {
        ui.set_width(400.0);
        ui.heading(view.strings.get(&question));
        ui.label(view.strings.detail(&question).unwrap_or_default());
        ui.add_space(12.0);
        let (_, row) = ui.allocate_space(vec2(400.0, 44.0));
        let buttons = answers.iter().enumerate().map(|(index, (label, _))| {
            view.button(label.clone()).fill(if index + 1 == N { Fill::Accent } else { Fill::Raised })
        });
        let row = widgets::button_row(ui, row, theme::GAP, buttons.collect());
        row.iter().position(egui::Response::clicked).map(|index| answers[index].1)
    });
    modal.inner.or(modal.should_close().then_some(cancel))
}
