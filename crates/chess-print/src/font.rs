//! Noto Sans: the widths of letters, their outlines, and the breaking of lines.

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::GlyphMetrics,
    outline::{DrawSettings, pen::SvgPen},
};

pub(crate) struct Font {
    pub bytes: &'static [u8],
    pub face: FontRef<'static>,
    glyphs: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
}

impl Font {
    pub fn regular() -> Font {
        Font::read(notosans::REGULAR_TTF)
    }

    pub fn bold() -> Font {
        Font::read(notosans::BOLD_TTF)
    }

    fn read(bytes: &'static [u8]) -> Font {
        let face = FontRef::new(bytes).expect("the embedded font is whole");
        let metrics = face.glyph_metrics(Size::new(1_000.0), LocationRef::default());
        Font { bytes, glyphs: face.charmap(), metrics, face }
    }

    /// An empty box for a letter that the font lacks.
    pub fn glyph(&self, letter: char) -> GlyphId {
        self.glyphs.map(letter).unwrap_or(GlyphId::NOTDEF)
    }

    /// In thousandths of the font's size.
    pub fn advance(&self, letter: char) -> f32 {
        self.metrics.advance_width(self.glyph(letter)).unwrap_or_default()
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum::<f32>() * size / 1_000.0
    }

    /// A letter as the data of an SVG path, with y upwards.
    pub fn outline(&self, letter: char, size: f32) -> String {
        let mut pen = SvgPen::with_precision(2);
        if let Some(glyph) = self.face.outline_glyphs().get(self.glyph(letter)) {
            let settings = DrawSettings::unhinted(Size::new(size), LocationRef::default());
            glyph.draw(settings, &mut pen).expect("the embedded font is whole");
        }
        pen.to_string()
    }

    /// Lines no wider than `width`, free of control codes. If there would be more than `most`, the
    /// last ends in an ellipsis.
    pub fn wrap(&self, text: &str, size: f32, width: f32, most: usize) -> Vec<String> {
        let is_gap = |letter: char| {
            letter.is_control()
                || "\u{fffe}\u{ffff}".contains(letter)
                || (letter.is_whitespace() && letter != '\u{a0}')
        };
        let (mut lines, mut line) = (Vec::new(), String::new());
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            if !line.is_empty() {
                if self.width(&format!("{line} {word}"), size) <= width {
                    line.push(' ');
                } else {
                    lines.push(std::mem::take(&mut line));
                }
            }
            let mut used = self.width(&line, size);
            for letter in word.chars() {
                let advance = self.advance(letter) * size / 1_000.0;
                if used + advance > width + 0.01 {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                if lines.len() >= most {
                    return self.cut_short(lines, size, width);
                }
                line.push(letter);
                used += advance;
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }

    fn cut_short(&self, mut lines: Vec<String>, size: f32, width: f32) -> Vec<String> {
        if let Some(last) = lines.last_mut() {
            while self.width(last, size) + self.width("…", size) > width && last.pop().is_some() {}
            last.push('…');
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_or_inside_one_that_is_too_long() {
        let font = Font::regular();
        let width = font.width("білі ходять", 10.0) + 1.0;
        assert_eq!(font.wrap("білі  ходять\nі\u{1b}мат", 10.0, width, 9), ["білі ходять", "і мат"]);
        let long = "ш".repeat(40);
        let lines = font.wrap(&long, 10.0, width, 99);
        assert!(lines.concat() == long && lines.iter().all(|line| font.width(line, 10.0) <= width));
        let cut = font.wrap(&long, 10.0, width, 2);
        assert!(cut.len() == 2 && cut[1].ends_with('…') && font.width(&cut[1], 10.0) <= width);
    }
}
