//! The help pages.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use egui_commonmark::{CommonMarkCache, CommonMarkViewer};

use super::{
    View, theme,
    widgets::{self, Button, Fill, cut_top},
};
use crate::text::say;

pub(super) fn show(mut view: View, mut shown: Local<usize>, mut cache: Local<CommonMarkCache>) {
    let ui = &mut view.root("help");
    let rest = view.page_header(ui, &view.text(say("help")), 0.0);
    let (mut contents, page) = rest.split_left_right_at_x(rest.min.x + 236.0);
    let pages = view.strings.locale.help_pages();
    for (index, text) in pages.iter().enumerate() {
        let entry =
            Button::new(title_and_body(text).0.to_owned()).fill(Fill::Panel).selected(index == *shown);
        if entry.show(ui, cut_top(&mut contents, 44.0, 8.0)).clicked() {
            *shown = index;
        }
    }

    let page = page.with_min_x(page.min.x + 16.0);
    widgets::card(ui, page);
    let (title, body) = title_and_body(pages[*shown]);
    let area = egui::ScrollArea::vertical().id_salt(*shown).auto_shrink(false);
    area.show(&mut widgets::region(ui, "help page", page.shrink2(vec2(28.0, 20.0))), |ui| {
        scroll_by_keys(ui, page.height());
        ui.heading(title);
        ui.add_space(8.0);
        // Sections are set in sizes between those of the heading and the body.
        ui.style_mut().text_styles.insert(egui::TextStyle::Heading, theme::bold(20.0));
        let emphasis = theme::of(ui).refusal;
        ui.visuals_mut().widgets.active.fg_stroke.color = emphasis;
        CommonMarkViewer::new().show(ui, &mut cache, body);
    });
}

fn scroll_by_keys(ui: &egui::Ui, height: f32) {
    for (key, distance) in [(egui::Key::PageUp, height - 100.0), (egui::Key::PageDown, 100.0 - height)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}

fn title_and_body(page: &str) -> (&str, &str) {
    let (heading, body) = page.split_once('\n').unwrap_or((page, ""));
    (heading.trim_start_matches('#').trim(), body)
}
