//! One help page: its text and its live diagrams.

use std::collections::HashMap;

use bevy_egui::egui::{self, Rect, Ui, style::ScrollAnimation, vec2};
use chess_coach::help::{self, Block};
use egui_commonmark::{CommonMarkCache, CommonMarkViewer};

use super::live::LiveDiagram;
use crate::ui::{View, kit::widgets, theme};

#[derive(Default)]
pub(super) struct PageView {
    cache: CommonMarkCache,
    diagrams: HashMap<&'static str, LiveDiagram>,
}

impl PageView {
    /// Scrolls to the section that is `wanted`, if one is.
    pub(super) fn show(&mut self, ui: &mut Ui, view: &View, rect: Rect, index: usize, wanted: Option<usize>) {
        widgets::card(ui, rect);
        let page = &help::pages(view.strings.locale)[index];
        let area = egui::ScrollArea::vertical().id_salt(index).auto_shrink(false);
        area.show(&mut widgets::region(ui, "help page", rect.shrink2(vec2(24.0, 16.0))), |ui| {
            scroll_by_keys(ui, rect.height());
            let (ink, emphasis) = (theme::of(ui).text, theme::of(ui).refusal);
            ui.visuals_mut().widgets.active.fg_stroke.color = emphasis;
            for (index, section) in page.sections.iter().enumerate() {
                let (size, color) = if index == 0 { (24.0, ink) } else { (20.0, emphasis) };
                let heading =
                    ui.label(egui::RichText::new(section.title).font(theme::bold(size)).color(color));
                if wanted == Some(index) {
                    heading.scroll_to_me_animation(Some(egui::Align::TOP), ScrollAnimation::none());
                }
                for (number, block) in section.blocks.iter().enumerate() {
                    ui.push_id((index, number), |ui| self.block(ui, view, block));
                }
                ui.add_space(14.0);
            }
        });
    }

    fn block(&mut self, ui: &mut Ui, view: &View, block: &'static Block) {
        match *block {
            Block::Markdown(ref text) => {
                CommonMarkViewer::new().show(ui, &mut self.cache, text);
            }
            Block::Diagram { name, caption } => {
                let live = self
                    .diagrams
                    .entry(name)
                    .or_insert_with(|| LiveDiagram::new(name, &help::examples()[name]));
                live.show(ui, view, caption);
            }
        }
    }
}

fn scroll_by_keys(ui: &Ui, height: f32) {
    for (key, distance) in [(egui::Key::PageUp, height - 100.0), (egui::Key::PageDown, 100.0 - height)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}
