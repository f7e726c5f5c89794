//! Comments: where one ends, and how any text fits between braces.

use super::tag::starts_tag;
use crate::notation::is_blank;

/// PGN cannot escape a brace, so these look-alikes stand in for them inside a comment.
const WIDE_OPENING: char = '｛';
const WIDE_CLOSING: char = '｝';

pub(super) enum Extent {
    /// The closing brace is at this offset.
    Closed(usize),
    /// The same, after another opening brace: this one may have been left open.
    Doubtful(usize),
    /// It ran into the next game, which begins at this offset.
    Unclosed(usize),
    /// The text ends first. Any next game begins at this offset.
    Unfinished(usize),
}

/// Finds the end of the comment whose text begins `body`.
///
/// A comment may quote a tag. But if a tag and then another opening brace come before any
/// closing one, the brace that follows belongs to a later game.
#[inline]
pub(super) fn extent(body: &str) -> Extent {
    match body.bytes().position(|byte| byte == b'}' || byte == b'{') {
        Some(end) if body.as_bytes()[end] == b'}' => Extent::Closed(end),
        _ => troubled_extent(body),
    }
}

#[cold]
fn troubled_extent(body: &str) -> Extent {
    let mut next_game = None;
    for (at, sign) in body.match_indices(['{', '}', '[']) {
        match (sign, next_game) {
            ("}", _) => return Extent::Doubtful(at),
            ("{", Some(next_game)) => return Extent::Unclosed(next_game),
            ("[", None) if starts_tag(&body[at..]) => next_game = Some(at),
            _ => {}
        }
    }
    Extent::Unfinished(next_game.or_else(|| body.find("\n\n1.")).unwrap_or(body.len()))
}

/// Adds a comment's text to `comment`. Line ends and runs of spaces are layout, and become one
/// space.
#[inline]
pub(super) fn append(comment: &mut String, body: &str) {
    let body = body.trim_ascii();
    let bytes = body.as_bytes();
    let is_plain = bytes.iter().fold(true, |plain, byte| plain & (b' '..=b'~').contains(byte))
        && !bytes
            .iter()
            .zip(bytes.iter().skip(1))
            .fold(false, |doubled, (&a, &b)| doubled | ((a == b' ') & (b == b' ')));
    if is_plain && comment.is_empty() {
        *comment = body.to_owned();
        return;
    }
    for word in words(body) {
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.extend(word.chars().map(|c| match c {
            WIDE_OPENING => '{',
            WIDE_CLOSING => '}',
            _ => c,
        }));
    }
}

/// A comment's text on one line, such that no reader can take any of it for the game.
pub(super) fn protect(comment: &str) -> String {
    let may_quote_tag = comment.match_indices('[').any(|(at, _)| starts_tag(&comment[at..]));
    let mut text = String::with_capacity(comment.len());
    for word in words(comment) {
        if !text.is_empty() {
            text.push(' ');
        }
        text.extend(word.chars().map(|c| match c {
            '{' if may_quote_tag => WIDE_OPENING,
            '}' => WIDE_CLOSING,
            _ => c,
        }));
    }
    text
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    // Joiners are invisible, but hold emoji and some scripts together.
    let is_gap = |c: char| c.is_control() || (is_blank(c) && !matches!(c, '\u{200c}'..='\u{200f}'));
    text.split(is_gap).filter(|word| !word.is_empty())
}
