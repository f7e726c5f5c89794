//! A font inside the file, cut down to the letters in use.

use std::collections::BTreeMap;

use pdf_writer::{
    Filter, Finish, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use skrifa::{
    MetadataProvider,
    instance::{LocationRef, Size},
};
use subsetter::GlyphRemapper;

use super::compressed;
use crate::font::Font;

const IDENTITY: SystemInfo<'static> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// Each letter has a code of its own, so that even one which the font lacks can be copied out.
pub(super) struct Embedded {
    pub font: Font,
    name: &'static str,
    /// From 1, in the order of first use.
    codes: BTreeMap<char, u16>,
}

impl Embedded {
    pub fn new(font: Font, name: &'static str) -> Embedded {
        Embedded { font, name, codes: BTreeMap::new() }
    }

    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let code = |letter| match u16::try_from(self.codes.len() + 1) {
            Ok(next) => *self.codes.entry(letter).or_insert(next),
            Err(_) => self.codes.get(&letter).copied().unwrap_or(0),
        };
        text.chars().map(code).flat_map(u16::to_be_bytes).collect()
    }

    pub fn write(self, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let [font, descendant, descriptor, file, glyph_map, text_map] = [(); 6].map(|()| next.bump());
        let name = Name(self.name.as_bytes());
        let mut letters: Vec<_> = self.codes.iter().map(|(&letter, &code)| (code, letter)).collect();
        letters.sort_unstable();

        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(text_map);
        let mut glyphs = pdf.cid_font(descendant);
        glyphs.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY);
        glyphs.font_descriptor(descriptor).cid_to_gid_map_stream(glyph_map);
        glyphs.widths().consecutive(1, letters.iter().map(|&(_, letter)| self.font.advance(letter)));
        glyphs.finish();

        let metrics = self.font.face.metrics(Size::new(1_000.0), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
            .italic_angle(0.0)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            .stem_v(95.0)
            .font_file2(file);

        let (mut kept, mut glyph_of_code) = (GlyphRemapper::new(), vec![0, 0]);
        let mut texts = UnicodeCmap::<u16>::new(Name(b"Custom"), IDENTITY);
        for (code, letter) in letters {
            glyph_of_code.extend(kept.remap(self.font.glyph(letter).to_u32() as u16).to_be_bytes());
            // A search for a move should find it with a plain space.
            texts.pair(code, if letter == '\u{a0}' { ' ' } else { letter });
        }
        let subset = subsetter::subset(self.font.bytes, 0, &kept).expect("the embedded font is whole");
        pdf.stream(file, &compressed(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        pdf.stream(glyph_map, &glyph_of_code);
        pdf.cmap(text_map, &texts.finish());
        font
    }
}
