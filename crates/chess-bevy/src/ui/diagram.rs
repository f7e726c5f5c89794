//! A board of any size painted by egui, for previews, lists and the editor.

use bevy_egui::egui::{Color32, Rect, Ui, emath::GuiRounding, vec2};
use chess_core::{Color as Side, Piece, Square};

use super::{theme::BoardColors, widgets};

#[derive(Clone, Copy)]
pub struct Diagram {
    /// A square rectangle.
    pub rect: Rect,
    pub bottom: Side,
    pub colors: BoardColors,
}

impl Diagram {
    pub fn show(self, ui: &Ui, piece_at: impl Fn(Square) -> Option<Piece>) {
        self.show_tinted(ui, piece_at, |_, ground| ground);
    }

    /// `tint` may change the colour of a square.
    pub fn show_tinted(
        self,
        ui: &Ui,
        piece_at: impl Fn(Square) -> Option<Piece>,
        tint: impl Fn(Square, Color32) -> Color32,
    ) {
        // All the squares first, then like pieces together: egui draws a run of one texture in one call.
        for square in Square::all() {
            ui.painter().rect_filled(self.rect_of(ui, square), 0.0, tint(square, self.colors.square(square)));
        }
        let mut pieces: Vec<_> =
            Square::all().filter_map(|square| Some((square, piece_at(square)?))).collect();
        pieces.sort_by_key(|(_, piece)| piece.to_char());
        for (square, piece) in pieces {
            widgets::piece(ui, self.rect_of(ui, square), piece);
        }
    }

    /// Squares are a whole number of pixels wide, so that they are equal and the pieces sharp.
    pub fn rect_of(self, ui: &Ui, square: Square) -> Rect {
        let pixels = ui.pixels_per_point();
        let side = (self.rect.width() * pixels / 8.0 + 0.01).floor() / pixels;
        let seen = vec2(f32::from(square.file()), f32::from(7 - square.rank()));
        let place = if self.bottom == Side::White { seen } else { vec2(7.0, 7.0) - seen };
        let corner = (self.rect.center() - vec2(4.0, 4.0) * side).round_to_pixels(pixels);
        Rect::from_min_size(corner + place * side, vec2(side, side))
    }
}
