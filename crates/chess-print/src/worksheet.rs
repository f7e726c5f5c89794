//! The pages of a worksheet: six problems on each, and then the solutions.

use chess_core::{Color, Square};
use chess_text::{Locale, Strings, say};

use crate::{
    Problem,
    diagram::Point,
    pdf::{BLACK, Document, HEIGHT, Paint, Style, WHITE, WIDTH},
};

pub const PER_PAGE: usize = 6;
pub const MOST_PROBLEMS: usize = 100 * PER_PAGE;

const MARGIN: f32 = 40.0;
const TOP: f32 = 84.0;
const BOTTOM: f32 = HEIGHT - 38.0;
const GUTTER: f32 = 22.0;
const CELL: Point = [(WIDTH - 2.0 * MARGIN - GUTTER) / 2.0, (BOTTOM - TOP) / 3.0];
/// Room for a problem's number, and for the ranks' numbers under it.
const INDENT: f32 = 24.0;
const LARGEST_BOARD: f32 = 164.0;
const LINE: f32 = 12.0;
const MOST_CAPTION_LINES: usize = 5;
const ANSWER_LINE: f32 = 18.0;
const FILES_HEIGHT: f32 = 9.0;
const DARK_SQUARE: f32 = 0.76;

const TITLE: Style = Style { size: 16.0, is_bold: true };
const NUMBER: Style = Style { size: 10.5, is_bold: true };
const CAPTION: Style = Style { size: 9.5, is_bold: false };
const SOLUTION: Style = Style { size: 10.5, is_bold: false };
const SMALL: Style = Style { size: 8.0, is_bold: false };

#[derive(Clone, Debug)]
pub struct Worksheet {
    /// If it is empty, the word for a worksheet.
    pub title: String,
    pub locale: Locale,
    pub problems: Vec<Problem>,
}

impl Worksheet {
    pub fn pdf(&self) -> Vec<u8> {
        let strings = Strings::new(self.locale);
        let title =
            if self.title.trim().is_empty() { strings.get(&say("sheet")) } else { self.title.clone() };
        let mut pages = Pages { document: Document::new(), strings, title };
        for (index, problems) in self.problems.chunks(PER_PAGE).enumerate() {
            pages.problems(problems, index * PER_PAGE + 1);
        }
        pages.solutions(&self.problems);
        pages.document.finish(&pages.title, self.locale.code())
    }
}

struct Pages {
    document: Document,
    strings: Strings,
    title: String,
}

impl Pages {
    fn heading(&mut self, text: &str) {
        for line in self.document.wrap(text, TITLE, WIDTH - 2.0 * MARGIN, 1) {
            self.document.text(&line, TITLE, [MARGIN, 46.0]);
        }
    }

    fn end_page(&mut self) {
        let number = self.document.page_number().to_string();
        self.document.centred_text(&number, SMALL, [WIDTH / 2.0, HEIGHT - 24.0]);
        self.document.end_page();
    }

    /// A word, and a line to write on.
    fn blank(&mut self, word: &str, [x, y]: Point, width: f32) {
        let taken = self.document.width(word, CAPTION) + 4.0;
        self.document.text(word, CAPTION, [x, y]);
        self.document.rule([x + taken, y + 1.5], width - taken);
    }

    fn problems(&mut self, problems: &[Problem], first: usize) {
        self.heading(&self.title.clone());
        self.blank(&self.strings.get(&say("sheet-name")), [MARGIN, 68.0], 360.0);
        self.blank(
            &self.strings.get(&say("sheet-date")),
            [MARGIN + 376.0, 68.0],
            WIDTH - 2.0 * MARGIN - 376.0,
        );
        let wrap =
            |it: &Problem| self.document.wrap(&it.caption, CAPTION, CELL[0] - INDENT, MOST_CAPTION_LINES);
        let captions: Vec<_> = problems.iter().map(wrap).collect();
        // Two boards side by side are level, and all on a page are of one size.
        let heights: Vec<_> = captions
            .chunks(2)
            .map(|row| row.iter().map(Vec::len).fold(1, usize::max) as f32 * LINE + 5.0)
            .collect();
        let room = |(index, it): (usize, &Problem)| {
            CELL[1] - heights[index / 2] - FILES_HEIGHT - it.answer_lines as f32 * ANSWER_LINE - 12.0
        };
        let side = problems.iter().enumerate().map(room).fold(LARGEST_BOARD, f32::min);

        for (index, (problem, caption)) in problems.iter().zip(&captions).enumerate() {
            let x = MARGIN + (index % 2) as f32 * (CELL[0] + GUTTER);
            let y = TOP + (index / 2) as f32 * CELL[1];
            self.document.text(&format!("{})", first + index), NUMBER, [x, y + 10.0]);
            for (row, line) in caption.iter().enumerate() {
                self.document.text(line, CAPTION, [x + INDENT, y + 10.0 + row as f32 * LINE]);
            }
            let [left, top] = [x + INDENT, y + heights[index / 2]];
            self.board(problem, [left, top], side);
            if let Some(turn) = problem.turn {
                self.turn(turn, [left + side + 7.0, top], side, CELL[0] - INDENT - side - 7.0);
            }
            for row in 1..=problem.answer_lines {
                self.document
                    .rule([left, top + side + FILES_HEIGHT + row as f32 * ANSWER_LINE], CELL[0] - INDENT);
            }
        }
        self.end_page();
    }

