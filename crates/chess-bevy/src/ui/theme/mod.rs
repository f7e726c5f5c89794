//! Colours, fonts and egui's style.

mod board;
mod palette;
mod tint;

use bevy_egui::{
    egui,
    egui::{Color32, CornerRadius, FontFamily, FontId, Stroke, TextStyle, vec2},
};
pub use board::{ALARM, BoardColors, STAR, TOUCHED, ink};
pub use palette::Palette;
pub use tint::Tint;

use crate::base::settings::Interface;

/// The space between cards and between buttons.
pub const GAP: f32 = 10.0;

/// White's and Black's shares of a bar or a graph.
pub const SIDES: [Color32; 2] = [rgb(0xf2efe9), rgb(0x3d3a36)];

/// The ground of a grade's mark on the board and the graph, under white writing.
pub fn badge(grade: chess_coach::review::Grade) -> Color32 {
    use chess_coach::review::Grade;
    rgb(match grade {
        Grade::Book => 0x85633c,
        Grade::Great => 0x14877d,
        Grade::Best | Grade::Good => 0x4f8a2b,
        Grade::Inaccuracy => 0x2f7bbd,
        Grade::Mistake => 0xc46f0a,
        Grade::Blunder => 0xcf3a2e,
    })
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The colours in use.
pub fn of(ui: &egui::Ui) -> &'static Palette {
    Palette::of(if ui.visuals().dark_mode { Interface::Dark } else { Interface::Light })
}

pub(crate) fn to_egui(interface: Interface) -> egui::Theme {
    match interface {
        Interface::Dark => egui::Theme::Dark,
        Interface::Light => egui::Theme::Light,
    }
}

pub fn to_bevy(color: Color32) -> bevy::color::Color {
    bevy::color::Color::srgb_u8(color.r(), color.g(), color.b())
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub(crate) fn install(ctx: &egui::Context) {
    ctx.set_fonts(fonts());
    for interface in [Interface::Dark, Interface::Light] {
        ctx.style_mut_of(to_egui(interface), |it| style(it, Palette::of(interface)));
    }
    ctx.options_mut(|options| {
        // The window's size and the settings set the zoom.
        options.zoom_with_keyboard = false;
        // A slow press, or a slow frame, is still a click.
        options.input_options.max_click_duration = f64::INFINITY;
    });
}

fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let faces = [
        ("regular", notosans::REGULAR_TTF),
        ("bold", notosans::BOLD_TTF),
        ("icons", egui_phosphor::Variant::Regular.font_bytes()),
    ];
    for (name, bytes) in faces {
        fonts.font_data.insert(name.to_owned(), egui::FontData::from_static(bytes).into());
    }
    // Only the monospaced face has the annotator's signs, such as ∓ and ⇆.
    let fallbacks = [fonts.families[&FontFamily::Proportional].clone(), vec!["Hack".to_owned()]].concat();
    for (face, family) in [("regular", FontFamily::Proportional), ("bold", bold(0.0).family)] {
        fonts
            .families
            .insert(family, [vec![face.to_owned(), "icons".to_owned()], fallbacks.clone()].concat());
    }
    fonts
}

fn style(style: &mut egui::Style, colors: &Palette) {
    style.text_styles = [
        (TextStyle::Small, regular(15.0)),
        (TextStyle::Body, regular(16.0)),
        (TextStyle::Button, regular(16.0)),
        (TextStyle::Heading, bold(24.0)),
        (TextStyle::Monospace, FontId::monospace(15.0)),
    ]
    .into();
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.spacing.interact_size.y = 24.0;
    style.spacing.scroll =
        egui::style::ScrollStyle { foreground_color: false, ..egui::style::ScrollStyle::solid() };
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.faint_bg_color) =
        (colors.panel, colors.panel, colors.raised);
    (visuals.extreme_bg_color, visuals.code_bg_color) = (colors.background, colors.raised);
    (visuals.weak_text_color, visuals.error_fg_color) = (Some(colors.dim_text), colors.failure);
    visuals.window_stroke = Stroke::new(1.0, colors.hovered);
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(12), CornerRadius::same(10));
    visuals.selection.bg_fill = colors.accent_panel.lerp_to_gamma(colors.accent, 0.3);
    visuals.selection.stroke = Stroke::new(1.0, colors.text);
    visuals.text_cursor.stroke.color = colors.accent;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, colors.panel),
        (&mut widgets.inactive, colors.raised),
        (&mut widgets.hovered, colors.hovered),
        (&mut widgets.active, colors.hovered),
        (&mut widgets.open, colors.hovered),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, Stroke::NONE);
        (widget.fg_stroke.color, widget.corner_radius, widget.expansion) =
            (colors.text, CornerRadius::same(6), 0.0);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, colors.raised);
    widgets.active.bg_stroke = Stroke::new(1.0, colors.text);
}
