//! Corrects how bevy_egui blends translucent colours.
//!
//! Its shader takes a premultiplied colour from sRGB to linear light as if it were opaque. That
//! darkens every smoothed edge, which on a light ground draws a line round each rounded corner.

use bevy::{
    prelude::*,
    shader::{Shader, Source},
};
use bevy_egui::render::EGUI_SHADER_HANDLE;

const FAULTY: &str = "return vec4<f32>(linear_from_gamma_rgb(color_gamma.rgb), color_gamma.a);";
const CORRECT: &str = "let opacity = max(in.color.a, 0.001);
    let straight = min(color_gamma.rgb / opacity, vec3<f32>(1.0));
    return vec4<f32>(linear_from_gamma_rgb(straight) * opacity, color_gamma.a);";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, correct_shader);
}

fn correct_shader(mut shaders: ResMut<Assets<Shader>>) {
    if let Some(mut shader) = shaders.get_mut(&EGUI_SHADER_HANDLE) {
        let source = shader.source.as_str();
        debug_assert!(source.contains(FAULTY), "bevy_egui's shader has changed: is this still needed?");
        shader.source = Source::Wgsl(source.replace(FAULTY, CORRECT).into());
    }
}
