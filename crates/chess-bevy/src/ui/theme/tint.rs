//! The colours that tell one icon from another.

use bevy_egui::egui::{Color32, Ui};

use super::rgb;

#[derive(Clone, Copy)]
pub enum Tint {
    Blue,
    Gold,
    Green,
    Orange,
    Pink,
    Violet,
}

impl Tint {
    pub fn on(self, ui: &Ui) -> Color32 {
        let [on_dark, on_light] = match self {
            Tint::Blue => [0x8fbbe0, 0x1f6299],
            Tint::Gold => [0xf2c14e, 0x946800],
            Tint::Green => [0x8fc065, 0x3f7420],
            Tint::Orange => [0xf09a45, 0xb25608],
            Tint::Pink => [0xf58a7d, 0xb8382b],
            Tint::Violet => [0xc9a0e6, 0x7a43a6],
        };
        rgb(if ui.visuals().dark_mode { on_dark } else { on_light })
    }
}
