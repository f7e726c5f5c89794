//! A short shower when the player wins.

use bevy::prelude::*;
use bevy_egui::{
    egui,
    egui::{Color32, Ui, vec2},
};

use crate::{
    base::{
        Step,
        settings::{Animation, Settings},
    },
    board::Cue,
    ui::theme,
};

const SECONDS: f64 = 2.2;
const PIECES: u64 = 90;
const COLORS: [Color32; 5] = [
    theme::STAR,
    Color32::from_rgb(0x7f, 0xae, 0x5a),
    Color32::from_rgb(0xf5, 0x8a, 0x7d),
    Color32::from_rgb(0x5f, 0x9d, 0xc9),
    Color32::WHITE,
];

/// When it began, on the clock of real time.
#[derive(Resource, Default)]
pub struct Confetti(Option<f64>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Confetti>().add_systems(Update, follow_wins.in_set(Step::Draw));
}

fn follow_wins(
    mut cues: MessageReader<Cue>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut confetti: ResMut<Confetti>,
) {
    if cues.read().any(|&cue| cue == Cue::Win) && settings.animation != Animation::Off {
        confetti.0 = Some(time.elapsed_secs_f64());
    }
}

impl Confetti {
    pub fn show(&self, ui: &Ui, board: egui::Rect, now: f64) {
        let Some(share) = self.0.map(|began| ((now - began) / SECONDS) as f32).filter(|&share| share < 1.0)
        else {
            return;
        };
        ui.ctx().request_repaint();
        let (painter, size) = (ui.painter().with_clip_rect(board), board.width() / 70.0);
        for index in 0..PIECES {
            let mut luck = fastrand::Rng::with_seed(index);
            let (across, delay, spin) = (luck.f32(), luck.f32() * 0.45, luck.f32() * 20.0 + 6.0);
            let fallen = (share - delay) / 0.55;
            let centre = board.lerp_inside(vec2(across + 0.03 * (spin * share).sin(), fallen * 1.1 - 0.05));
            let along = egui::Vec2::angled(spin * share) * size;
            let side = along.rot90() * 0.6;
            let corners =
                [along + side, along - side, -along - side, side - along].map(|corner| centre + corner);
            painter.add(egui::Shape::convex_polygon(
                corners.into(),
                COLORS[index as usize % COLORS.len()],
                egui::Stroke::NONE,
            ));
        }
    }
}
