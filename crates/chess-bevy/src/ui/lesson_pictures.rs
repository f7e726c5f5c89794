//! The pictures of lessons, stages and exercises.

use bevy_egui::egui::{Color32, CornerRadius, Rect, Ui, vec2};
use chess_coach::lesson::{Cell, Goal, Picture, Task};
use chess_core::Color as Side;

use crate::{
    board::{Ink, Shape},
    ui::{
        View,
        kit::{diagram::Diagram, stars, widgets},
        theme,
    },
};

/// A corner of a board. That of a lesson that is not begun is `dimmed`.
pub fn corner(ui: &Ui, view: &View, rect: Rect, Picture(rows): &Picture, dimmed: bool) {
    const RADIUS: u8 = 8;
    let (colors, last) = (view.board_colors(), rows.len() - 1);
    let side = (rect.width() / rows.len() as f32).floor();
    let origin = (rect.center() - vec2(side, side) * rows.len() as f32 / 2.0).round();
    let shade =
        |ground: Color32| if dimmed { ground.lerp_to_gamma(theme::of(ui).panel, 0.3) } else { ground };
    for (row, cells) in rows.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            let place =
                Rect::from_min_size(origin + vec2(column as f32, row as f32) * side, vec2(side, side));
            let round = |corner| if (row, column) == corner { RADIUS } else { 0 };
            let radius = CornerRadius {
                nw: round((0, 0)),
                ne: round((0, last)),
                sw: round((last, 0)),
                se: round((last, last)),
            };
            let ground = if (row + column).is_multiple_of(2) { colors.light } else { colors.dark };
            ui.painter().rect_filled(place, radius, shade(ground));
            match cell {
                Cell::Piece(piece) => widgets::piece(ui, place, piece),
                Cell::Star => stars::star(ui, place.center(), side * 0.34, true),
                Cell::Empty => {}
            }
        }
    }
}

/// The board on which an exercise begins.
pub fn board(ui: &Ui, view: &View, rect: Rect, Task { exercise, .. }: &Task) {
    let board = exercise.start().board;
    let bottom = if exercise.goal.takes_moves() { board.turn() } else { Side::White };
    let diagram = Diagram { rect, bottom, colors: view.board_colors() };
    let arrows: Vec<_> = exercise.arrows.iter().map(|&arrow| Shape::of(arrow, Ink::Green)).collect();
    diagram.show_marked(ui, |square| board.piece_at(square), &[], &arrows);
    if let Goal::Collect(squares) | Goal::Reach(squares) | Goal::Find(squares) = &exercise.goal {
        for &square in squares.0.iter().filter(|&&square| board.piece_at(square).is_none()) {
            stars::star(ui, diagram.rect_of(ui, square).center(), rect.width() / 20.0, true);
        }
    }
}
