//! PGN's export format.

use std::{borrow::Cow, fmt::Write};

use super::comment;
use crate::{
    board::Color,
    game::{GameResult, Termination},
    notation::Notation,
    position::{Position, Variant},
    record::{Node, Record},
};

const MAX_LINE_CHARS: usize = 79;

/// The first six of the seven tags that every game has, and how each says "unknown".
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

impl Record {
    /// The game in PGN's export format, ending with one line end. Put a blank line between games.
    ///
    /// A game that ends in mate or stalemate is given its result if it has none.
    /// Line ends in names and comments become spaces. A `}` in a comment is written as its
    /// full-width twin `｝`, which a [`Reader`](crate::Reader) turns back.
    pub fn to_pgn(&self) -> String {
        let result = self.exported_result();
        let mut text = String::with_capacity(2048);
        self.push_tags(&mut text, result);
        text.push('\n');

        let mut writer = MovetextWriter {
            text,
            column: 0,
            word: String::new(),
            comment: String::new(),
            needs_number: true,
        };
        writer.add_comment(self.root().comment_before());
        writer.write_notes(self.root());
        writer.write_line(self.root().main_child(), *self.start(), true);
        writer.end_comment();
        writer.word.push_str(result);
        writer.end_word();
        writer.text + "\n"
    }

    pub(in crate::format) fn exported_result(&self) -> &'static str {
        self.result().or_else(|| self.end().position().result_on_board()).map_or("*", GameResult::as_str)
    }

    fn push_tags(&self, text: &mut String, result: &str) {
        for (name, unknown) in ROSTER {
            push_tag(text, name, self.tag(name).unwrap_or(unknown));
        }
        push_tag(text, "Result", result);
        let is_extra = |(name, _): &(&str, &str)| ROSTER.iter().all(|(other, _)| other != name);
        let mut extra: Vec<_> =
            self.tags().filter(is_extra).map(|(name, value)| (name, value.into())).collect();
        if *self.start() != Position::new() {
            extra.extend(start_tags(self.start()));
        }
        if self.termination == Some(Termination::Timeout) && self.tag("Termination").is_none() {
            extra.push(("Termination", "time forfeit".into()));
        }
        extra.sort_unstable();
        for (name, value) in extra {
            push_tag(text, name, &value);
        }
    }
}

fn start_tags<'a>(start: &Position) -> impl Iterator<Item = (&'a str, Cow<'a, str>)> + use<'a> {
    let variant = (start.variant() == Variant::Chess960).then(|| ("Variant", "Chess960".into()));
    variant.into_iter().chain([("SetUp", "1".into()), ("FEN", start.fen().into())])
}

/// The tags that give a starting position.
pub(in crate::format) fn push_start_tags(text: &mut String, start: &Position) {
    for (name, value) in start_tags(start) {
        push_tag(text, name, &value);
    }
}

pub(in crate::format) fn push_move_number(text: &mut String, position: &Position) {
    let dots = if position.turn() == Color::White { "." } else { "..." };
    write!(text, "{}{dots} ", position.move_number()).ok();
}

/// Puts spaces into a command such as `[%evp 0,80,25,…]`, so that it can go over several lines.
fn part_long_lists(comment: Cow<str>) -> Cow<str> {
    const LONGEST: usize = MAX_LINE_CHARS - "({ [%name  }".len();
    if comment.len() <= LONGEST || !comment.contains("[%") {
        return comment;
    }
    let (mut text, mut length, mut in_command) = (String::new(), 0, false);
    for piece in comment.split_inclusive([' ', ',']) {
        if in_command && text.ends_with(',') && length + piece.trim_end().len() > LONGEST && piece != " " {
            text.push(' ');
            length = 0;
        }
        text.push_str(piece);
        length = if piece.ends_with(' ') { 0 } else { length + piece.len() };
        in_command = (in_command || piece.contains("[%")) && !piece.contains(']');
    }
    text.into()
}

