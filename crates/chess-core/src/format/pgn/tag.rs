//! One tag pair.

use crate::{
    notation::{Cursor, is_blank},
    record::Record,
};

/// The tags that are recognised in any case and even without quotes.
pub(super) const KNOWN_NAMES: [&str; 10] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "SetUp", "Variant"];

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»' | '″' | '\'' | '‘' | '’')
}

fn is_inline_blank(c: char) -> bool {
    c != '\n' && is_blank(c)
}

/// Takes the bracket and the name, and the blanks after them.
fn take_name<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.eat('[').then(|| cursor.eat_while(is_inline_blank))?;
    let name = cursor.eat_while(Record::is_tag_name_char);
    cursor.skip_blanks();
    let known = KNOWN_NAMES.into_iter().find(|known| known.eq_ignore_ascii_case(name));
    name.starts_with(char::is_alphanumeric).then_some(known.unwrap_or(name))
}

/// Whether a tag begins here, as opposed to a remark in brackets.
pub(super) fn starts_tag(text: &str) -> bool {
    let mut cursor = Cursor::new(text);
    take_name(&mut cursor).is_some_and(|name| {
        cursor.peek().is_some_and(is_quote) || (matches!(name, "Event" | "FEN") && !cursor.eat(']'))
    })
}

/// Takes a tag's name and value.
pub(super) fn take_tag<'a>(cursor: &mut Cursor<'a>) -> Option<(&'a str, String)> {
    let name = take_name(cursor)?;
    let Some(opening) = cursor.take(|c| is_quote(c).then_some(c)) else {
        let value = cursor.eat_while(|c| c != ']' && c != '\n');
        return cursor.eat(']').then(|| (name, value.trim().to_owned()));
    };
    let value = (cursor.attempt(plain_value))
        .or_else(|| cursor.attempt(|ahead| quoted_value(ahead, opening)))
        .or_else(|| damaged_value(cursor))?;
    Some((name, value))
}

/// A short cut for a value with nothing odd in it.
fn plain_value(cursor: &mut Cursor) -> Option<String> {
    let end = cursor.rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | b'\n' | b']'))?;
    let (value, rest) = cursor.rest.split_at(end);
    cursor.rest = rest.strip_prefix("\"]")?;
    Some(value.to_owned())
}

fn take_closing_bracket(cursor: &mut Cursor) -> bool {
    let close = |ahead: &mut Cursor| {
        ahead.eat_while(is_inline_blank);
        ahead.eat(']').then_some(())
    };
    cursor.attempt(close).is_some()
}

/// A value ends at the first quote that a bracket follows, so bare quotes inside it survive.
fn quoted_value(cursor: &mut Cursor, opening: char) -> Option<String> {
    let mut value = String::new();
    // A curly quote closes a straight one only if no straight one does.
    let mut curly_ending = None;
    while let Some(c) = cursor.take(Some) {
        match c {
            '\\' => value.push(cursor.take(|c| matches!(c, '"' | '\\').then_some(c)).unwrap_or('\\')),
            '"' if take_closing_bracket(cursor) => return Some(value),
            '"' | '\n' if curly_ending.is_some() => break,
            // A mail program may have wrapped the line.
            '\n' if cursor.peek().is_some_and(|c| c != '[' && c != '\n') => value.push(' '),
            '\n' => break,
            _ => {
                let mut ahead = *cursor;
                if is_quote(c) && curly_ending.is_none() && take_closing_bracket(&mut ahead) {
                    curly_ending = Some((value.len(), ahead));
                    if opening != '"' {
                        break;
                    }
                }
                value.push(c);
            }
        }
    }
    let (length, after) = curly_ending?;
    *cursor = after;
    value.truncate(length);
    Some(value)
}

/// A value whose line lacks the closing quote or bracket, or ends in a bare backslash.
fn damaged_value(cursor: &mut Cursor) -> Option<String> {
    let line = cursor.eat_line().trim_end();
    let value = line.strip_suffix(']').map_or(line, str::trim_end);
    let value = value.strip_suffix(is_quote).unwrap_or(value);
    (value.len() < line.len() && !value.contains('[')).then(|| value.to_owned())
}
