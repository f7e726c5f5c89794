//! The help pages.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use egui_commonmark::{CommonMarkCache, CommonMarkViewer};

use super::{
    View, theme,
    widgets::{self, Button, cut_top},
};
use crate::text::say;

pub(super) fn show(mut view: View, mut shown: Local<usize>, mut cache: Local<CommonMarkCache>) -> Result {
    let ui = &mut view.root("help")?;
    let rest = view.page_header(ui, &view.text(say("help")), 0.0);
    let (mut contents, page) = rest.split_left_right_at_x(rest.min.x + 220.0);
    let pages = view.strings.locale.help_pages();
    for (index, text) in pages.iter().enumerate() {
        let entry =
            Button::new(title_and_body(text).0.to_owned()).fill(theme::PANEL).selected(index == *shown);
        if entry.show(ui, cut_top(&mut contents, 44.0, 8.0)).clicked() {
            *shown = index;
        }
    }

    let page = page.with_min_x(page.min.x + 16.0);
    widgets::card(ui, page);
    let (title, body) = title_and_body(pages[*shown]);
    let area = egui::ScrollArea::vertical().id_salt(*shown).auto_shrink(false);
    area.show(&mut widgets::region(ui, "help page", page.shrink2(vec2(28.0, 20.0))), |ui| {
        ui.heading(title);
        ui.add_space(8.0);
        // Sections are set in sizes between those of the heading and the body.
        ui.style_mut().text_styles.insert(egui::TextStyle::Heading, theme::bold(20.0));
        ui.visuals_mut().widgets.active.fg_stroke.color = theme::REFUSAL;
        CommonMarkViewer::new().show(ui, &mut cache, body);
    });
    Ok(())
}

fn title_and_body(page: &str) -> (&str, &str) {
    let (heading, body) = page.split_once('\n').unwrap_or((page, ""));
    (heading.trim_start_matches('#').trim(), body)
}
