//! The list beside the page: the contents, or what a search found.

use bevy_egui::egui::{self, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use chess_coach::help::{self, Hit, Place};

use crate::ui::{
    View,
    kit::widgets::{self, Button, Fill},
    theme,
};

fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// `reveals` scrolls to the page that is shown.
pub(super) fn contents(ui: &mut Ui, view: &View, shown: Place, reveals: bool) -> Option<Place> {
    let (mut chosen, mut group) = (None, None);
    ui.spacing_mut().item_spacing.y = 4.0;
    for (page, content) in help::pages(view.strings.locale).iter().enumerate() {
        if group.replace(content.group) != Some(content.group) {
            ui.add_space(if page == 0 { 0.0 } else { 10.0 });
            let title = egui::RichText::new(view.text(content.group.title()));
            ui.label(title.font(theme::bold(15.0)).color(theme::of(ui).dim_text));
        }
        let (entry, rect) = (Button::new(content.title.to_owned()).fill(Fill::Panel), row(ui, 34.0));
        if reveals && page == shown.page {
            ui.scroll_to_rect_animation(rect, None, egui::style::ScrollAnimation::none());
        }
        if entry.selected(page == shown.page).show(ui, rect).clicked() {
            chosen = Some(Place { page, section: 0 });
        }
    }
    chosen
}

pub(super) fn hits(ui: &mut Ui, view: &View, hits: &[Hit], shown: Place) -> Option<Place> {
    let (colors, pages) = (theme::of(ui), help::pages(view.strings.locale));
    let mut chosen = None;
    for &Hit { place, section, sentence } in hits {
        let page = if place.section == 0 { "" } else { pages[place.page].title };
        let parts = [
            (section.title, theme::bold(15.0), colors.text),
            (sentence, theme::regular(15.0), colors.text),
            (page, theme::regular(15.0), colors.dim_text),
        ];
        let width = ui.available_width() - 24.0;
        let parts = parts.into_iter().filter(|(text, ..)| !text.is_empty());
        let parts: Vec<_> =
            parts.map(|(text, font, ink)| ui.painter().layout(text.to_owned(), font, ink, width)).collect();
        let rect = row(ui, parts.iter().map(|part| part.size().y + 2.0).sum::<f32>() + 12.0);
        let response = ui.interact(rect, ui.id().with(place), Sense::click());
        let name = format!("{}, {}. {sentence}", section.title, pages[place.page].title);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, place == shown, &name));
        widgets::surface(ui, &response, if place == shown { colors.accent_panel } else { colors.panel }, 8.0);
        let mut corner = rect.min + vec2(12.0, 7.0);
        for part in parts {
            let height = part.size().y;
            ui.painter().galley(corner, part, colors.text);
            corner.y += height + 2.0;
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        chosen = chosen.or(response.clicked().then_some(place));
    }
    chosen
}
