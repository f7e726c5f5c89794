//! What egui paints over the board: coordinates, arrows and circles.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke, Ui, vec2};
use chess_core::Square;

use super::{BoardCursor, View, theme, widgets};
use crate::{
    Screen,
    board::{Hand, Ink, Shape, Sketch},
    window::layout::Layout,
};

pub(super) fn show(
    mut view: View,
    (sketch, hand, cursor): (Res<Sketch>, Res<Hand>, Res<BoardCursor>),
    screen: Res<Screen>,
) {
    let ui = &view.root("over the board");
    if view.layout.shows_board {
        coordinates(ui, &view);
    }
    if *screen != Screen::Game || matches!(*hand, Hand::Promoting { .. }) {
        return;
    }
    let hint = view.session.hint().filter(|_| view.session.is_at_end()).and_then(|hint| {
        let mv = hint.mv?;
        // In Chess960 a castling king may stay where it is.
        let rook = view.session.shown().castling_rook_path(mv).filter(|_| mv.from() == mv.to());
        let to = if hint.shows_move { rook.map_or(mv.to(), |(rook, _)| rook) } else { mv.from() };
        Some(Shape { from: mv.from(), to, ink: Ink::Blue })
    });
    let pointed = ui
        .ctx()
        .pointer_latest_pos()
        .and_then(|pointer| Square::all().find(|&square| view.layout.rect_of(square).contains(pointer)));
    let unfinished =
        sketch.begun.zip(cursor.focused().or(pointed)).map(|((from, ink), to)| Shape { from, to, ink });
    for shape in sketch.shapes.iter().copied().chain(hint).chain(unfinished) {
        paint(ui, &view.layout, shape);
    }
}

/// The files' letters and the ranks' numbers, in the corners of the edge squares.
pub(super) fn coordinates(ui: &Ui, view: &View) {
    let colors = view.board_colors();
    for square in Square::all() {
        let (place, rect) = (view.layout.place_of(square), view.layout.rect_of(square));
        let color = if square.is_light() { colors.on_light } else { colors.light };
        let font = theme::bold((rect.width() * 0.14).max(11.0).round());
        let corners = rect.shrink2(vec2(rect.width() * 0.04, 1.0));
        let name = square.to_string();
        let (file, rank) = name.split_at(1);
        if place.x < 1.0 {
            widgets::line(ui, corners, Align2::LEFT_TOP, rank, font.clone(), color);
        }
        if place.y > 7.0 {
            widgets::line(ui, corners, Align2::RIGHT_BOTTOM, file, font, color);
        }
    }
}

fn paint(ui: &Ui, layout: &Layout, Shape { from, to, ink }: Shape) {
    let (start, side, color) = (layout.rect_of(from).center(), layout.rect_of(from).width(), theme::ink(ink));
    if from == to {
        ui.painter().circle_stroke(start, side * 0.41, Stroke::new(side * 0.075, color));
        return;
    }
    let end = layout.rect_of(to).center();
    let along = (end - start).normalized() * side;
    let (across, tail, tip) = (along.rot90(), start + along * 0.25, end - along * 0.05);
    let neck = tip - along * 0.4;
    // The two parts do not overlap, which would show through the ink.
    let shaft = vec![tail + across * 0.08, neck + across * 0.08, neck - across * 0.08, tail - across * 0.08];
    let head = vec![neck + across * 0.26, tip, neck - across * 0.26];
    for outline in [shaft, head] {
        ui.painter().add(egui::Shape::convex_polygon(outline, color, Stroke::NONE));
    }
}
