//! A screen's own dialog: a title, a body, Cancel, and a button that agrees.

use bevy_egui::egui::{self, Context, Id, Ui, vec2};

use super::{View, theme};
use crate::{
    base::text::{Phrase, say},
    ui::kit::widgets::{self, Fill},
};

pub const WIDTH: f32 = 680.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    None,
    Agreed,
    Cancelled,
}

/// Returns whether it stays open. `conclude` is called when the player agrees, and says whether it could.
pub fn show<T>(
    view: &mut View,
    title: Phrase,
    agreement: Phrase,
    state: &mut T,
    body: impl FnOnce(&mut T, &mut Ui, &View) -> Answer,
    conclude: impl FnOnce(&mut T, &mut View) -> bool,
) -> bool {
    let ctx = view.context.get_mut().clone();
    let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(24);
    let modal = egui::Modal::new(Id::new(title.id)).frame(frame).show(&ctx, |ui| {
        ui.set_width(WIDTH);
        ui.heading(view.strings.get(&title));
        ui.add_space(6.0);
        let answer = body(state, ui, view);
        let (_, row) = ui.allocate_space(vec2(WIDTH, 44.0));
        let buttons = vec![view.button(say("cancel")), view.button(agreement).fill(Fill::Accent)];
        match widgets::button_row(ui, row, theme::GAP, buttons).iter().position(egui::Response::clicked) {
            Some(0) => Answer::Cancelled,
            Some(_) => Answer::Agreed,
            None if ui.input(|input| input.key_pressed(egui::Key::Escape)) => Answer::Cancelled,
            None => answer,
        }
    });
    let stays = match modal.inner {
        Answer::None => true,
        Answer::Agreed => !conclude(state, view),
        Answer::Cancelled => false,
    };
    if !stays {
        ctx.memory_mut(egui::Memory::stop_text_input);
    }
    ctx.data_mut(|data| data.insert_temp(Id::new("dialog"), stays));
    stays
}

/// Whether one was shown in this pass and stays open. It answers once.
pub(super) fn take_is_open(ctx: &Context) -> bool {
    ctx.data_mut(|data| data.remove_temp(Id::new("dialog"))).unwrap_or(false)
}
