//! Text, cards and pictures, and the cutting up of rectangles. Each widget is given its rectangle.

use std::collections::HashMap;

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType,
    accesskit::Live, text::LayoutJob, vec2,
};
use chess_core::Piece;

pub use super::{
    banner::Banner,
    button::{Button, Fill, button_row},
};
use crate::ui::{art::Drawing, theme};

/// Takes a band off the top of `rest`, and the gap under it.
pub fn cut_top(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let band = rest.with_max_y(rest.min.y + height);
    rest.min.y += height + gap;
    band
}

/// Takes a band off the bottom of `rest`, and the gap over it.
pub fn cut_bottom(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let band = rest.with_min_y(rest.max.y - height);
    rest.max.y -= height + gap;
    band
}

/// Takes a square off the left of `rest`, and the gap after it.
pub fn cut_square(rest: &mut Rect, side: f32, gap: f32) -> Rect {
    let square = Rect::from_center_size(rest.left_center() + vec2(side / 2.0, 0.0), vec2(side, side));
    rest.min.x += side + gap;
    square
}

pub fn columns<const N: usize>(rect: Rect, gap: f32) -> [Rect; N] {
    let mut parts = split(rect, N, gap);
    std::array::from_fn(|_| parts.next().unwrap_or(rect))
}

/// [`columns`], where their number is not fixed.
pub fn split(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (rect.width() + gap) / count as f32 - gap;
    (0..count).map(move |index| {
        Rect::from_min_size(rect.min + vec2((width + gap) * index as f32, 0.0), vec2(width, rect.height()))
    })
}

/// A `Ui` for egui's own widgets within `rect`.
pub fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut child = ui.new_child(egui::UiBuilder::new().id(egui::Id::new(name)).max_rect(rect));
    child.shrink_clip_rect(rect.expand(2.0));
    child
}

pub fn card(ui: &Ui, rect: Rect) {
    ui.painter().rect_filled(rect, 10.0, theme::of(ui).panel);
}

/// One line of text, cut short with an ellipsis if it is wider than `rect`.
pub fn line(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, color: Color32) -> Rect {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    let placed = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(placed.min, galley, color);
    placed
}

/// A bold line over a plain one, centred in the height of `rect`.
pub fn two_lines(ui: &Ui, rect: Rect, (title, size): (&str, f32), detail: &str, colors: [Color32; 2]) {
    let middle = rect.center().y + (size - 15.0) / 2.0;
    line(ui, rect.with_max_y(middle), Align2::LEFT_BOTTOM, title, theme::bold(size), colors[0]);
    line(ui, rect.with_min_y(middle + 1.0), Align2::LEFT_TOP, detail, theme::regular(15.0), colors[1]);
}

/// A [`line`] that a screen reader can read too.
pub fn label(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, color: Color32) -> Rect {
    let placed = line(ui, rect, align, text, font, color);
    describe(ui, placed, text);
    placed
}

pub fn width_of(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::WHITE).size().x
}

/// Wrapped text, which takes its place off the top of `rest` and returns it.
pub fn wrapped(ui: &Ui, rest: &mut Rect, text: &str, font: FontId, color: Color32) -> Rect {
    let galley = ui.painter().layout(text.to_owned(), font, color, rest.width());
    let place = cut_top(rest, galley.size().y, 4.0);
    ui.painter().galley(place.min, galley, color);
    place
}

/// Dim text, wrapped.
pub fn paragraph(ui: &Ui, rect: Rect, text: &str) {
    let color = theme::of(ui).dim_text;
    let galley = ui.painter().layout(text.to_owned(), theme::regular(15.0), color, rect.width());
    if galley.size().y <= rect.height() {
        ui.painter().galley(rect.min, galley, color);
        describe(ui, rect, text);
    }
}

/// How many pages down the page keys have asked for, unless a dialog lies over this `Ui`.
pub fn pages_turned(ui: &Ui) -> f32 {
    if !ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        return 0.0;
    }
    ui.input(|it| it.num_presses(egui::Key::PageDown) as f32 - it.num_presses(egui::Key::PageUp) as f32)
}

