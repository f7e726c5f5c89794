//! What a diagram shows, and where. Places are in squares, from the top left corner.

use std::{f32::consts::PI, fmt, str::FromStr};

use chess_coach::{Arrow, comment};
use chess_core::{Color, Piece, Position, Setup, Square, SquareSet};

pub(crate) type Point = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Green,
    Red,
    Blue,
    Yellow,
}

const LETTERS: [(Ink, char); 4] = [(Ink::Green, 'G'), (Ink::Red, 'R'), (Ink::Blue, 'B'), (Ink::Yellow, 'Y')];

/// An arrow or a circle. As text it is `Ge2e4` or `Rd5`, as in PGN's `[%cal]` and `[%csl]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub arrow: Arrow,
    pub ink: Ink,
}

impl Shape {
    /// Those that a comment's commands draw.
    pub fn all_in(text: &str) -> Vec<Shape> {
        let items =
            comment::commands(text).filter_map(Shape::list_in).flat_map(|list| list.split([',', ' ']));
        let mut shapes = Vec::new();
        for shape in items.filter_map(Shape::of_any_colour) {
            if !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
        shapes
    }

    /// The list in a command that draws.
    pub fn list_in(command: &str) -> Option<&str> {
        command.strip_prefix("[%cal ").or_else(|| command.strip_prefix("[%csl "))?.strip_suffix(']')
    }

    /// Other programs write small letters too, and colours that Tura lacks and shows as green.
    fn of_any_colour(text: &str) -> Option<Shape> {
        text.parse().ok().or_else(|| {
            let (letter, squares) = text.split_at_checked(1)?;
            let known = LETTERS.iter().find(|it| letter.starts_with(it.1.to_ascii_lowercase()));
            Some(Shape { arrow: Arrow::read(squares)?, ink: known.map_or(Ink::Green, |it| it.0) })
        })
    }

    pub(crate) fn is_circle(self) -> bool {
        self.arrow.from == self.arrow.to
    }
}

impl FromStr for Shape {
    type Err = String;

    /// With no letter it is green.
    fn from_str(text: &str) -> Result<Shape, String> {
        let word = text.trim();
        let lettered = |&(ink, letter): &(Ink, char)| Some((ink, word.strip_prefix(letter)?));
        let (ink, squares) = LETTERS.iter().find_map(lettered).unwrap_or((Ink::Green, word));
        let arrow = Arrow::read(squares)
            .ok_or("expected one or two squares, perhaps after G, R, B or Y, as in Re2e4")?;
        Ok(Shape { arrow, ink })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = LETTERS.iter().find(|(ink, _)| *ink == self.ink).map_or('G', |it| it.1);
        write!(f, "{letter}{}", self.arrow.from)?;
        if self.is_circle() { Ok(()) } else { write!(f, "{}", self.arrow.to) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub setup: Setup,
    pub bottom: Color,
    pub shapes: Vec<Shape>,
    /// A drill's squares to visit.
    pub stars: SquareSet,
}

impl Diagram {
    pub fn of(position: &Position) -> Diagram {
        Diagram::of_setup(Setup::from(position))
    }

    pub fn of_setup(setup: Setup) -> Diagram {
        Diagram { setup, bottom: Color::White, shapes: Vec::new(), stars: SquareSet::EMPTY }
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all().filter_map(|square| Some((square, self.setup.piece_at(square)?)))
    }

    pub(crate) fn corner(&self, square: Square) -> Point {
        let seen = [square.file(), 7 - square.rank()];
        seen.map(|steps| f32::from(if self.bottom == Color::White { steps } else { 7 - steps }))
    }

    pub(crate) fn centre(&self, square: Square) -> Point {
        self.corner(square).map(|it| it + 0.5)
    }

    /// The outline of an arrow whose shaft is this wide.
    pub(crate) fn arrow(&self, Arrow { from, to }: Arrow, width: f32) -> [Point; 7] {
        let ([x, y], end) = (self.centre(from), self.centre(to));
        let length = (end[0] - x).hypot(end[1] - y);
        let [dx, dy] = [(end[0] - x) / length, (end[1] - y) / length];
        let tip = length - if self.setup.piece_at(to).is_some() { 0.2 } else { 0.05 };
        let (tail, neck, shaft, head) = (0.25, tip - 0.4, width / 2.0, 0.18 + width / 2.0);
        [
            (tail, shaft),
            (neck, shaft),
            (neck, head),
            (tip, 0.0),
            (neck, -head),
            (neck, -shaft),
            (tail, -shaft),
        ]
        .map(|(along, across)| [x + dx * along - dy * across, y + dy * along + dx * across])
    }

    pub(crate) fn star(&self, square: Square) -> [Point; 10] {
        let [x, y] = self.centre(square);
        std::array::from_fn(|index| {
            let (angle, radius) = (index as f32 * PI / 5.0, [0.38, 0.17][index % 2]);
            [x + radius * angle.sin(), y + 0.03 - radius * angle.cos()]
        })
    }
}
