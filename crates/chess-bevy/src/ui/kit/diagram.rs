//! A board of any size painted by egui, for previews, lists, help and the editor.

use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Ui, emath::GuiRounding, vec2};
use chess_core::{Color as Side, Piece, Square};

use super::widgets;
use crate::{
    base::text::{Strings, chess},
    board::{Mark, Shape},
    ui::theme::{self, BoardColors},
};

/// From an arrow's tip to the centre of its square, in squares.
const TIP_GAP: f32 = 0.05;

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

    /// Lists the pieces for a screen reader, where no words beside the board do.
    pub fn describe(self, ui: &Ui, strings: &Strings, piece_at: impl Fn(Square) -> Option<Piece>) {
        let words = |square| Some(format!("{square}, {}", strings.get(&chess::piece(piece_at(square)?))));
        widgets::describe(ui, self.rect, &Square::all().filter_map(words).collect::<Vec<_>>().join("; "));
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
        self.pieces(ui, piece_at);
    }

    fn pieces(self, ui: &Ui, piece_at: impl Fn(Square) -> Option<Piece>) {
        let mut pieces: Vec<_> =
            Square::all().filter_map(|square| Some((square, piece_at(square)?))).collect();
        pieces.sort_by_key(|(_, piece)| piece.to_char());
        for (square, piece) in pieces {
            widgets::piece(ui, self.rect_of(ui, square), piece);
        }
    }

    /// The shapes lie under the pieces, and an arrow stops short of the piece that it points at.
    pub fn show_marked(
        self,
        ui: &Ui,
        piece_at: impl Fn(Square) -> Option<Piece>,
        marks: &[(Square, Mark)],
        shapes: &[Shape],
    ) {
        let tint = |square, ground: Color32| {
            marks.iter().filter(|&&(marked, _)| marked == square).fold(ground, |ground, (_, mark)| match mark
            {
                Mark::LastMove => self.colors.last_move.over(ground),
                Mark::Selected => self.colors.selection.over(ground),
                Mark::Check => ground.lerp_to_gamma(theme::ALARM, 0.6),
                _ => ground,
            })
        };
        self.show_tinted(ui, |_| None, tint);
        for &shape in shapes {
            self.shape_short_of(ui, shape, if piece_at(shape.to).is_some() { 0.3 } else { TIP_GAP });
        }
        self.pieces(ui, piece_at);
        for &(square, mark) in marks {
            let rect = self.rect_of(ui, square);
            let ink = self.colors.move_mark.over(self.colors.square(square));
            let (side, painter) = (rect.width(), ui.painter());
            match mark {
                Mark::Target => painter.circle_filled(rect.center(), side * 0.15, ink),
                Mark::Capture => {
                    painter.circle_stroke(rect.center(), side * 0.42, Stroke::new(side * 0.08, ink))
                }
                Mark::Blame => {
                    painter.rect_stroke(rect, 3.0, Stroke::new(side * 0.08, theme::ALARM), StrokeKind::Inside)
                }
                _ => continue,
            };
        }
    }

    /// The files' letters and the ranks' numbers, in the corners of the edge squares.
    pub fn coordinates(self, ui: &Ui) {
        let edge = if self.bottom == Side::White { 0 } else { 7 };
        for square in Square::all() {
            let rect = self.rect_of(ui, square);
            let color = if square.is_light() { self.colors.on_light } else { self.colors.light };
            let font = theme::bold((rect.width() * 0.14).max(11.0).round());
            let corners = rect.shrink2(vec2(rect.width() * 0.04, 1.0));
            let name = square.to_string();
            let (file, rank) = name.split_at(1);
            if square.file() == edge {
                widgets::line(ui, corners, Align2::LEFT_TOP, rank, font.clone(), color);
            }
            if square.rank() == edge {
                widgets::line(ui, corners, Align2::RIGHT_BOTTOM, file, font, color);
            }
        }
    }

    pub fn shape(self, ui: &Ui, shape: Shape) {
        self.shape_short_of(ui, shape, TIP_GAP);
    }

    fn shape_short_of(self, ui: &Ui, Shape { from, to, ink }: Shape, gap: f32) {
        let start = self.rect_of(ui, from).center();
        let side = self.rect.width() / 8.0;
        let color = theme::ink(ink);
        if from == to {
            ui.painter().circle_stroke(start, side * 0.41, Stroke::new(side * 0.075, color));
            return;
        }
        let end = self.rect_of(ui, to).center();
        let along = (end - start).normalized() * side;
        let (across, tail, tip) = (along.rot90(), start + along * 0.25, end - along * gap);
        let neck = tip - along * 0.4;
        // The two parts do not overlap, which would show through the ink.
        let shaft =
            vec![tail + across * 0.08, neck + across * 0.08, neck - across * 0.08, tail - across * 0.08];
        let head = vec![neck + across * 0.26, tip, neck - across * 0.26];
        for outline in [shaft, head] {
            ui.painter().add(egui::Shape::convex_polygon(outline, color, Stroke::NONE));
        }
    }

    pub fn square_at(self, ui: &Ui, point: Pos2) -> Option<Square> {
        Square::all().find(|&square| self.rect_of(ui, square).contains(point))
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
