//! Arrows and circles, and the `[%cal]` and `[%csl]` commands in which a comment holds them.

use chess_coach::{Arrow, comment};
use chess_core::Square;
pub use chess_print::Ink;

/// An arrow, or a circle if it ends where it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub from: Square,
    pub to: Square,
    pub ink: Ink,
}

impl Shape {
    pub fn of(Arrow { from, to }: Arrow, ink: Ink) -> Shape {
        Shape { from, to, ink }
    }

    /// Drawing a shape again rubs it out, unless the ink is another.
    pub fn toggle_in(self, shapes: &mut Vec<Shape>) {
        let was_there = shapes.contains(&self);
        shapes.retain(|old| (old.from, old.to) != (self.from, self.to));
        shapes.extend((!was_there).then_some(self));
    }
}

impl From<Shape> for chess_print::Shape {
    fn from(Shape { from, to, ink }: Shape) -> chess_print::Shape {
        chess_print::Shape { arrow: Arrow { from, to }, ink }
    }
}

pub fn in_comment(text: &str) -> Vec<Shape> {
    chess_print::Shape::all_in(text).into_iter().map(|shape| Shape::of(shape.arrow, shape.ink)).collect()
}

/// The comment with these shapes in place of its own.
pub fn into_comment(text: &str, shapes: &[Shape]) -> String {
    let command = |name: &str, are_circles: bool| {
        let write = |&shape: &Shape| chess_print::Shape::from(shape).to_string();
        let items: Vec<_> = shapes.iter().filter(|it| (it.from == it.to) == are_circles).map(write).collect();
        (!items.is_empty()).then(|| format!("[%{name} {}]", items.join(",")))
    };
    let (drawn, words) = ([command("csl", true), command("cal", false)], comment::words(text));
    let others = comment::commands(text).filter(|command| chess_print::Shape::list_in(command).is_none());
    comment::join(others.chain(drawn.iter().flatten().map(String::as_str)), &words)
}
