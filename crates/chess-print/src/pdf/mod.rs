//! Pages of A4 in shades of grey. Places are in points, from the top left corner.

mod fonts;
mod pieces;

use chess_core::Piece;
use fonts::Embedded;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::{diagram::Point, font::Font};

pub(crate) const WIDTH: f32 = 595.28;
pub(crate) const HEIGHT: f32 = 841.89;
pub(crate) const BLACK: f32 = 0.0;
pub(crate) const WHITE: f32 = 1.0;

const FONT_NAMES: [Name<'static>; 2] = [Name(b"Regular"), Name(b"Bold")];

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub size: f32,
    pub is_bold: bool,
}

pub(crate) struct Document {
    fonts: [Embedded; 2],
    finished: Vec<Vec<u8>>,
    page: Content,
}

impl Document {
    pub fn new() -> Document {
        Document {
            fonts: [
                Embedded::new(Font::regular(), "TURAAA+NotoSans"),
                Embedded::new(Font::bold(), "TURAAB+NotoSans-Bold"),
            ],
            finished: Vec::new(),
            page: Content::new(),
        }
    }

    /// From 1.
    pub fn page_number(&self) -> usize {
        self.finished.len() + 1
    }

    pub fn end_page(&mut self) {
        let page = std::mem::replace(&mut self.page, Content::new());
        self.finished.push(compressed(&page.finish()));
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        self.fonts[usize::from(style.is_bold)].font.width(text, style.size)
    }

    pub fn wrap(&self, text: &str, style: Style, width: f32, most: usize) -> Vec<String> {
        self.fonts[usize::from(style.is_bold)].font.wrap(text, style.size, width, most)
    }

    /// Text that begins at this point of its base line.
    pub fn text(&mut self, text: &str, style: Style, [x, y]: Point) {
        let index = usize::from(style.is_bold);
        let codes = self.fonts[index].encode(text);
        self.page.set_fill_gray(BLACK).begin_text().set_font(FONT_NAMES[index], style.size);
        self.page.next_line(x, HEIGHT - y).show(Str(&codes)).end_text();
    }

    pub fn centred_text(&mut self, text: &str, style: Style, [x, y]: Point) {
        let left = x - self.width(text, style) / 2.0;
        self.text(text, style, [left, y]);
    }

    pub fn rule(&mut self, [x, y]: Point, length: f32) {
        self.page.set_stroke_gray(0.35).set_line_width(0.5);
        self.page.move_to(x, HEIGHT - y).line_to(x + length, HEIGHT - y).stroke();
    }

    pub fn square(&mut self, [x, y]: Point, side: f32, paint: Paint) {
        self.prepare(paint).rect(x, HEIGHT - y - side, side, side);
        self.paint(paint);
    }

    pub fn polygon(&mut self, points: &[Point], paint: Paint) {
        let page = self.prepare(paint);
        page.move_to(points[0][0], HEIGHT - points[0][1]);
        for [x, y] in &points[1..] {
            page.line_to(*x, HEIGHT - y);
        }
        page.close_path();
        self.paint(paint);
    }

    pub fn circle(&mut self, [x, y]: Point, radius: f32, paint: Paint) {
        /// How far the handles of a quarter circle's curve reach.
        const HANDLE: f32 = 0.552_3;
        let (page, y) = (self.prepare(paint), HEIGHT - y);
        let (mut dx, mut dy) = (radius, 0.0);
        page.move_to(x + dx, y);
        for _ in 0..4 {
            let (hx, hy) = (dx * HANDLE, dy * HANDLE);
            page.cubic_to(x + dx - hy, y + dy + hx, x - dy + hx, y + dx + hy, x - dy, y + dx);
            (dx, dy) = (-dy, dx);
        }
        page.close_path();
        self.paint(paint);
    }

    pub fn piece(&mut self, piece: Piece, [x, y]: Point, side: f32) {
        let (scale, name) = (side / pieces::SIDE, crate::pieces::name(piece));
        self.page.save_state().transform([scale, 0.0, 0.0, -scale, x, HEIGHT - y]);
        self.page.x_object(Name(name.as_bytes())).restore_state();
    }

    fn prepare(&mut self, Paint { fill, outline }: Paint) -> &mut Content {
        let (grey, width) = outline.unwrap_or_default();
        self.page.set_fill_gray(fill.unwrap_or_default()).set_stroke_gray(grey).set_line_width(width)
    }

    fn paint(&mut self, Paint { fill, outline }: Paint) {
        paint_path(&mut self.page, fill.is_some(), outline.is_some());
    }

    /// The file, with the pages that have been ended.
    pub fn finish(self, title: &str, language: &str) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let (catalog, tree, resources) = (next.bump(), next.bump(), next.bump());
        pdf.catalog(catalog).pages(tree).lang(TextStr(language));
        pdf.document_info(next.bump()).title(TextStr(title)).creator(TextStr("Tura"));
        let fonts = self.fonts.map(|font| font.write(&mut pdf, &mut next));
        let forms: Vec<_> = crate::pieces::all()
            .map(|piece| (crate::pieces::name(piece), pieces::write(piece, &mut pdf, next.bump())))
            .collect();
        let mut shared = pdf.indirect(resources).start::<pdf_writer::writers::Resources>();
        shared.fonts().pairs(FONT_NAMES.into_iter().zip(fonts));
        shared.x_objects().pairs(forms.iter().map(|(name, form)| (Name(name.as_bytes()), *form)));
        shared.finish();

        let mut pages = Vec::new();
        for content in &self.finished {
            let (page, stream) = (next.bump(), next.bump());
            pdf.page(page)
                .parent(tree)
                .media_box(Rect::new(0.0, 0.0, WIDTH, HEIGHT))
                .contents(stream)
                .pair(Name(b"Resources"), resources);
            pdf.stream(stream, content).filter(Filter::FlateDecode);
            pages.push(page);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.finish()
    }
}

/// Greys run from [`BLACK`] to [`WHITE`].
#[derive(Clone, Copy)]
pub(crate) struct Paint {
    pub fill: Option<f32>,
    /// The grey and the width.
    pub outline: Option<(f32, f32)>,
}

fn paint_path(content: &mut Content, is_filled: bool, is_outlined: bool) {
    match (is_filled, is_outlined) {
        (true, true) => content.fill_nonzero_and_stroke(),
        (true, false) => content.fill_nonzero(),
        (false, true) => content.stroke(),
        (false, false) => content.end_path(),
    };
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}
