//! Makes up for egui with Arabic and Hebrew. It shapes each such word correctly, but sets the words of
//! a name from left to right, and counts too many glyphs for a cursor.

use std::sync::Arc;

use bevy_egui::egui::{
    self, FontId, Galley, TextBuffer, Ui,
    epaint::text::{Glyph, LayoutJob, PlacedRow, Row},
};

/// Puts the words of all that is painted in their order.
pub struct WordOrder;

impl egui::Plugin for WordOrder {
    fn debug_name(&self) -> &'static str {
        "word order"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        for clipped in &mut output.shapes {
            if let egui::Shape::Text(text) = &mut clipped.shape
                && text.galley.text().chars().any(runs_leftwards)
            {
                for placed in &mut Arc::make_mut(&mut text.galley).rows {
                    reorder(Arc::make_mut(&mut placed.row), output.pixels_per_point);
                }
            }
        }
    }
}

/// A text field's layouter. egui takes each glyph for a character, and with more glyphs than that its
/// cursor would leave the text.
pub fn field_layout(font: FontId, wraps: bool) -> impl FnMut(&Ui, &dyn TextBuffer, f32) -> Arc<Galley> {
    move |ui, text, width| {
        let (text, ink) = (text.as_str(), ui.visuals().widgets.inactive.text_color());
        let mut job =
            LayoutJob::simple(text.to_owned(), font.clone(), ink, if wraps { width } else { f32::INFINITY });
        job.break_on_newline = wraps;
        job.keep_trailing_whitespace = true;
        let mut galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
        if galley.end().index.0 > text.chars().count() {
            let paragraphs = Arc::make_mut(&mut galley).rows.split_inclusive_mut(|row| row.ends_with_newline);
            for (rows, line) in paragraphs.zip(text.split(|c| wraps && c == '\n')) {
                keep_glyphs(rows, line.chars().count(), ui.pixels_per_point());
            }
        }
        galley
    }
}

/// Leaves the rows' picture whole and in order, but no more than `count` glyphs for the cursor to visit.
fn keep_glyphs(rows: &mut [PlacedRow], count: usize, pixels_per_point: f32) {
    let mut excess = rows.iter().map(|row| row.glyphs.len()).sum::<usize>().saturating_sub(count);
    for placed in rows.iter_mut() {
        let row = Arc::make_mut(&mut placed.row);
        reorder(row, pixels_per_point);
        // So that `WordOrder` does not move them back.
        row.glyphs.iter_mut().for_each(|glyph| glyph.uv_rect = Default::default());
        row.glyphs.retain(|glyph| {
            let is_spare = excess > 0 && glyph.advance_width == 0.0;
            excess -= usize::from(is_spare);
            !is_spare
        });
    }
    for placed in rows.iter_mut().rev() {
        let glyphs = &mut Arc::make_mut(&mut placed.row).glyphs;
        let spare = excess.min(glyphs.len());
        glyphs.truncate(glyphs.len() - spare);
        excess -= spare;
    }
}

fn runs_leftwards(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// A dash is not among them, since one stands between the names of two players.
fn may_join_words(c: char) -> bool {
    matches!(c, ' ' | ',' | '.' | '-')
}

/// Mirrors the places of the words within each stretch that runs leftwards.
fn reorder(row: &mut Row, pixels_per_point: f32) {
    let is_leftward = |glyph: &Glyph| runs_leftwards(glyph.chr);
    for stretch in row.glyphs.split(|glyph| !is_leftward(glyph) && !may_join_words(glyph.chr)) {
        let (Some(first), Some(last)) =
            (stretch.iter().position(is_leftward), stretch.iter().rposition(is_leftward))
        else {
            continue;
        };
        let words = &stretch[first..=last];
        for word in words.chunk_by(|a, b| is_leftward(a) && is_leftward(b)) {
            let shift = (2.0 * (middle(words) - middle(word)) * pixels_per_point).round() / pixels_per_point;
            for glyph in word.iter().filter(|glyph| !glyph.uv_rect.is_nothing()) {
                for corner in &mut row.visuals.mesh.vertices[glyph.first_vertex as usize..][..4] {
                    corner.pos.x += shift;
                }
            }
        }
    }
}

fn middle(glyphs: &[Glyph]) -> f32 {
    let right = glyphs.iter().map(Glyph::max_x).fold(f32::MIN, f32::max);
    (glyphs[0].pos.x + right) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The characters that are painted, from left to right.
    fn painted(text: &str) -> String {
        let ctx = egui::Context::default();
        ctx.add_plugin(WordOrder);
        let output = ctx.run_ui(Default::default(), |ui| drop(ui.label(text)));
        let mut seen = Vec::new();
        for clipped in &output.shapes {
            if let egui::Shape::Text(text) = &clipped.shape {
                let row = &text.galley.rows[0];
                let left =
                    |glyph: &Glyph| row.visuals.mesh.vertices[glyph.first_vertex as usize].pos.x as i32;
                seen.extend(
                    row.glyphs.iter().filter(|it| !it.uv_rect.is_nothing()).map(|it| (left(it), it.chr)),
                );
            }
        }
        output.drop_without_applying_deltas();
        seen.sort_unstable();
        seen.into_iter().map(|(_, c)| c).collect()
    }

    #[test]
    fn the_words_of_a_name_run_leftwards_and_white_stays_before_black() {
        let [a, b, c, d] = ['\u{5d0}', '\u{5d1}', '\u{5d2}', '\u{5d3}'];
        assert_eq!(painted(&format!("x {a}{b}, {c} y")), format!("x{c},{b}{a}y"));
        assert_eq!(painted(&format!("{a} {b} – {c} {d}")), format!("{b}{a}–{d}{c}"));
    }

    #[test]
    fn a_field_has_one_place_for_the_cursor_at_each_character() {
        for (text, wraps) in [("محمد علي", false), ("שלום עולם, hello\nשלום\n", true), ("Ada", false)]
        {
            let output = egui::Context::default().run_ui(Default::default(), |ui| {
                let galley = field_layout(FontId::default(), wraps)(ui, &text, 60.0);
                assert_eq!(galley.end().index.0, text.chars().count(), "{text}");
            });
            output.drop_without_applying_deltas();
        }
    }
}
