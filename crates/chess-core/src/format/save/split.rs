//! Cuts a RON file into its saves, so that a long list is read one save at a time.

use super::{
    load::{Source, load},
    schema::VERSION,
};
use crate::{
    format::{
        ReadErrorKind,
        error::Fault,
        parser::{Parsed, Parser, Step, Wanted},
    },
    limits::MAX_SAVE_BYTES,
    notation::{Cursor, is_blank},
};

/// More brackets than any save needs.
const MAX_NESTING: usize = 32;

/// Whether a file that begins so is RON, even if damaged.
pub(in crate::format) fn looks_like_save(opening: &str) -> bool {
    let mut cursor = Cursor::new(opening);
    skip_trivia(&mut cursor);
    let is_list = cursor.eat('[');
    skip_trivia(&mut cursor);
    if is_list && cursor.peek().is_none_or(|c| c == ']') {
        return true;
    }
    cursor.eat_while(is_name_char);
    let opens = cursor.eat('(');
    skip_trivia(&mut cursor);
    let field = cursor.eat_while(is_name_char);
    cursor.skip_blanks();
    let is_field =
        cursor.rest.is_empty() || (field.starts_with(|c: char| c.is_ascii_lowercase()) && cursor.eat(':'));
    let has_line = |start: &str| opening.lines().take(200).any(|line| line.trim_start().starts_with(start));
    (opens && is_field) || (has_line("start: \"") && has_line("moves: ["))
}

#[derive(Default)]
pub(in crate::format) struct SaveParser {
    in_list: bool,
    /// Set while looking for the next save after a damaged one.
    is_lost: bool,
}

impl Parser for SaveParser {
    fn step(&mut self, text: &str, is_last: bool, wanted: Wanted) -> Step {
        if wanted == Wanted::Nothing {
            return Step::AtGame;
        }
        if self.is_lost {
            let next = if starts_save(text) { Some(0) } else { next_save(text) };
            self.is_lost = next.is_none() && !is_last;
            self.in_list &= next.is_some() || !is_last;
            let keep = if is_last { 0 } else { 256 };
            return Step::Skip(next.unwrap_or(text.floor_char_boundary(text.len() - keep)));
        }
        let mut cursor = Cursor::new(text);
        skip_trivia(&mut cursor);
        if cursor.rest.is_empty() && !is_last && text.len() <= MAX_SAVE_BYTES {
            return Step::NeedMore;
        }
        match cursor.peek() {
            _ if cursor.rest.len() < text.len() => Step::Skip(text.len() - cursor.rest.len()),
            None if std::mem::take(&mut self.in_list) => {
                Step::Game(0, Err(damaged("the list of saves is cut short", 0)))
            }
            None => Step::End,
            Some(sign @ ('[' | ']')) => {
                self.in_list = sign == '[';
                Step::Skip(1)
            }
            Some(',') => Step::Skip(1),
            Some(_) => self.read_save(text, is_last),
        }
    }
}

impl SaveParser {
    fn read_save(&mut self, text: &str, is_last: bool) -> Step {
        let (extent, version) = measure(text);
        let (length, is_whole) = match extent {
            Extent::Unfinished => match next_save(text) {
                Some(next) => (next, false),
                None if !is_last && text.len() <= MAX_SAVE_BYTES => return Step::NeedMore,
                None => (text.len(), false),
            },
            Extent::Broken(length) => (next_save(&text[..length]).unwrap_or(length), false),
            // A stray bracket can carry a save on to the end of its list.
            Extent::Whole(length) => next_save(&text[..length]).map_or((length, true), |next| (next, false)),
        };
        let source = Source { text: &text[..length], following: text.len() - length };
        let outcome = match version {
            Some((version, at)) if version > VERSION && at < length => {
                Err(source.fault_at(at, ReadErrorKind::NewerVersion(version), ""))
            }
            _ if length > MAX_SAVE_BYTES => Err(source.fault_at(0, ReadErrorKind::SaveTooLarge, "")),
            _ if matches!(extent, Extent::Unfinished) && length == text.len() => {
                Err(damaged("the file ends in the middle of it", text.len() - text.trim_end().len()))
            }
            _ => load(source),
        };
        self.is_lost = !is_whole
            || matches!(&outcome, Err(fault) if matches!(fault.kind, ReadErrorKind::DamagedSave(_)));
        Step::Game(length, outcome.map(|record| Parsed { record, main_line: None, repairs: Vec::new() }))
    }
}

