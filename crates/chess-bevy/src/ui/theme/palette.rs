//! The colours of the dark and the light interface.

use bevy_egui::egui::Color32;
use chess_coach::review::Grade;

use super::rgb;
use crate::base::settings::Interface;

pub struct Palette {
    pub background: Color32,
    pub panel: Color32,
    pub raised: Color32,
    pub hovered: Color32,
    pub text: Color32,
    pub dim_text: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub accent_panel: Color32,
    /// The accent, strong enough to be read on a panel.
    pub accent_text: Color32,
    pub refusal: Color32,
    pub refusal_panel: Color32,
    pub failure: Color32,
    pub failure_panel: Color32,
    /// A ground on which pieces of both colours show.
    pub tray: Color32,
    /// For an inaccuracy, a mistake and a blunder.
    grades: [Color32; 3],
}

const DARK: Palette = Palette {
    background: rgb(0x1d1c1a),
    panel: rgb(0x282623),
    raised: rgb(0x36332f),
    hovered: rgb(0x46423d),
    text: rgb(0xece8e1),
    dim_text: rgb(0xa39d93),
    accent: rgb(0x7fae5a),
    on_accent: rgb(0x15200c),
    accent_panel: rgb(0x2c3822),
    accent_text: rgb(0xabc590),
    refusal: rgb(0xf0d486),
    refusal_panel: rgb(0x3a3120),
    failure: rgb(0xf5a396),
    failure_panel: rgb(0x412521),
    tray: rgb(0xa39d93),
    grades: [rgb(0x7fc0ee), rgb(0xf0b65a), rgb(0xf5877a)],
};

const LIGHT: Palette = Palette {
    background: rgb(0xe9e5dd),
    panel: rgb(0xfbf9f5),
    raised: rgb(0xddd7cb),
    hovered: rgb(0xcdc6b8),
    text: rgb(0x262320),
    dim_text: rgb(0x625c53),
    accent: rgb(0x7fae5a),
    on_accent: rgb(0x15200c),
    accent_panel: rgb(0xdcebcb),
    accent_text: rgb(0x35601a),
    refusal: rgb(0x6f4e00),
    refusal_panel: rgb(0xf8e9bd),
    failure: rgb(0x9c2418),
    failure_panel: rgb(0xf9d9d3),
    tray: rgb(0xddd7cb),
    grades: [rgb(0x1a5f96), rgb(0x8a5400), rgb(0xb3261a)],
};

impl Palette {
    pub fn grade(&self, grade: Grade) -> Color32 {
        self.grades[grade as usize]
    }

    pub fn of(interface: Interface) -> &'static Palette {
        match interface {
            Interface::Dark => &DARK,
            Interface::Light => &LIGHT,
        }
    }
}
