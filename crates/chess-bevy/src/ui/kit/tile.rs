//! Buttons with a picture before their words.

use bevy_egui::egui::{Align2, Color32, Rect, Response, Ui, vec2};
use chess_ai::Level;

use super::widgets::{self, Button, Fill};
use crate::ui::theme::{self, Tint};

#[derive(Clone, Copy)]
pub enum Picture {
    Icon(&'static str, Option<Tint>),
    Face(Level),
}

impl Picture {
    /// It takes a square off the left of `rest`, and the gap after it.
    pub fn show(self, ui: &Ui, rest: &mut Rect, side: f32, gap: f32) {
        let rect = widgets::cut_square(rest, side, gap);
        match self {
            Picture::Face(level) => widgets::face(ui, rect, level),
            Picture::Icon(icon, tint) => {
                let color = tint.map_or(theme::of(ui).text, |tint| tint.on(ui));
                ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon, theme::regular(side), color);
            }
        }
    }
}

/// A picture, a title and a line under it.
pub struct Tile {
    pub picture: Picture,
    pub title: String,
    pub detail: String,
}

impl Tile {
    /// A button for a screen reader and the pointer, with nothing painted on it.
    pub fn button(&self) -> Button {
        let name = format!("{}, {}", self.title, self.detail);
        Button::blank().id(&self.title).named(name).fill(Fill::Panel)
    }

    pub fn show(&self, ui: &Ui, rect: Rect) -> Response {
        let (response, colors) = (self.button().show(ui, rect), theme::of(ui));
        self.paint(ui, rect.shrink2(vec2(14.0, 0.0)), 17.0, [colors.text, colors.dim_text]);
        response
    }

    /// The picture and the words alone, with a title of this size.
    pub fn paint(&self, ui: &Ui, mut rect: Rect, size: f32, inks: [Color32; 2]) {
        let side = match self.picture {
            Picture::Face(_) => (rect.height() * 0.74).round(),
            Picture::Icon(..) => 32.0,
        };
        self.picture.show(ui, &mut rect, side, (side * 0.2).max(12.0));
        widgets::two_lines(ui, rect, (&self.title, size), &self.detail, inks);
    }
}

/// A picture and one line.
pub struct Chip {
    pub picture: Picture,
    pub label: String,
}

impl Chip {
    pub const CARET_WIDTH: f32 = 18.0;
    const PADDING: f32 = 12.0;
    const GAP: f32 = 8.0;

    fn picture_side(&self) -> f32 {
        if matches!(self.picture, Picture::Face(_)) { 28.0 } else { 19.0 }
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        let words = widgets::width_of(ui, &self.label, theme::bold(15.0)).ceil() + 1.0;
        2.0 * Chip::PADDING + self.picture_side() + Chip::GAP + words
    }

    /// A button with nothing painted on it.
    pub fn button(&self) -> Button {
        Button::blank().id(&self.label).named(self.label.clone())
    }

    pub fn show(&self, ui: &Ui, rect: Rect, button: Button) -> Response {
        let response = button.show(ui, rect);
        self.paint(ui, rect);
        response
    }

    /// For one that opens a menu.
    pub fn show_with_caret(&self, ui: &Ui, rect: Rect, button: Button) -> Response {
        let (response, corner) = (button.show(ui, rect), rect.right_center() - vec2(10.0, 0.0));
        self.paint(ui, rect.with_max_x(rect.max.x - Chip::CARET_WIDTH));
        let (caret, ink) = (egui_phosphor::regular::CARET_DOWN, theme::of(ui).text);
        ui.painter().text(corner, Align2::RIGHT_CENTER, caret, theme::regular(15.0), ink);
        response
    }

    fn paint(&self, ui: &Ui, rect: Rect) {
        let mut rest = rect.shrink2(vec2(Chip::PADDING, 0.0));
        self.picture.show(ui, &mut rest, self.picture_side(), Chip::GAP);
        widgets::line(ui, rest, Align2::LEFT_CENTER, &self.label, theme::bold(15.0), theme::of(ui).text);
    }
}
