//! A diagram in colour, as SVG or PNG.

use std::path::Path;

use chess_core::Square;
use resvg::{tiny_skia, usvg};

use crate::{Diagram, Ink, diagram::Point, font::Font, piece_svg, pieces};

/// In SVG's units, and in a PNG's pixels.
const SQUARE: f32 = 100.0;
const SIDE: f32 = 8.0 * SQUARE;
const CAPTION_SIZE: f32 = 30.0;
const CAPTION_LINE: f32 = 40.0;
const MOST_CAPTION_LINES: usize = 4;
const COORDINATE_SIZE: f32 = 17.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Svg,
}

impl PictureFormat {
    pub fn extension(self) -> &'static str {
        match self {
            PictureFormat::Png => "png",
            PictureFormat::Svg => "svg",
        }
    }

    pub fn named_by(path: &Path) -> Option<PictureFormat> {
        let extension = path.extension()?;
        [PictureFormat::Png, PictureFormat::Svg]
            .into_iter()
            .find(|it| extension.eq_ignore_ascii_case(it.extension()))
    }
}

/// Each is red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colors {
    pub light: [u8; 3],
    pub dark: [u8; 3],
    /// The coordinates on a light square. On a dark one they are `light`.
    pub on_light: [u8; 3],
}

impl Default for Colors {
    fn default() -> Colors {
        Colors { light: [0xec, 0xda, 0xb9], dark: [0xae, 0x8a, 0x68], on_light: [0x8a, 0x68, 0x48] }
    }
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub diagram: Diagram,
    pub colors: Colors,
    /// Under the board.
    pub caption: String,
}

/// Outlines look the same with no font at hand. Text can be searched and edited.
#[derive(Clone, Copy)]
enum Lettering {
    Text,
    Outlines,
}

impl Picture {
    pub fn file(&self, format: PictureFormat) -> Vec<u8> {
        match format {
            PictureFormat::Svg => self.svg().into_bytes(),
            PictureFormat::Png => self.pixmap().encode_png().expect("a picture of this size can be encoded"),
        }
    }

    pub fn svg(&self) -> String {
        self.document(Lettering::Text)
    }

    /// The width and the height, and four bytes for each pixel.
    pub fn rgba(&self) -> ([usize; 2], Vec<u8>) {
        let pixmap = self.pixmap();
        ([pixmap.width() as usize, pixmap.height() as usize], pixmap.take_demultiplied())
    }

