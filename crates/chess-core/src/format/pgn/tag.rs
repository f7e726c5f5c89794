//! One tag pair.

use std::borrow::Cow;

use super::bytes;
use crate::{
    notation::{Cursor, is_blank},
    record::{Record, known_tag},
};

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

    name.starts_with(char::is_alphanumeric).then_some(known_tag(name).unwrap_or(name))
}

/// Whether a tag begins here, as opposed to a remark in brackets.
pub(super) fn starts_tag(text: &str) -> bool {
    let mut cursor = Cursor::new(text);
    take_name(&mut cursor).is_some_and(|name| {
        cursor.peek().is_some_and(is_quote) || (matches!(name, "Event" | "FEN") && !cursor.eat(']'))
    })
}

/// Takes a tag's name and value.
#[inline]
pub(super) fn take_tag<'a>(cursor: &mut Cursor<'a>) -> Option<(&'a str, Cow<'a, str>)> {
    match plain_tag(cursor) {
        Some((name, value)) => Some((known_tag(name).unwrap_or(name), value.into())),
        None => cursor.attempt(unusual_tag),
    }
}

/// A short cut for a tag as programs write it.
#[inline(always)]
fn plain_tag<'a>(cursor: &mut Cursor<'a>) -> Option<(&'a str, &'a str)> {
    let inside = cursor.rest.strip_prefix('[')?;
    let not_letters =
        |it: bytes::Octet| it.below(b'A') | (it.at_least(b'[') & it.below(b'a')) | it.at_least(b'{');
    let (name, rest) = inside.split_at(bytes::find(inside.as_bytes(), not_letters).filter(|&end| end > 0)?);
    let rest = rest.strip_prefix(" \"")?;
    let end = bytes::find(rest.as_bytes(), |it| {
        it.equal_to(b'"') | it.below(b' ') | (it.at_least(b'\\') & it.below(b'^'))
    })?;
    let (value, rest) = rest.split_at(end);
    cursor.rest = rest.strip_prefix("\"]")?;
    Some((name, value))
}

fn unusual_tag<'a>(cursor: &mut Cursor<'a>) -> Option<(&'a str, Cow<'a, str>)> {
    let name = take_name(cursor)?;
    let Some(opening) = cursor.take(|c| is_quote(c).then_some(c)) else {
        let value = cursor.eat_while(|c| c != ']' && c != '\n');
        return (cursor.eat(']') && !value.contains('"')).then(|| (name, value.trim().into()));
    };
    let value = cursor.attempt(|ahead| quoted_value(ahead, opening)).map(Cow::Owned);
    Some((name, value.or_else(|| damaged_value(cursor).map(Cow::Borrowed))?))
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
    const MAX_WRAPS: usize = 8;
    let mut wraps = 0;
    let mut value = String::new();
    // A curly quote closes a straight one only if no straight one does.
    let mut curly_ending = None;
    while let Some(c) = cursor.take(Some) {
        match c {
            '\\' => value.push(cursor.take(|c| matches!(c, '"' | '\\').then_some(c)).unwrap_or('\\')),
            '"' if take_closing_bracket(cursor) => return Some(value),
            '"' | '\n' if curly_ending.is_some() => break,
            // A mail program may have wrapped the line.
            '\n' if wraps < MAX_WRAPS && continues_value(*cursor) => {
                wraps += 1;
                value.push(' ');
            }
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
    Some(value[..length].into())
}

fn continues_value(mut line: Cursor) -> bool {
    line.eat_while(is_inline_blank);
    line.peek().is_some_and(|c| c != '[' && c != '\n')
}

/// A value whose line lacks the closing quote or bracket, or ends in a bare backslash.
fn damaged_value<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let line = cursor.eat_line().trim_end();
    let value = line.strip_suffix(']').map_or(line, str::trim_end);
    let value = value.strip_suffix(is_quote).unwrap_or(value);
    (value.len() < line.len() && !value.contains('[')).then_some(value)
}
