//! Where the board and the panel are, for any window size.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::egui;
use chess_core::{Color as Side, Square};

use crate::{
    base::{Navigation, Screen, Step, settings::Settings},
    board::{BoardView, position_editor::PositionEditor},
};

/// The window for which the interface is drawn. In a larger one it grows.
pub const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 800.0);

/// The least that every screen fits in, in points. In a window that is smaller still, the interface shrinks.
pub const SMALLEST_SIZE: Vec2 = Vec2::new(900.0, 600.0);

const LEAST_ZOOM: f32 = 0.5;

/// The panel is as tall as the board, unless a narrow window makes that less than this.
const SHORTEST_PANEL: f32 = 568.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_systems(Update, measure.in_set(Step::Follow));
}

/// The board is measured in physical pixels, so that its squares are whole and its pieces sharp.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    window: Vec2,
    /// Physical pixels in one of Bevy's logical ones.
    scale_factor: f32,
    /// egui's points are this many logical pixels.
    pub zoom: f32,
    /// The window is too small for the interface scale that the settings ask for.
    pub is_scale_limited: bool,
    board_corner: Vec2,
    pub square_pixels: u32,
    pub bottom: Side,
    /// Whether the main board is shown, in sprites. The editor paints its own.
    pub shows_board: bool,
    /// The side panel or the page, in points.
    pub panel: egui::Rect,
}

impl Layout {
    fn new(window: Vec2, scale_factor: f32, interface_scale: f32, screen: Screen, bottom: Side) -> Layout {
        let fitting = |size: Vec2| (window / scale_factor / size).min_element();
        let wanted = fitting(DESIGN_SIZE).max(1.0) * interface_scale;
        let zoom = wanted.min(fitting(SMALLEST_SIZE).max(LEAST_ZOOM));
        let point = scale_factor * zoom;
        let size = window / point;
        let is_roomy = size.x >= 1100.0 && size.y >= 700.0;
        let margin = if is_roomy { 24.0 } else { 16.0 };
        let (panel_width, gap) = match (screen, is_roomy) {
            // The evaluation bar stands in the gap.
            (Screen::Analysis, false) => (316.0, 38.0),
            (Screen::Analysis, true) => (384.0, 40.0),
            (_, true) => (384.0, 32.0),
            (_, false) => (316.0, 16.0),
        };
        let free_height = size.y - 2.0 * margin;
        let room = free_height.min(size.x - 2.0 * margin - panel_width - gap);
        let square_pixels = (room * point / 8.0).max(1.0) as u32;
        let side = square_pixels as f32 * 8.0 / point;
        let left = (size.x - side - gap - panel_width) / 2.0;
        let centred = |left: f32, width: f32, height: f32| {
            egui::Rect::from_min_size(egui::pos2(left, (size.y - height) / 2.0), egui::vec2(width, height))
        };
        let panel_height = side.max(free_height.min(SHORTEST_PANEL));
        let page_width = (size.x - 2.0 * margin).min(
            if matches!(screen, Screen::Menu | Screen::Opponents | Screen::Openings | Screen::Learn) {
                1168.0
            } else if screen.has_table() {
                1800.0
            } else {
                1000.0
            },
        );
        let panel = match screen.takes_gestures() {
            true => centred(left + side + gap, panel_width, panel_height),
            false => centred((size.x - page_width) / 2.0, page_width, free_height),
        };
        let board_corner = (Vec2::new(left, (size.y - side) / 2.0) * point).round();
        let shows_board = screen.has_record() || screen.has_exercise() || screen.has_repertoire();
        let is_scale_limited = zoom < wanted;
        Layout {
            window,
            scale_factor,
            zoom,
            is_scale_limited,
            board_corner,
            square_pixels,
            bottom,
            shows_board,
            panel,
        }
    }

    /// A square's centre in squares, from the board's top left corner as it is seen.
    pub fn place_of(&self, square: Square) -> Vec2 {
        let place = Vec2::new(f32::from(square.file()), f32::from(7 - square.rank())) + 0.5;
        if self.bottom == Side::White { place } else { 8.0 - place }
    }

    /// The place under a pointer position in logical pixels.
    pub fn place_under(&self, pointer: Vec2) -> Vec2 {
        (pointer * self.scale_factor - self.board_corner) / self.square_pixels as f32
    }

    pub fn square_under(&self, pointer: Vec2) -> Option<Square> {
        let cell = self.place_under(pointer).floor();
        Square::all().find(|&square| self.place_of(square).floor() == cell)
    }

    /// The transform of a sprite that is one unit wide and fills the square at `place`.
    pub fn transform(&self, place: Vec2, layer: f32) -> Transform {
        let square = self.square_pixels as f32;
        let corner = (self.board_corner + (place - 0.5) * square).round();
        let centre = (corner + square / 2.0 - self.window / 2.0) / self.scale_factor;
        Transform::from_xyz(centre.x, -centre.y, layer)
            .with_scale(Vec2::splat(square / self.scale_factor).extend(1.0))
    }

    /// The board in egui's points.
    pub fn board(&self) -> egui::Rect {
        self.rect_of(Square::A1).union(self.rect_of(Square::H8))
    }

    /// A square in egui's points.
    pub fn rect_of(&self, square: Square) -> egui::Rect {
        let (pixels, point) = (self.square_pixels as f32, self.scale_factor * self.zoom);
        let centre = (self.board_corner + self.place_of(square) * pixels) / point;
        egui::Rect::from_center_size(egui::pos2(centre.x, centre.y), egui::Vec2::splat(pixels / point))
    }
}

impl Default for Layout {
    fn default() -> Layout {
        Layout::new(DESIGN_SIZE, 1.0, 1.0, Screen::default(), Side::White)
    }
}

fn measure(
    mut layout: ResMut<Layout>,
    window: Single<&Window, With<PrimaryWindow>>,
    navigation: Res<Navigation>,
    (board_view, editor, settings): (Res<BoardView>, Res<PositionEditor>, Res<Settings>),
) {
    let size = window.physical_size().as_vec2();
    let scale = f32::from(settings.scale_percent.get()) / 100.0;
    let bottom =
        if navigation.screen() == Screen::PositionEditor { editor.bottom } else { board_view.bottom };
    layout.set_if_neq(Layout::new(size, window.scale_factor(), scale, navigation.screen(), bottom));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_and_the_panel_fit_and_every_square_is_under_its_own_centre() {
        for (width, height, scale) in [
            (900.0, 600.0, 1.0),
            (1366.0, 700.0, 1.5),
            (1280.0, 800.0, 1.0),
            (1350.0, 2000.0, 1.5),
            (3840.0, 2160.0, 2.0),
        ] {
            for (screen, bottom, interface) in [
                (Screen::Analysis, Side::White, 1.3),
                (Screen::Game, Side::Black, 1.0),
                (Screen::PositionEditor, Side::White, 0.7),
            ] {
                let layout = Layout::new(Vec2::new(width, height), scale, interface, screen, bottom);
                let window = egui::Rect::from_min_size(
                    egui::Pos2::ZERO,
                    egui::vec2(width, height) / scale / layout.zoom,
                );
                assert!(window.contains_rect(layout.panel));
                for square in Square::all() {
                    let rect = layout.rect_of(square);
                    assert!(window.contains_rect(rect) && !rect.intersects(layout.panel));
                    let pointer = Vec2::new(rect.center().x, rect.center().y) * layout.zoom;
                    assert_eq!(layout.square_under(pointer), Some(square));
                }
            }
        }
    }
}
