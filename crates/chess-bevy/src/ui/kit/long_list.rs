//! A list of any length. egui's own keeps its offset in points as an `f32`, which cannot tell the
//! rows near the millionth apart.

use bevy_egui::egui::{Rect, Sense, Ui, emath::GuiRounding, vec2};

use super::widgets;
use crate::ui::theme;

/// The width that the scroll bar takes from the rows.
pub const BAR: f32 = 14.0;
const SHORTEST_THUMB: f32 = 32.0;

#[derive(Clone, Copy)]
pub struct LongList {
    pub rect: Rect,
    pub count: usize,
    pub row_height: f32,
}

impl LongList {
    pub fn rows_in_sight(self) -> f64 {
        f64::from(self.rect.height() / self.row_height)
    }

    /// The nearest to `top` at which this row is in sight.
    pub fn top_that_shows(self, row: usize, top: f64) -> f64 {
        top.max(row as f64 + 1.0 - self.rows_in_sight()).min(row as f64)
    }

    /// `top` is the row at the top, which the wheel, the bar and the page keys change.
    pub fn show(self, ui: &mut Ui, name: &str, top: &mut f64, mut row: impl FnMut(&Ui, Rect, usize)) {
        let last_top = (self.count as f64 - self.rows_in_sight()).max(0.0);
        if ui.rect_contains_pointer(self.rect) {
            *top -= f64::from(ui.input(|input| input.smooth_scroll_delta.y) / self.row_height);
        }
        let pages = f64::from(widgets::pages_turned(ui));
        *top = (*top + pages * self.page() as f64).clamp(0.0, last_top);
        let (rows, bar) = self.rect.split_left_right_at_x(self.rect.max.x - BAR);
        if last_top > 0.0 {
            self.bar(ui, name, bar, top, last_top);
        }
        let mut region = widgets::region(ui, name, rows);
        region.shrink_clip_rect(rows);
        let end = ((*top + self.rows_in_sight()).ceil() as usize).min(self.count);
        for index in *top as usize..end {
            let corner = rows.min + vec2(0.0, (index as f64 - *top) as f32 * self.row_height);
            let corner = corner.round_to_pixels(ui.pixels_per_point());
            row(&region, Rect::from_min_size(corner, vec2(rows.width(), self.row_height)), index);
        }
    }

    /// How many rows a page key moves.
    pub fn page(self) -> usize {
        (self.rows_in_sight() as usize).saturating_sub(1).max(1)
    }

    fn bar(self, ui: &Ui, name: &str, track: Rect, top: &mut f64, last_top: f64) {
        let length = (track.height() * (self.rows_in_sight() / self.count as f64) as f32).max(SHORTEST_THUMB);
        let travel = (track.height() - length).max(1.0);
        let start = |top: f64| track.min.y + travel * (top / last_top) as f32;
        let response = ui.interact(track, ui.id().with((name, "bar")), Sense::DRAG);
        // Where on the thumb it was taken, and the place at which the pointer was last heeded.
        let mut grip = None;
        if let Some(pointer) = response.interact_pointer_pos() {
            let (offset, heeded) =
                ui.data(|data| data.get_temp(response.id)).flatten().unwrap_or_else(|| {
                    let offset = pointer.y - start(*top);
                    if (0.0..=length).contains(&offset) {
                        (offset, pointer.y)
                    } else {
                        (length / 2.0, f32::MIN)
                    }
                });
            if pointer.y != heeded {
                *top = f64::from((pointer.y - offset - track.min.y) / travel).clamp(0.0, 1.0) * last_top;
            }
            grip = Some((offset, pointer.y));
        }
        ui.data_mut(|data| data.insert_temp::<Option<(f32, f32)>>(response.id, grip));
        let thumb = Rect::from_x_y_ranges(track.x_range().shrink(3.5), start(*top)..=start(*top) + length);
        let is_lit = response.hovered() || grip.is_some();
        ui.painter().rect_filled(
            thumb,
            4.0,
            if is_lit { theme::of(ui).dim_text } else { theme::of(ui).hovered },
        );
    }
}
