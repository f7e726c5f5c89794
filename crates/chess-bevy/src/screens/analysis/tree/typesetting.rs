//! Sets a record into rows: the main line in two columns, and comments and variations as running text.

use bevy_egui::egui::Ui;
use chess_coach::{
    comment,
    review::{Grade, Review},
};
use chess_core::{Color as Side, Node, NodeId, Notation, Position, Record};

use super::signs;
use crate::ui::theme;

/// The column of the moves' numbers.
pub const NUMBER_WIDTH: f32 = 40.0;
/// Beside a move in a variation, and in a column.
pub const PADDING: [f32; 2] = [3.0, 8.0];
pub const MARK_GAP: f32 = 3.0;
const INDENT: f32 = 12.0;
/// Deeper variations are not indented further.
const DEEPEST: usize = 6;

/// The bytes of a comment that are shown here. The field under the moves has all of it.
const LONGEST_COMMENT: usize = 4_000;

pub struct Row {
    pub words: Vec<Word>,
    /// How many bars of variations stand at its left.
    pub depth: usize,
    /// Whether a variation begins with it.
    pub is_first: bool,
}

pub struct Word {
    pub text: String,
    pub marks: Vec<u8>,
    pub node: NodeId,
    pub style: Style,
    pub left: f32,
    pub width: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Main,
    Variation,
    Comment,
    /// A move's number, or the dots in place of a move.
    Filler,
}

/// Where the bar of a variation stands.
pub fn bar_left(depth: usize) -> f32 {
    NUMBER_WIDTH / 2.0 + INDENT * (depth.clamp(1, DEEPEST) - 1) as f32
}

pub fn rows(ui: &Ui, record: &Record, review: Option<&Review>, notation: Notation, width: f32) -> Vec<Row> {
    let mut typesetter = Typesetter {
        ui,
        rows: Vec::new(),
        x: f32::INFINITY,
        begins: false,
        width,
        notation,
        advances: Vec::new(),
    };
    typesetter.main_line(record, review.map_or(&[], Review::grades));
    typesetter.rows
}

struct Typesetter<'a> {
    ui: &'a Ui,
    rows: Vec<Row>,
    /// Where the next word goes; infinite if it begins a row.
    x: f32,
    /// The next row is a variation's first.
    begins: bool,
    width: f32,
    notation: Notation,
    /// The width of each character met so far, by its code. Laying out each move would take far longer.
    advances: Vec<f32>,
}