/// Tells screen readers what is painted in `rect`.
pub fn describe(ui: &Ui, rect: Rect, text: &str) {
    let id = ui.id().with(("text", rect.min.x as i32, rect.min.y as i32));
    ui.interact(rect, id, Sense::hover()).widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
}

/// Has screen readers speak the text whenever it changes.
pub fn announce(ui: &Ui, rect: Rect, name: &str, text: &str) {
    let response = ui.interact(rect, egui::Id::new(("announcement", name)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// A track with rounded ends, of which this share is filled.
pub fn meter(ui: &Ui, track: Rect, share: f32, radius: f32, ground: Color32) {
    ui.painter().rect_filled(track, radius, ground);
    let filled = track.with_max_x(track.min.x + track.width() * share);
    ui.painter().rect_filled(filled, radius, theme::of(ui).accent);
}

/// A card that fills as work goes on, with a button to cancel it. Returns whether that was clicked.
pub fn progress(ui: &Ui, rect: Rect, text: &str, share: f32, cancel: Button) -> bool {
    let colors = theme::of(ui);
    card(ui, rect);
    let (left, button) = rect.shrink(8.0).split_left_right_at_x(rect.max.x - 116.0);
    let mut left = left.shrink2(vec2(6.0, 0.0));
    let track = cut_bottom(&mut left, 5.0, 0.0);
    meter(ui, track, share, 2.5, colors.raised);
    label(ui, left, Align2::LEFT_CENTER, text, theme::regular(15.0), colors.text);
    cancel.show(ui, button).clicked()
}

/// A page's body of a set height, which scrolls if `rect` is shorter.
pub fn page(ui: &mut Ui, rect: Rect, height: f32, body: impl FnOnce(&mut Ui, Rect)) {
    egui::ScrollArea::vertical().auto_shrink(false).show(&mut region(ui, "page", rect), |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        body(ui, rect);
    });
}

pub fn piece(ui: &Ui, rect: Rect, piece: Piece) {
    picture(ui, rect, Drawing::Piece(piece));
}

pub fn face(ui: &Ui, rect: Rect, level: chess_ai::Level) {
    picture(ui, rect, Drawing::Face(level));
}

fn picture(ui: &Ui, rect: Rect, drawing: Drawing) {
    /// Resizing the window would otherwise leave a set of pieces behind at every size.
    const MOST_TEXTURES: usize = 96;
    type Textures = HashMap<(Drawing, usize), egui::TextureHandle>;
    fn cache<T>(ui: &Ui, access: impl FnOnce(&mut Textures) -> T) -> T {
        ui.data_mut(|data| access(data.get_temp_mut_or_default(egui::Id::new("pieces"))))
    }
    let pixels = (rect.width() * ui.pixels_per_point()).round().max(1.0) as usize;
    let texture = cache(ui, |textures| textures.get(&(drawing, pixels)).cloned()).unwrap_or_else(|| {
        let rgba = drawing.rasterise(pixels as u32);
        let image = egui::ColorImage::from_rgba_unmultiplied([pixels; 2], &rgba);
        let texture = ui.ctx().load_texture("piece", image, egui::TextureOptions::LINEAR);
        cache(ui, |textures| {
            if textures.len() >= MOST_TEXTURES {
                textures.clear();
            }
            textures.insert((drawing, pixels), texture.clone());
        });
        texture
    });
    egui::Image::new((texture.id(), rect.size())).paint_at(ui, rect);
}

/// The ground of something that can be clicked: lighter under the pointer, outlined when it has
/// the keyboard's focus.
pub fn surface(ui: &Ui, response: &Response, fill: Color32, radius: f32) {
    let is_lit = response.hovered() && response.sense.senses_click();
    let fill = if is_lit { fill.lerp_to_gamma(theme::of(ui).text, 0.09) } else { fill };
    ui.painter().rect_filled(response.rect, radius, fill);
    focus_ring(ui, response, radius);
}

pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            radius,
            Stroke::new(2.5, theme::of(ui).text),
            StrokeKind::Inside,
        );
    }
}
