//! Stars: those that are earned are full, and the rest are outlines.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Ui, Vec2, emath::easing, vec2};
use chess_coach::lesson::MOST_STARS;

use crate::{base::settings::Animation, ui::theme};

/// Keeps a star distinct on a light ground.
const RIM: Color32 = Color32::from_rgb(0xc7, 0x8f, 0x0c);
/// Of a star, as a share of its row's height.
const RADIUS: f32 = 0.46;

/// Three stars as tall as `rect`, in its middle.
pub fn row(ui: &Ui, rect: Rect, earned: u8) {
    for index in 0..MOST_STARS {
        star(ui, place_in(rect, index), rect.height() * RADIUS, index < earned);
    }
}

/// A [`row`] whose stars spring up one by one whenever it comes into view.
pub fn awarded(ui: &Ui, rect: Rect, earned: u8, animation: Animation) {
    const SECONDS_EACH: f32 = 0.22;
    let (id, frame, now) = (ui.id().with("awarded"), ui.ctx().cumulative_frame_nr(), ui.input(|it| it.time));
    let began = ui.data_mut(|data| {
        let seen = data.get_temp::<(u64, f64)>(id).filter(|&(last, _)| last + 1 >= frame);
        let began = seen.map_or(now, |(_, began)| began);
        data.insert_temp(id, (frame, began));
        began
    });
    let risen = (now - began) as f32 / SECONDS_EACH;
    if animation == Animation::Off || risen >= f32::from(earned) {
        return row(ui, rect, earned);
    }
    ui.ctx().request_repaint();
    row(ui, rect, risen as u8);
    star(ui, place_in(rect, risen as u8), rect.height() * RADIUS * easing::back_out(risen.fract()), true);
}

fn place_in(row: Rect, index: u8) -> Pos2 {
    row.center() + vec2((f32::from(index) - 1.0) * row.height(), 0.0)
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
    ui.painter()
        .add(Shape::closed_line((0..10).map(corner).collect(), Stroke::new((radius / 14.0).max(1.0), ink)));
}
