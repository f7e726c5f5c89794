//! Stars: those that are earned are full, and the rest are outlines.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use chess_coach::lesson::MOST_STARS;

use crate::ui::theme;

/// Keeps a star distinct on a light ground.
const RIM: Color32 = Color32::from_rgb(0xc7, 0x8f, 0x0c);

/// Three stars as tall as `rect`, in its middle.
pub fn row(ui: &Ui, rect: Rect, earned: u8) {
    for index in 0..MOST_STARS {
        let centre = rect.center() + vec2((f32::from(index) - 1.0) * rect.height(), 0.0);
        star(ui, centre, rect.height() * 0.46, index < earned);
    }
}

pub fn star(ui: &Ui, centre: Pos2, radius: f32, is_earned: bool) {
    // Its points reach higher than they do low.
    let centre = centre + vec2(0.0, 0.09 * radius);
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.48 };
        centre + Vec2::angled(f32::from(index) * PI / 5.0 - FRAC_PI_2) * reach
    };
    let ink = if is_earned { RIM } else { theme::of(ui).dim_text.gamma_multiply(0.55) };
    if is_earned {
        // egui fills only convex shapes. The outline smooths the mesh's edge.
        let mut mesh = Mesh::default();
        for point in (0..10).map(corner).chain([centre]) {
            mesh.colored_vertex(point, theme::STAR);
        }
        for index in 0..10 {
            mesh.add_triangle(10, index, (index + 1) % 10);
        }
        ui.painter().add(mesh);
    }
    ui.painter().add(Shape::closed_line((0..10).map(corner).collect(), Stroke::new((radius / 14.0).max(1.0), ink)));
}