fn damaged(cause: &str, remaining: usize) -> Fault {
    Fault::new(ReadErrorKind::DamagedSave(cause.to_owned()), remaining, "")
}

#[derive(Clone, Copy)]
enum Extent {
    Whole(usize),
    /// Its brackets or quotes go wrong within this many bytes.
    Broken(usize),
    Unfinished,
}

/// Finds a save's end by its brackets, and its version and that field's place. A newer version
/// may have any fields, so the version must be known before the save is parsed.
fn measure(text: &str) -> (Extent, Option<(u64, usize)>) {
    let mut cursor = Cursor::new(text);
    let mut version = None;
    let mut depth = 0;
    loop {
        skip_trivia(&mut cursor);
        let at = text.len() - cursor.rest.len();
        let name = cursor.eat_while(is_name_char);
        if name == "version" && depth == 1 {
            if version.is_some() {
                return (Extent::Broken(text.len() - cursor.rest.len()), version);
            }
            cursor.eat_while(|c| is_blank(c) || c == ':');
            version = cursor.eat_while(|c| c.is_ascii_digit()).parse().ok().map(|number| (number, at));
        }
        let is_sound = match cursor.take(Some) {
            None => return (Extent::Unfinished, version),
            Some('"') => skip_string(&mut cursor),
            Some('(' | '[' | '{') => {
                depth += 1;
                depth <= MAX_NESTING
            }
            Some(')' | ']' | '}') if depth == 1 => {
                return (Extent::Whole(text.len() - cursor.rest.len()), version);
            }
            Some(')' | ']' | '}') if depth > 1 => {
                depth -= 1;
                true
            }
            Some(_) => depth > 0,
        };
        if !is_sound {
            return (Extent::Broken(text.len() - cursor.rest.len()), version);
        }
    }
}

/// Returns false at a line end: saves escape those, so a quote is missing.
fn skip_string(cursor: &mut Cursor) -> bool {
    loop {
        cursor.advance(
            cursor
                .rest
                .bytes()
                .position(|byte| matches!(byte, b'"' | b'\\' | b'\n'))
                .unwrap_or(cursor.rest.len()),
        );
        match cursor.take(Some) {
            Some('\\') => drop(cursor.take(Some)),
            ending => return ending != Some('\n'),
        }
    }
}

fn starts_save(text: &str) -> bool {
    let opened = text.trim_start_matches(|c| is_blank(c) || c == ',').strip_prefix('(');
    opened.is_some_and(|fields| fields.trim_start().starts_with("version"))
}

/// Where a later save begins: at a bracket that opens a line, before a version.
fn next_save(text: &str) -> Option<usize> {
    text.match_indices("version").find_map(|(at, _)| {
        let before = text[..at].trim_end().strip_suffix('(')?;
        before.trim_end_matches([' ', '\t']).ends_with('\n').then_some(before.len())
    })
}

/// Blanks, comments and `#![enable(...)]` lines.
fn skip_trivia(cursor: &mut Cursor) {
    loop {
        cursor.skip_blanks();
        if cursor.rest.starts_with("//") || cursor.rest.starts_with("#!") {
            cursor.eat_line();
        } else if cursor.rest.starts_with("/*") {
            cursor.advance(cursor.rest.find("*/").map_or(cursor.rest.len(), |end| end + 2));
        } else {
            return;
        }
    }
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}
