//! The tinted card in which notices, remarks and tasks are shown.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, Color32, Galley, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, text::LayoutJob, vec2,
};

use super::widgets::{announce, cut_bottom, focus_ring, line};
use crate::{
    base::{
        Notice, Tone,
        text::{Phrase, Strings},
    },
    ui::theme::{self, GAP},
};

/// A heading and a sentence on a tinted card, laid out before it is given a place.
pub struct Banner {
    galley: Arc<Galley>,
    fill: Color32,
    pub has_link: bool,
}

impl Banner {
    const PADDING: egui::Vec2 = vec2(16.0, GAP + 2.0);
    const LINK_HEIGHT: f32 = 22.0;

    pub fn new(ui: &Ui, strings: &Strings, phrase: &Phrase, width: f32, [fill, ink]: [Color32; 2]) -> Banner {
        let mut job = LayoutJob::default();
        job.append(&strings.get(phrase), 0.0, egui::TextFormat::simple(theme::bold(16.0), ink));
        if let Some(detail) = strings.detail(phrase) {
            job.append(
                &format!("\n{detail}"),
                0.0,
                egui::TextFormat::simple(theme::regular(15.0), theme::of(ui).text),
            );
        }
        job.wrap.max_width = width - 2.0 * Banner::PADDING.x;
        job.wrap.max_rows = 12;
        Banner { galley: ui.painter().layout_job(job), fill, has_link: false }
    }

    pub fn of(ui: &Ui, strings: &Strings, notice: &Notice, width: f32) -> Banner {
        let colors = theme::of(ui);
        let colors = match notice.tone {
            Tone::Info => [colors.panel, colors.text],
            Tone::Refusal => [colors.refusal_panel, colors.refusal],
            Tone::Failure => [colors.failure_panel, colors.failure],
        };
        Banner { has_link: notice.rule.is_some(), ..Banner::new(ui, strings, &notice.phrase, width, colors) }
    }

    pub fn height(&self) -> f32 {
        self.galley.size().y + 2.0 * Banner::PADDING.y + if self.has_link { Banner::LINK_HEIGHT } else { 0.0 }
    }

    /// The link on the last line of a banner that was shown in `card`. Returns whether it was clicked.
    pub fn link(ui: &Ui, card: Rect, text: &str) -> bool {
        let (ink, inside) = (theme::of(ui).accent_text, card.shrink2(Banner::PADDING));
        let rect = line(ui, inside, Align2::LEFT_BOTTOM, text, theme::regular(15.0), ink);
        ui.painter().hline(rect.x_range(), rect.max.y - 1.0, Stroke::new(1.0, ink));
        let response = ui.interact(rect.expand(4.0), ui.id().with(("link", text)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Link, true, text));
        focus_ring(ui, &response, 4.0);
        response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }

    /// Shows it at the bottom of `rest`, which shrinks, and returns its place.
    pub fn show_at_bottom(self, ui: &Ui, rest: &mut Rect, name: &str) -> Rect {
        let rect = cut_bottom(rest, self.height(), GAP);
        ui.painter().rect_filled(rect, 10.0, self.fill);
        announce(ui, rect, name, self.galley.text());
        ui.painter().galley(rect.min + Banner::PADDING, self.galley, theme::of(ui).text);
        rect
    }
}
