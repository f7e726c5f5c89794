//! A card of wrapped texts, laid out before it is given a place.

use std::sync::Arc;

use bevy_egui::egui::{Color32, FontId, Galley, Rect, Ui, Vec2, vec2};

use super::widgets::announce;
use crate::ui::kit::widgets::cut_top;

const PADDING: Vec2 = vec2(16.0, 12.0);
const SPACE: f32 = 4.0;

pub struct Paragraphs {
    width: f32,
    galleys: Vec<Arc<Galley>>,
}

impl Paragraphs {
    /// For a card of this width.
    pub fn new(width: f32) -> Paragraphs {
        Paragraphs { width: width - 2.0 * PADDING.x, galleys: Vec::new() }
    }

    pub fn add(&mut self, ui: &Ui, text: String, font: FontId, ink: Color32) {
        self.galleys.push(ui.painter().layout(text, font, ink, self.width));
    }

    /// With the card's margins.
    pub fn height(&self) -> f32 {
        self.galleys.iter().map(|galley| galley.size().y + SPACE).sum::<f32>() + 2.0 * PADDING.y
    }

    /// Has screen readers speak it under this name, and returns the card's room under the texts.
    pub fn show(self, ui: &Ui, card: Rect, fill: Color32, name: &str) -> Rect {
        ui.painter().rect_filled(card, 10.0, fill);
        let (spoken, mut rest): (Vec<_>, _) =
            (self.galleys.iter().map(|it| it.text()).collect(), card.shrink2(PADDING));
        announce(ui, card, name, &spoken.join("\n"));
        for galley in self.galleys {
            let place = cut_top(&mut rest, galley.size().y, SPACE);
            ui.painter().galley(place.min, galley, fill);
        }
        rest
    }
}