    fn board(&mut self, problem: &Problem, [left, top]: Point, side: f32) {
        let (document, diagram, unit) = (&mut self.document, &problem.diagram, side / 8.0);
        let place = |[x, y]: Point| [left + x * unit, top + y * unit];
        for square in Square::all() {
            let ([column, row], name) = (diagram.corner(square), square.to_string());
            if !square.is_light() {
                document.square(place([column, row]), unit, Paint { fill: Some(DARK_SQUARE), outline: None });
            }
            let [x, y] = place(diagram.centre(square));
            if column < 0.5 {
                document.centred_text(&name[1..], SMALL, [left - 6.0, y + 3.0]);
            }
            if row > 6.5 {
                document.centred_text(&name[..1], SMALL, [x, top + side + FILES_HEIGHT]);
            }
        }
        document.square([left, top], side, Paint { fill: None, outline: Some((BLACK, 1.0)) });
        let white = Paint { fill: Some(WHITE), outline: Some((BLACK, 0.8)) };
        for square in diagram.stars {
            document.polygon(&diagram.star(square).map(place), white);
        }
        for (square, piece) in diagram.pieces() {
            document.piece(piece, place(diagram.corner(square)), unit);
        }
        for shape in &diagram.shapes {
            if shape.is_circle() {
                let ring = Paint { fill: None, outline: Some((BLACK, 1.3)) };
                document.circle(place(diagram.centre(shape.arrow.from)), unit * 0.46, ring);
            } else {
                let ink = Paint { fill: Some(BLACK), outline: Some((WHITE, 0.4)) };
                document.polygon(&diagram.arrow(shape.arrow, 0.11).map(place), ink);
            }
        }
        for (shape, number) in diagram.shapes.iter().zip(1..).filter(|_| problem.has_numbered_arrows) {
            // Beside the head of the piece that moves, on the side away from the arrow.
            let [from, to] = [shape.arrow.from, shape.arrow.to].map(|square| diagram.centre(square));
            let across = if to[0] < from[0] { 0.36 } else { -0.36 };
            let [x, y] = place([from[0] + across, from[1] - 0.3]);
            document.circle([x, y], 3.7, Paint { fill: Some(WHITE), outline: Some((BLACK, 0.5)) });
            document.centred_text(&format!("{number}"), Style { size: 6.5, is_bold: true }, [x, y + 2.3]);
        }
    }

    /// A disc of the side's colour at its end of the board, and the same in words.
    fn turn(&mut self, turn: Color, [x, top]: Point, side: f32, width: f32) {
        let is_white = turn == Color::White;
        let words =
            self.strings.get(&if is_white { say("sheet-white-to-move") } else { say("sheet-black-to-move") });
        let lines = self.document.wrap(&words, CAPTION, width, 3);
        let (disc, first_line) = match is_white {
            true => (top + side - 6.0, top + side - 5.0 - lines.len() as f32 * LINE),
            false => (top + 6.0, top + 24.0),
        };
        let paint = Paint { fill: Some(if is_white { WHITE } else { BLACK }), outline: Some((BLACK, 1.0)) };
        self.document.circle([x + 5.5, disc], 5.0, paint);
        for (row, line) in lines.iter().enumerate() {
            self.document.text(line, CAPTION, [x, first_line + row as f32 * LINE]);
        }
    }

    /// On pages of their own, which the teacher keeps.
    fn solutions(&mut self, problems: &[Problem]) {
        const LEADING: f32 = 15.0;
        const LEFT: f32 = MARGIN + 30.0;
        let heading = self.strings.get(&say("sheet-solutions").with("title", &self.title));
        self.heading(&heading);
        let mut y = TOP - 6.0;
        for (problem, number) in problems.iter().zip(1..) {
            let solution = if problem.solution.is_empty() { "—" } else { &problem.solution };
            let lines = self.document.wrap(solution, SOLUTION, WIDTH - MARGIN - LEFT, usize::MAX);
            for (row, line) in lines.iter().enumerate() {
                if y > BOTTOM - LEADING {
                    self.end_page();
                    self.heading(&heading);
                    y = TOP - 6.0;
                }
                if row == 0 {
                    self.document.text(&format!("{number})"), NUMBER, [MARGIN, y]);
                }
                self.document.text(line, SOLUTION, [LEFT, y]);
                y += LEADING;
            }
            y += 6.0;
        }
        self.end_page();
    }
}