impl Typesetter<'_> {
    fn main_line(&mut self, record: &Record, grades: &[Grade]) {
        let (mut position, cell) = (*record.start(), (self.width - NUMBER_WIDTH) / 2.0);
        self.comment(record.root().id(), record.root().comment(), 0);
        let mut numbered_rows = None;
        for (ply, node) in record.main_line().enumerate() {
            self.comment(node.id(), node.comment_before(), 0);
            let filler = |text: String, left, width| Word {
                text,
                marks: Vec::new(),
                node: node.id(),
                style: Style::Filler,
                left,
                width,
            };
            let is_black = position.turn() == Side::Black;
            if !is_black || numbered_rows != Some(self.rows.len()) {
                let mut words =
                    vec![filler(format!("{}.", position.move_number()), 0.0, NUMBER_WIDTH + PADDING[1])];
                words.extend(is_black.then(|| filler("…".to_owned(), NUMBER_WIDTH, cell)));
                self.rows.push(Row { words, depth: 0, is_first: false });
                numbered_rows = Some(self.rows.len());
            }
            let mut marks = node.marks().to_vec();
            // The player's own verdict stands before the review's.
            if !marks.iter().any(|&mark| signs::grade(mark).is_some()) {
                marks.splice(..0, grades.get(ply).and_then(|grade| grade.mark()));
            }
            let left = NUMBER_WIDTH + if is_black { cell } else { 0.0 };
            let text = position.write_move(node.mv(), self.notation);
            self.push(Word { text, marks, node: node.id(), style: Style::Main, left, width: cell });
            self.x = f32::INFINITY;
            self.comment(node.id(), node.comment(), 0);
            self.alternatives(node, &position, 1);
            self.x = f32::INFINITY;
            position = chess_coach::after(&position, node.mv());
        }
    }

    /// The variations in place of a move, each on rows of its own. Returns whether there are any.
    fn alternatives(&mut self, node: Node, position: &Position, depth: usize) -> bool {
        let before = self.rows.len();
        for first in node.parent().into_iter().flat_map(|parent| parent.children().skip(1)) {
            self.x = f32::INFINITY;
            self.begins = true;
            self.variation(first, *position, depth);
            self.x = f32::INFINITY;
        }
        self.rows.len() > before
    }

    fn variation(&mut self, first: Node, mut position: Position, depth: usize) {
        let mut needs_number = true;
        for node in [first].into_iter().chain(first.continuation()) {
            needs_number |= self.comment(node.id(), node.comment_before(), depth);
            let written = position.write_move(node.mv(), self.notation);
            let text = match position.turn() {
                Side::White => format!("{}. {written}", position.move_number()),
                Side::Black if needs_number => format!("{}…{written}", position.move_number()),
                Side::Black => written,
            };
            let marks: f32 = node.marks().iter().map(|&mark| MARK_GAP + signs::width(self.ui, mark)).sum();
            let width = self.measure(&text) + marks + 2.0 * PADDING[0];
            let (left, width) = self.place(width, depth);
            let marks = node.marks().to_vec();
            self.push(Word { text, marks, node: node.id(), style: Style::Variation, left, width });
            needs_number = self.comment(node.id(), node.comment(), depth);
            // Those beside the first move belong to the line that this one leaves.
            if node.id() != first.id() {
                needs_number |= self.alternatives(node, &position, depth + 1);
            }
            position = chess_coach::after(&position, node.mv());
        }
    }

    /// Returns whether it has any words. Those that share a row are joined.
    fn comment(&mut self, node: NodeId, comment: &str, depth: usize) -> bool {
        if comment.is_empty() {
            return false;
        }
        let shown = &comment[..comment.floor_char_boundary(LONGEST_COMMENT)];
        let words = comment::words(shown) + if shown.len() < comment.len() { "…" } else { "" };
        let space = self.measure(" ");
        for (index, line) in words.lines().enumerate() {
            if index > 0 {
                self.x = f32::INFINITY;
            }
            let mut row_of_run = None;
            for word in line.split_whitespace() {
                let needed = self.measure(word) + space;
                let (left, width) = self.place(needed, depth);
                let goes_on = row_of_run.replace(self.rows.len()) == Some(self.rows.len());
                match self.rows.last_mut().and_then(|row| row.words.last_mut()).filter(|_| goes_on) {
                    Some(run) => {
                        run.text.extend([" ", word]);
                        run.width += width;
                    }
                    None => {
                        let (text, style) = (word.to_owned(), Style::Comment);
                        self.push(Word { text, marks: Vec::new(), node, style, left, width });
                    }
                }
            }
        }
        !words.is_empty()
    }

    /// Makes room for a word, in a new row if need be. Returns its left edge and its width.
    fn place(&mut self, width: f32, depth: usize) -> (f32, f32) {
        let indent = if depth == 0 { PADDING[1] - PADDING[0] } else { bar_left(depth) + 6.0 };
        let width = width.min(self.width - indent);
        if self.x + width > self.width {
            let is_first = std::mem::take(&mut self.begins);
            self.rows.push(Row { words: Vec::new(), depth: depth.min(DEEPEST), is_first });
            self.x = indent;
        }
        self.x += width;
        (self.x - width, width)
    }

    fn push(&mut self, word: Word) {
        self.rows.last_mut().expect("a row was begun").words.push(word);
    }

    fn measure(&mut self, text: &str) -> f32 {
        let mut width = 0.0;
        for c in text.chars() {
            let code = c as usize;
            if code >= self.advances.len() {
                self.advances.resize(code + 1, f32::NAN);
            }
            if self.advances[code].is_nan() {
                self.advances[code] = self.ui.fonts_mut(|fonts| fonts.glyph_width(&theme::regular(15.0), c));
            }
            width += self.advances[code];
        }
        width
    }
}
