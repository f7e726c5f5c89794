//! One of many values, from a list that drops down.

use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use egui_phosphor::regular as icon;

use super::widgets::{self, Button};
use crate::ui::theme;

const TALLEST_LIST: f32 = 340.0;

/// Returns the index of the choice that was clicked.
pub fn show(ui: &Ui, rect: Rect, name: &str, chosen: &str, choices: &[String]) -> Option<usize> {
    let button = Button::blank().id(("drop-down", name)).named(format!("{name}: {chosen}")).show(ui, rect);
    let (inside, colors) = (rect.shrink2(vec2(12.0, 0.0)), theme::of(ui));
    let words = inside.with_max_x(inside.max.x - 20.0);
    widgets::line(ui, words, Align2::LEFT_CENTER, chosen, theme::bold(15.0), colors.text);
    widgets::line(ui, inside, Align2::RIGHT_CENTER, icon::CARET_DOWN, theme::regular(16.0), colors.dim_text);
    let mut clicked = None;
    egui::Popup::menu(&button).gap(4.0).show(|ui| {
        ui.set_min_width(rect.width() - 12.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding = vec2(10.0, 3.0);
        egui::ScrollArea::vertical().max_height(TALLEST_LIST).show(ui, |ui| {
            for (index, choice) in choices.iter().enumerate() {
                let entry = ui.selectable_label(choice == chosen, choice);
                if entry.gained_focus() || (choice == chosen && button.clicked()) {
                    entry.scroll_to_me(None);
                }
                if entry.clicked() {
                    clicked = Some(index);
                    ui.close();
                }
            }
        });
    });
    clicked
}