fn push_tag(text: &mut String, name: &str, value: &str) {
    text.extend(["[", name, " \""]);
    for c in value.chars() {
        match c {
            '"' | '\\' => text.extend(['\\', c]),
            '\u{feff}' => {}
            _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => text.push(' '),
            _ => text.push(c),
        }
    }
    text.push_str("\"]\n");
}

struct MovetextWriter {
    text: String,
    column: usize,
    /// What must stay together on one line.
    word: String,
    /// Comments that meet are read as one, so they are gathered and written as one.
    comment: String,
    needs_number: bool,
}

impl MovetextWriter {
    /// Recurses once for each level of variation, which a record limits.
    fn write_line(&mut self, first: Option<Node>, mut position: Position, mut is_eldest: bool) {
        let mut next = first;
        while let Some(node) = next {
            let after = self.write_move(node, &position);
            let siblings =
                node.parent().filter(|_| is_eldest).into_iter().flat_map(|parent| parent.children().skip(1));
            for variation in siblings {
                self.end_comment();
                self.word.push('(');
                self.needs_number = true;
                self.write_line(Some(variation), position, false);
                self.close_bracket();
            }
            (next, position, is_eldest) = (node.main_child(), after, true);
        }
    }

    fn write_move(&mut self, node: Node, position: &Position) -> Position {
        self.add_comment(node.comment_before());
        self.end_comment();
        if std::mem::take(&mut self.needs_number) || position.turn() == Color::White {
            push_move_number(&mut self.word, position);
        }
        let after = position.push_move(&mut self.word, node.mv(), Notation::SAN);
        self.end_word();
        self.write_notes(node);
        after
    }

    fn write_notes(&mut self, node: Node) {
        for mark in node.marks() {
            write!(self.word, "${mark}").ok();
            self.end_word();
        }
        self.add_comment(node.comment());
    }

    fn add_comment(&mut self, text: &str) {
        if !text.is_empty() {
            self.comment.extend([if self.comment.is_empty() { "" } else { " " }, text]);
        }
    }

    fn end_comment(&mut self) {
        if !self.comment.is_empty() {
            let mut comment = std::mem::take(&mut self.comment);
            self.write_comment(&comment);
            comment.clear();
            self.comment = comment;
        }
    }

    fn write_comment(&mut self, comment: &str) {
        let body = part_long_lists(comment::protect(comment));
        if body.is_empty() {
            return;
        }
        let fits_a_line = body.len() + "({  }".len() <= MAX_LINE_CHARS;
        let mut in_command = false;
        self.word.push('{');
        for (index, word) in body.split(' ').enumerate() {
            // Other readers take a line that begins so for an escape or a tag.
            let may_begin_line = !word.starts_with('%') && (!word.starts_with('[') || word.starts_with("[%"));
            if index > 0 && !fits_a_line && !in_command && may_begin_line {
                self.end_word();
            } else {
                self.word.push(' ');
            }
            self.word.push_str(word);
            in_command = word.starts_with("[%") && !word.ends_with(']');
        }
        self.word.push_str(" }");
        self.end_word();
        self.needs_number = true;
    }

    fn close_bracket(&mut self) {
        self.end_comment();
        if self.column >= MAX_LINE_CHARS {
            self.text.push('\n');
            self.column = 0;
        }
        self.text.push(')');
        self.column += 1;
        self.needs_number = true;
    }

    fn end_word(&mut self) {
        let width = if self.word.is_ascii() { self.word.len() } else { self.word.chars().count() };
        if self.column > 0 {
            let wraps = self.column + 1 + width > MAX_LINE_CHARS;
            self.text.push(if wraps { '\n' } else { ' ' });
            self.column = if wraps { 0 } else { self.column + 1 };
        }
        self.text.push_str(&self.word);
        self.column += width;
        self.word.clear();
    }
}
