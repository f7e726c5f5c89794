//! Colours, fonts and egui's style.

use bevy_egui::egui::{self, Color32, CornerRadius, FontFamily, FontId, Stroke, TextStyle, vec2};

pub const BACKGROUND: Color32 = Color32::from_rgb(0x1d, 0x1c, 0x1a);
pub const PANEL: Color32 = Color32::from_rgb(0x28, 0x26, 0x23);
pub const RAISED: Color32 = Color32::from_rgb(0x36, 0x33, 0x2f);
pub const HOVERED: Color32 = Color32::from_rgb(0x46, 0x42, 0x3d);
pub const TEXT: Color32 = Color32::from_rgb(0xec, 0xe8, 0xe1);
pub const DIM_TEXT: Color32 = Color32::from_rgb(0xa3, 0x9d, 0x93);
pub const ACCENT: Color32 = Color32::from_rgb(0x7f, 0xae, 0x5a);
pub const ON_ACCENT: Color32 = Color32::from_rgb(0x15, 0x20, 0x0c);
pub const ACCENT_PANEL: Color32 = Color32::from_rgb(0x2c, 0x38, 0x22);
pub const REFUSAL: Color32 = Color32::from_rgb(0xf0, 0xd4, 0x86);
pub const REFUSAL_PANEL: Color32 = Color32::from_rgb(0x3a, 0x31, 0x20);
pub const FAILURE: Color32 = Color32::from_rgb(0xf5, 0xa3, 0x96);
pub const FAILURE_PANEL: Color32 = Color32::from_rgb(0x41, 0x25, 0x21);

pub const LIGHT_SQUARE: Color32 = Color32::from_rgb(0xec, 0xda, 0xb9);
pub const DARK_SQUARE: Color32 = Color32::from_rgb(0xae, 0x8a, 0x68);
pub const ON_LIGHT_SQUARE: Color32 = Color32::from_rgb(0x8a, 0x68, 0x48);
pub const ALARM: Color32 = Color32::from_rgb(0xd9, 0x34, 0x26);
pub const LAST_MOVE: Tint = Tint(Color32::from_rgb(0xe3, 0xc9, 0x3c), 0.45);
pub const SELECTION: Tint = Tint(Color32::from_rgb(0x4f, 0x8a, 0x3c), 0.55);
pub const AIM: Tint = Tint(SELECTION.0, 0.4);
pub const MOVE_MARK: Tint = Tint(Color32::from_rgb(0x2f, 0x5d, 0x24), 0.5);

/// The space between cards and between buttons.
pub const GAP: f32 = 10.0;

/// A colour and its opacity.
pub struct Tint(Color32, f32);

impl Tint {
    pub fn over(&self, ground: Color32) -> Color32 {
        ground.lerp_to_gamma(self.0, self.1)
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

pub(super) fn install(ctx: &egui::Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(egui::Theme::Dark);
    ctx.all_styles_mut(style);
    ctx.options_mut(|options| {
        // The window's size sets the zoom.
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
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (face, family) in [("regular", FontFamily::Proportional), ("bold", bold(0.0).family)] {
        fonts
            .families
            .insert(family, [vec![face.to_owned(), "icons".to_owned()], fallbacks.clone()].concat());
    }
    fonts
}

fn style(style: &mut egui::Style) {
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
    (visuals.panel_fill, visuals.window_fill, visuals.faint_bg_color) = (PANEL, PANEL, RAISED);
    (visuals.extreme_bg_color, visuals.code_bg_color) = (BACKGROUND, RAISED);
    (visuals.weak_text_color, visuals.error_fg_color) = (Some(DIM_TEXT), FAILURE);
    visuals.window_stroke = Stroke::new(1.0, HOVERED);
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(12), CornerRadius::same(10));
    visuals.selection.bg_fill = ACCENT_PANEL.lerp_to_gamma(ACCENT, 0.3);
    visuals.selection.stroke = Stroke::new(1.0, TEXT);
    visuals.text_cursor.stroke.color = ACCENT;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, PANEL),
        (&mut widgets.inactive, RAISED),
        (&mut widgets.hovered, HOVERED),
        (&mut widgets.active, HOVERED),
        (&mut widgets.open, HOVERED),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, Stroke::NONE);
        (widget.fg_stroke.color, widget.corner_radius, widget.expansion) = (TEXT, CornerRadius::same(6), 0.0);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, RAISED);
    widgets.active.fg_stroke.color = Color32::WHITE;
}
