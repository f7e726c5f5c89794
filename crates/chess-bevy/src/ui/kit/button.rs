//! The one kind of button, and rows of them.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::{
    egui,
    egui::{Align2, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2},
};

use super::{
    second_click,
    widgets::{focus_ring, line, surface, two_lines},
};
use crate::ui::theme;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    Raised,
    Panel,
    /// The screen's one main action.
    Accent,
    /// No ground of its own, on the window's background.
    Quiet,
    /// Under a piece.
    Tray,
}

pub struct Button {
    id: Option<egui::Id>,
    label: String,
    spoken: Option<String>,
    has_tooltip: bool,
    detail: Option<String>,
    icon: Option<&'static str>,
    fill: Fill,
    is_enabled: bool,
    is_selected: Option<bool>,
}

impl Button {
    pub fn new(label: String) -> Button {
        Button {
            id: None,
            label,
            spoken: None,
            has_tooltip: true,
            detail: None,
            icon: None,
            fill: Fill::Raised,
            is_enabled: true,
            is_selected: None,
        }
    }

    /// One whose content the caller paints.
    pub fn blank() -> Button {
        Button::new(String::new())
    }

    /// Tells it from others of the same label, or keeps its focus when the label changes.
    pub fn id(self, id: impl Hash + Debug) -> Button {
        Button { id: Some(egui::Id::new(id)), ..self }
    }

    /// A fuller name than the label, for screen readers and the tooltip.
    pub fn spoken(self, spoken: String) -> Button {
        Button { spoken: Some(spoken), ..self }
    }

    /// The name of one whose content the caller paints, for screen readers alone.
    pub fn named(self, name: String) -> Button {
        Button { has_tooltip: false, ..self.spoken(name) }
    }

    /// Adds a second line, and aligns both to the left.
    pub fn detail(self, detail: Option<String>) -> Button {
        Button { detail, ..self }
    }

    /// Shows an icon alone, and the label as a tooltip.
    pub fn icon(self, icon: &'static str) -> Button {
        Button { icon: Some(icon), spoken: Some(self.label.clone()), ..self }
    }

    pub fn fill(self, fill: Fill) -> Button {
        Button { fill, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Button {
        Button { is_enabled, ..self }
    }

    /// Marks the chosen one of several, with an outline or weight as well as a colour.
    pub fn selected(self, is_selected: bool) -> Button {
        Button { is_selected: Some(is_selected), ..self }
    }

    pub fn show(self, ui: &Ui, rect: Rect) -> Response {
        let response = self.interact(ui, rect);
        let (is_selected, is_large) = (self.is_selected == Some(true), rect.height() > 50.0);
        let (ground, inks) = self.colors(ui);
        let radius = if is_large { 12.0 } else { 8.0 };
        surface(ui, &response, ground, radius);
        if is_selected && self.fill != Fill::Quiet {
            let outline = match self.fill {
                Fill::Tray => Stroke::new(2.0, theme::of(ui).text),
                _ => Stroke::new(1.5, theme::of(ui).accent),
            };
            ui.painter().rect_stroke(rect, radius, outline, StrokeKind::Inside);
            focus_ring(ui, &response, radius);
        }
        let (text, font) = match self.icon {
            Some(icon) => (icon, theme::regular(if is_large { 24.0 } else { 20.0 })),
            None if self.fill == Fill::Quiet && !is_selected => (&*self.label, theme::regular(15.0)),
            None => (&*self.label, theme::bold(if is_large { 17.0 } else { 15.0 })),
        };
        match &self.detail {
            Some(detail) => two_lines(ui, rect.shrink2(vec2(20.0, 0.0)), (text, 20.0), detail, inks),
            None => {
                line(ui, rect.shrink(3.0), Align2::CENTER_CENTER, text, font, inks[0]);
            }
        }
        match self.spoken.filter(|_| self.has_tooltip) {
            Some(spoken) => response.on_hover_text(spoken),
            None => response,
        }
    }

    fn interact(&self, ui: &Ui, rect: Rect) -> Response {
        let id = ui.id().with(self.id.unwrap_or_else(|| egui::Id::new((&self.label, self.icon))));
        let sense = match self.is_enabled {
            true => Sense::click(),
            // A button that its own click has disabled keeps the keyboard's place.
            false if ui.memory(|memory| memory.has_focus(id)) => Sense::focusable_noninteractive(),
            false => Sense::hover(),
        };
        let response = second_click::guarded(ui.interact(rect, id, sense), &self.label);
        response.widget_info(|| {
            let name = self.spoken.as_ref().unwrap_or(&self.label);
            let name = self.detail.as_ref().map_or(name.clone(), |detail| format!("{name}, {detail}"));
            WidgetInfo {
                selected: self.is_selected,
                ..WidgetInfo::labeled(WidgetType::Button, self.is_enabled, name)
            }
        });
        if response.gained_focus() && !ui.clip_rect().contains_rect(rect) {
            response.scroll_to_me(None);
        }
        response
    }

    /// The ground, and the inks of the label and the detail.
    fn colors(&self, ui: &Ui) -> (Color32, [Color32; 2]) {
        let colors = theme::of(ui);
        let (is_selected, inks) = (self.is_selected == Some(true), [colors.text, colors.dim_text]);
        match self.fill {
            Fill::Panel if !self.is_enabled => (colors.panel, [colors.dim_text.gamma_multiply(0.55); 2]),
            _ if !self.is_enabled => {
                (colors.raised.lerp_to_gamma(colors.panel, 0.5), [colors.dim_text.gamma_multiply(0.55); 2])
            }
            Fill::Quiet => (colors.background, if is_selected { inks } else { [colors.dim_text; 2] }),
            Fill::Tray => (if is_selected { colors.accent } else { colors.tray }, inks),
            _ if is_selected => (colors.accent_panel, inks),
            Fill::Accent => (colors.accent, [colors.on_accent; 2]),
            Fill::Raised => (colors.raised, inks),
            Fill::Panel => (colors.panel, inks),
        }
    }

    fn least_width(&self, ui: &Ui) -> f32 {
        let text = || ui.painter().layout_no_wrap(self.label.clone(), theme::bold(15.0), Color32::WHITE);
        if self.icon.is_some() { 26.0 } else { text().size().x }
    }
}

/// Buttons side by side: of equal width if all their labels fit so, or else each as its label needs.
pub fn button_row(ui: &Ui, rect: Rect, gap: f32, buttons: Vec<Button>) -> Vec<Response> {
    let count = buttons.len() as f32;
    let room = rect.width() - gap * (count - 1.0);
    let needs: Vec<_> = buttons.iter().map(|button| button.least_width(ui)).collect();
    let fits_evenly = needs.iter().all(|need| need + 20.0 <= room / count);
    let spare = (room - needs.iter().sum::<f32>()) / count;
    let mut left = rect.min.x;
    let place = |(button, need): (Button, f32)| {
        let width = if fits_evenly { room / count } else { need + spare };
        let cell = Rect::from_x_y_ranges(left..=left + width, rect.y_range());
        left += width + gap;
        button.show(ui, cell)
    };
    buttons.into_iter().zip(needs).map(place).collect()
}