    fn pixmap(&self) -> tiny_skia::Pixmap {
        let svg = self.document(Lettering::Outlines);
        let tree =
            usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).expect("our SVG parses");
        let size = tree.size().to_int_size();
        let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).expect("the size is not zero");
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
        pixmap
    }

    fn document(&self, lettering: Lettering) -> String {
        let (diagram, font) = (&self.diagram, Font::regular());
        let lines = font.wrap(&self.caption, CAPTION_SIZE, SIDE - 40.0, MOST_CAPTION_LINES);
        let height = SIDE + if lines.is_empty() { 0.0 } else { 24.0 + CAPTION_LINE * lines.len() as f32 };
        let mut parts = vec![format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{SIDE}" height="{height}" viewBox="0 0 {SIDE} {height}">"#
        )];
        parts.push(self.definitions());
        parts.push(format!(r#"<rect width="{SIDE}" height="{height}" fill="white"/>"#));
        parts.extend(self.squares());
        parts.extend(diagram.pieces().map(|(square, piece)| {
            let [x, y] = scaled(diagram.corner(square));
            format!(r##"<use xlink:href="#{}" x="{x}" y="{y}"/>"##, pieces::name(piece))
        }));
        parts.extend(self.shapes());
        for (index, line) in lines.iter().enumerate() {
            let y = SIDE + 2.0 + CAPTION_LINE * (index + 1) as f32;
            parts.push(match lettering {
                Lettering::Text => format!(
                    r#"<text x="{}" y="{y}" text-anchor="middle" font-family="Noto Sans, sans-serif" font-size="{CAPTION_SIZE}">{}</text>"#,
                    SIDE / 2.0,
                    line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
                ),
                Lettering::Outlines => {
                    let x = (SIDE - font.width(line, CAPTION_SIZE)) / 2.0;
                    outlines(&font, line, CAPTION_SIZE, [x, y], [0; 3])
                }
            });
        }
        parts.join("\n") + "\n</svg>\n"
    }

    /// Each piece that is on the board, once.
    fn definitions(&self) -> String {
        let present = pieces::all().filter(|piece| self.diagram.pieces().any(|(_, it)| it == *piece));
        let definition = |piece| {
            let name = pieces::name(piece);
            let body = piece_svg(piece).split_once('>').map_or("", |it| it.1).replace("</svg>", "");
            format!(r#"<g id="{name}">{}</g>"#, body.trim().replace("shade", &format!("shade-{name}")))
        };
        format!("<defs>{}</defs>", present.map(definition).collect::<String>())
    }

    fn squares(&self) -> Vec<String> {
        let (Colors { light, dark, on_light }, font) = (self.colors, Font::bold());
        let mut parts = vec![format!(r#"<rect width="{SIDE}" height="{SIDE}" fill="{}"/>"#, hex(light))];
        for square in Square::all() {
            let ([x, y], name) = (scaled(self.diagram.corner(square)), square.to_string());
            if !square.is_light() {
                parts.push(format!(
                    r#"<rect x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" fill="{}"/>"#,
                    hex(dark)
                ));
            }
            let ((file, rank), ink) = (name.split_at(1), if square.is_light() { on_light } else { light });
            if x < SQUARE {
                parts.push(outlines(&font, rank, COORDINATE_SIZE, [x + 4.0, y + 18.0], ink));
            }
            if y > SIDE - 1.5 * SQUARE {
                parts.push(outlines(&font, file, COORDINATE_SIZE, [x + SQUARE - 15.0, SIDE - 6.0], ink));
            }
        }
        parts
    }

    fn shapes(&self) -> Vec<String> {
        let diagram = &self.diagram;
        let stars = diagram.stars.into_iter().map(|square| polygon(&diagram.star(square), "#ffc928", 1.0));
        let shapes = diagram.shapes.iter().map(|shape| {
            let ink = match shape.ink {
                Ink::Green => "#15781b",
                Ink::Red => "#b02020",
                Ink::Blue => "#1450b4",
                Ink::Yellow => "#e68f00",
            };
            if !shape.is_circle() {
                return polygon(&diagram.arrow(shape.arrow, 0.16), ink, 0.75);
            }
            let [x, y] = scaled(diagram.centre(shape.arrow.from));
            format!(r#"<circle cx="{x}" cy="{y}" r="45" fill="none" stroke="{ink}" stroke-width="7.5" stroke-opacity="0.75"/>"#)
        });
        stars.chain(shapes).collect()
    }
}

fn scaled(point: Point) -> Point {
    point.map(|it| it * SQUARE)
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn polygon(points: &[Point], fill: &str, opacity: f32) -> String {
    let points: Vec<_> =
        points.iter().map(|&point| scaled(point)).map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
    format!(r#"<polygon points="{}" fill="{fill}" fill-opacity="{opacity}"/>"#, points.join(" "))
}

/// Text that begins at this point of its base line.
fn outlines(font: &Font, text: &str, size: f32, [mut x, y]: Point, ink: [u8; 3]) -> String {
    let mut paths = Vec::new();
    for letter in text.chars() {
        let outline = font.outline(letter, size);
        paths.push(format!(
            r#"<path transform="matrix(1 0 0 -1 {x:.1} {y})" fill="{}" d="{outline}"/>"#,
            hex(ink)
        ));
        x += font.advance(letter) * size / 1_000.0;
    }
    paths.concat()
}
