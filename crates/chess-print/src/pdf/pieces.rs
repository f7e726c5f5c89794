//! The pieces' drawings in pure black and white, which any printer and copier keeps apart.

use chess_core::{Color, Piece};
use pdf_writer::{
    Content, Filter, Pdf, Rect, Ref,
    types::{LineCapStyle, LineJoinStyle},
};
use resvg::{
    tiny_skia::{PathSegment, Point},
    usvg::{self, Node, Paint},
};

use super::{BLACK, WHITE, compressed, paint_path};
use crate::piece_svg;

/// Of a drawing, in its own units.
pub(super) const SIDE: f32 = 100.0;

pub(super) fn write(piece: Piece, pdf: &mut Pdf, id: Ref) -> Ref {
    let tree = usvg::Tree::from_str(piece_svg(piece), &Default::default(), &Default::default());
    let mut content = Content::new();
    content.set_line_join(LineJoinStyle::RoundJoin).set_line_cap(LineCapStyle::RoundCap);
    let body = if piece.color() == Color::White { WHITE } else { BLACK };
    draw(tree.expect("embedded SVG parses").root(), body, &mut content);
    pdf.form_xobject(id, &compressed(&content.finish()))
        .bbox(Rect::new(0.0, 0.0, SIDE, SIDE))
        .filter(Filter::FlateDecode);
    id
}

fn draw(group: &usvg::Group, body: f32, content: &mut Content) {
    // Only the body has a gradient.
    let grey = |paint: &Paint| match paint {
        Paint::Color(color) if color.green < 128 => BLACK,
        Paint::Color(_) => WHITE,
        _ => body,
    };
    for node in group.children() {
        match node {
            Node::Group(inner) => draw(inner, body, content),
            Node::Path(path) => {
                if let Some(fill) = path.fill() {
                    content.set_fill_gray(grey(fill.paint()));
                }
                if let Some(stroke) = path.stroke() {
                    content.set_stroke_gray(grey(stroke.paint())).set_line_width(stroke.width().get() * 1.25);
                }
                trace(path, content);
                paint_path(content, path.fill().is_some(), path.stroke().is_some());
            }
            _ => {}
        }
    }
}

fn trace(path: &usvg::Path, content: &mut Content) {
    let mut at = Point::zero();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => content.move_to(to.x, to.y),
            PathSegment::LineTo(to) => content.line_to(to.x, to.y),
            PathSegment::QuadTo(handle, to) => {
                let [[x1, y1], [x2, y2]] =
                    [at, to].map(|end| [(end.x + 2.0 * handle.x) / 3.0, (end.y + 2.0 * handle.y) / 3.0]);
                content.cubic_to(x1, y1, x2, y2, to.x, to.y)
            }
            PathSegment::CubicTo(first, second, to) => {
                content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
            }
            PathSegment::Close => content.close_path(),
        };
        if let PathSegment::MoveTo(to)
        | PathSegment::LineTo(to)
        | PathSegment::QuadTo(_, to)
        | PathSegment::CubicTo(.., to) = segment
        {
            at = to;
        }
    }
}
