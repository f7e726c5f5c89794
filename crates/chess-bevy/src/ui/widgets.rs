//! The parts from which screens are built. Each is given its rectangle.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Galley, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, text::LayoutJob, vec2,
};
use chess_core::Piece;

use super::theme::{self, GAP};
use crate::{
    notice::{Notice, Tone},
    text::{Phrase, Strings},
    window::art::Drawing,
};

/// Takes a band off the top of `rest`, and the gap under it.
pub fn cut_top(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let band = rest.with_max_y(rest.min.y + height);
    rest.min.y += height + gap;
    band
}

/// Takes a band off the bottom of `rest`, and the gap over it.
pub fn cut_bottom(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let band = rest.with_min_y(rest.max.y - height);
    rest.max.y -= height + gap;
    band
}

pub fn columns<const N: usize>(rect: Rect, gap: f32) -> [Rect; N] {
    let width = (rect.width() + gap) / N as f32 - gap;
    std::array::from_fn(|index| {
        Rect::from_min_size(rect.min + vec2((width + gap) * index as f32, 0.0), vec2(width, rect.height()))
    })
}

/// A `Ui` for egui's own widgets within `rect`.
pub fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut child = ui.new_child(egui::UiBuilder::new().id(egui::Id::new(name)).max_rect(rect));
    child.shrink_clip_rect(rect.expand(2.0));
    child
}

pub fn card(ui: &Ui, rect: Rect) {
    ui.painter().rect_filled(rect, 10.0, theme::PANEL);
}

/// One line of text, cut short with an ellipsis if it is wider than `rect`.
pub fn line(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, color: Color32) -> Rect {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    let placed = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(placed.min, galley, color);
    placed
}

/// A bold line over a plain one, centred in the height of `rect`.
pub fn two_lines(ui: &Ui, rect: Rect, (title, size): (&str, f32), detail: &str, colors: [Color32; 2]) {
    let middle = rect.center().y + (size - 15.0) / 2.0;
    line(ui, rect.with_max_y(middle), Align2::LEFT_BOTTOM, title, theme::bold(size), colors[0]);
    line(ui, rect.with_min_y(middle + 1.0), Align2::LEFT_TOP, detail, theme::regular(15.0), colors[1]);
}

