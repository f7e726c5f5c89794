//! The colours of the board and of what is marked on it.

use bevy_egui::egui::Color32;
use chess_core::Square;

use super::rgb;
use crate::{base::settings::BoardTheme, board::Ink};

pub const ALARM: Color32 = rgb(0xd93426);
pub const STAR: Color32 = rgb(0xffc928);
pub const TOUCHED: Color32 = rgb(0xe07b00);

/// A colour and its opacity.
#[derive(Clone, Copy, PartialEq)]
pub struct Tint(Color32, f32);

impl Tint {
    pub fn over(self, ground: Color32) -> Color32 {
        ground.lerp_to_gamma(self.0, self.1)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct BoardColors {
    pub light: Color32,
    pub dark: Color32,
    /// The coordinates on a light square. On a dark one they are `light`.
    pub on_light: Color32,
    pub last_move: Tint,
    pub selection: Tint,
    /// The square under a piece that could go there.
    pub aim: Tint,
    pub move_mark: Tint,
    pub premove: Tint,
}

const WOOD: BoardColors = BoardColors {
    light: rgb(0xecdab9),
    dark: rgb(0xae8a68),
    on_light: rgb(0x8a6848),
    last_move: Tint(rgb(0xe3c93c), 0.45),
    selection: Tint(rgb(0x4f8a3c), 0.55),
    aim: Tint(rgb(0x4f8a3c), 0.4),
    move_mark: Tint(rgb(0x2f5d24), 0.5),
    premove: Tint(rgb(0x4a4fa8), 0.5),
};

impl BoardColors {
    pub fn of(theme: BoardTheme) -> BoardColors {
        match theme {
            BoardTheme::Wood => WOOD,
            BoardTheme::Green => BoardColors {
                light: rgb(0xe9ecd3),
                dark: rgb(0x7c9a63),
                on_light: rgb(0x58753f),
                selection: Tint(rgb(0x1f7f9c), 0.5),
                aim: Tint(rgb(0x1f7f9c), 0.35),
                move_mark: Tint(rgb(0x10404f), 0.5),
                ..WOOD
            },
            BoardTheme::Blue => {
                BoardColors { light: rgb(0xdde4ea), dark: rgb(0x7d9bb5), on_light: rgb(0x54738f), ..WOOD }
            }
            // The dark square is as far from white as from black: 4.5 to 1 each way.
            BoardTheme::HighContrast => BoardColors {
                light: Color32::WHITE,
                dark: rgb(0x767676),
                on_light: Color32::BLACK,
                last_move: Tint(rgb(0xffd800), 0.75),
                selection: Tint(rgb(0x00c8ff), 0.8),
                aim: Tint(rgb(0x00c8ff), 0.6),
                move_mark: Tint(rgb(0x00127a), 0.95),
                premove: Tint(rgb(0xe040e0), 0.7),
            },
        }
    }

    pub fn square(&self, square: Square) -> Color32 {
        if square.is_light() { self.light } else { self.dark }
    }
}

pub fn ink(ink: Ink) -> Color32 {
    let opaque = match ink {
        Ink::Green => rgb(0x15781b),
        Ink::Red => rgb(0xb02020),
        Ink::Blue => rgb(0x1450b4),
        Ink::Yellow => rgb(0xe68f00),
    };
    opaque.gamma_multiply(0.75)
}