pub fn piece(ui: &Ui, rect: Rect, piece: Piece) {
    let pixels = (rect.width() * ui.pixels_per_point()).round().max(1.0) as usize;
    let id = egui::Id::new((piece, rect.width() as u32));
    let cached = ui.data(|data| data.get_temp::<egui::TextureHandle>(id));
    let texture = cached.filter(|texture| texture.size()[0] == pixels).unwrap_or_else(|| {
        let image = egui::ColorImage::from_rgba_unmultiplied(
            [pixels; 2],
            &Drawing::Piece(piece).rasterise(pixels as u32),
        );
        let texture = ui.ctx().load_texture("piece", image, egui::TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    egui::Image::new((texture.id(), rect.size())).paint_at(ui, rect);
}

pub struct Button {
    label: String,
    detail: Option<String>,
    icon: Option<&'static str>,
    fill: Color32,
    is_enabled: bool,
    is_selected: bool,
}

impl Button {
    pub fn new(label: String) -> Button {
        Button { label, detail: None, icon: None, fill: theme::RAISED, is_enabled: true, is_selected: false }
    }

    /// Adds a second line, and aligns both to the left.
    pub fn detail(self, detail: Option<String>) -> Button {
        Button { detail, ..self }
    }

    /// Shows an icon alone, and the label as a tooltip.
    pub fn icon(self, icon: &'static str) -> Button {
        Button { icon: Some(icon), ..self }
    }

    pub fn fill(self, fill: Color32) -> Button {
        Button { fill, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Button {
        Button { is_enabled, ..self }
    }

    /// Marks the chosen one of several, with an outline as well as a colour.
    pub fn selected(self, is_selected: bool) -> Button {
        Button { is_selected, ..self }
    }

    pub fn show(self, ui: &Ui, rect: Rect) -> Response {
        let sense = if self.is_enabled { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, ui.id().with((&self.label, self.icon)), sense);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.is_enabled, &self.label));
        let fill = if self.is_selected { theme::ACCENT_PANEL } else { self.fill };
        let radius = if rect.height() > 50.0 { 12.0 } else { 8.0 };
        surface(
            ui,
            &response,
            if self.is_enabled { fill } else { fill.lerp_to_gamma(theme::PANEL, 0.5) },
            radius,
        );
        if self.is_selected {
            ui.painter().rect_stroke(rect, radius, Stroke::new(1.5, theme::ACCENT), StrokeKind::Inside);
        }
        let colors = match (self.is_enabled, self.fill == theme::ACCENT) {
            (false, _) => [theme::DIM_TEXT.gamma_multiply(0.55); 2],
            (true, true) => [theme::ON_ACCENT; 2],
            (true, false) => [theme::TEXT, theme::DIM_TEXT],
        };
        let centred = |text, font| line(ui, rect.shrink(4.0), Align2::CENTER_CENTER, text, font, colors[0]);
        if let Some(icon) = self.icon {
            centred(icon, theme::regular(20.0));
            return response.on_hover_text(&self.label);
        }
        match &self.detail {
            Some(detail) => two_lines(ui, rect.shrink2(vec2(24.0, 0.0)), (&self.label, 20.0), detail, colors),
            None => {
                centred(&self.label, theme::bold(if rect.height() > 50.0 { 17.0 } else { 15.0 }));
            }
        }
        response
    }
}

/// The ground of something that can be clicked: lighter under the pointer, outlined when it has
/// the keyboard's focus.
pub fn surface(ui: &Ui, response: &Response, fill: Color32, radius: f32) {
    let is_lit = response.hovered() && response.sense.senses_click();
    let fill = if is_lit { fill.lerp_to_gamma(theme::TEXT, 0.09) } else { fill };
    ui.painter().rect_filled(response.rect, radius, fill);
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, radius, Stroke::new(2.0, theme::TEXT), StrokeKind::Inside);
    }
}

/// A heading and a sentence on a tinted card, laid out before it is given a place.
pub struct Banner {
    galley: Arc<Galley>,
    fill: Color32,
}

impl Banner {
    const PADDING: egui::Vec2 = vec2(16.0, GAP + 2.0);

    pub fn new(ui: &Ui, strings: &Strings, phrase: &Phrase, width: f32, [fill, ink]: [Color32; 2]) -> Banner {
        let mut job = LayoutJob::default();
        job.append(&strings.get(phrase), 0.0, egui::TextFormat::simple(theme::bold(16.0), ink));
        if let Some(detail) = strings.detail(phrase) {
            job.append(
                &format!("\n{detail}"),
                0.0,
                egui::TextFormat::simple(theme::regular(15.0), theme::TEXT),
            );
        }
        job.wrap.max_width = width - 2.0 * Banner::PADDING.x;
        job.wrap.max_rows = 9;
        Banner { galley: ui.painter().layout_job(job), fill }
    }

    pub fn of(ui: &Ui, strings: &Strings, notice: &Notice, width: f32) -> Banner {
        let colors = match notice.tone {
            Tone::Info => [theme::PANEL, theme::TEXT],
            Tone::Refusal => [theme::REFUSAL_PANEL, theme::REFUSAL],
            Tone::Failure => [theme::FAILURE_PANEL, theme::FAILURE],
        };
        Banner::new(ui, strings, &notice.phrase, width, colors)
    }

    /// Shows it at the bottom of `rest`, which shrinks.
    pub fn show_at_bottom(self, ui: &Ui, rest: &mut Rect) {
        let rect = cut_bottom(rest, self.galley.size().y + 2.0 * Banner::PADDING.y, GAP);
        ui.painter().rect_filled(rect, 10.0, self.fill);
        let corner: Pos2 = rect.min + Banner::PADDING;
        ui.painter().galley(corner, self.galley, theme::TEXT);
    }
}
