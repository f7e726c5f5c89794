//! Comments: where one ends, and how any text fits between braces.

use std::borrow::Cow;

use super::{bytes::Octet, tag::starts_tag};
use crate::{notation::is_blank, record::Text};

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
/// A comment may quote a game. But if a game's start and then another opening brace come before
/// any closing one, the brace that follows belongs to that later game.
#[inline]
pub(super) fn extent(body: &str) -> Extent {
    match body.bytes().position(|byte| byte == b'}' || byte == b'{') {
        Some(end) if body.as_bytes()[end] == b'}' => Extent::Closed(end),
        _ => troubled_extent(body),
    }
}

/// The end of a comment whose inner braces pair up before the next game.
fn balanced_end(body: &str) -> Option<usize> {
    /// Deeper than people nest, and it bounds the search through comments that never balance.
    const MAX_DEPTH: usize = 4;
    let mut depth = 0;
    for (at, sign) in body.match_indices(['{', '}', '[', '\n']) {
        match sign {
            "}" if depth == 0 => return Some(at),
            "}" => depth -= 1,
            "{" if depth < MAX_DEPTH => depth += 1,
            "[" if !starts_tag(&body[at..]) => {}
            "\n" if !body[at..].starts_with("\n\n1.") => {}
            _ => break,
        }
    }
    None
}

#[cold]
fn troubled_extent(body: &str) -> Extent {
    if let Some(end) = balanced_end(body) {
        return Extent::Closed(end);
    }
    let mut next_game = None;
    for (at, sign) in body.match_indices(['{', '}', '[', '\n']) {
        match (sign, next_game) {
            ("}", _) => return Extent::Doubtful(at),
            ("{", Some(next_game)) => return Extent::Unclosed(next_game),
            ("[", None) if starts_tag(&body[at..]) => next_game = Some(at),
            ("\n", None) if body[at..].starts_with("\n\n1.") => next_game = Some(at),
            _ => {}
        }
    }
    Extent::Unfinished(next_game.unwrap_or(body.len()))
}

/// Adds a comment's text to `comment`. Line ends and runs of spaces are layout, and become one
/// space.
#[inline]
pub(super) fn append(comment: &mut Text, body: &str) {
    let body = body.trim_ascii();
    if comment.is_empty() && is_plain(body) {
        comment.push_str(body);
        return;
    }
    for word in words(body) {
        if !comment.is_empty() {
            comment.push_str(" ");
        }
        if word.contains([WIDE_OPENING, WIDE_CLOSING]) {
            comment.push_str(&word.replace(WIDE_OPENING, "{").replace(WIDE_CLOSING, "}"));
        } else {
            comment.push_str(word);
        }
    }
}

/// A comment's text on one line, such that no reader can take any of it for the game.
pub(super) fn protect(comment: &str) -> Cow<'_, str> {
    if is_plain(comment) && !comment.contains(['{', '}']) {
        return Cow::Borrowed(comment.trim_ascii());
    }
    let text = words(comment).collect::<Vec<_>>().join(" ");
    // After a tag or a move number, an opening brace would suggest a comment left open.
    let may_quote_game = text.match_indices('[').any(|(at, _)| starts_tag(&text[at..]))
        || text
            .split(|c: char| c.is_ascii_digit())
            .skip(1)
            .any(|after_digit| after_digit.starts_with(['.', '…', ':']));
    let widen = |c| match c {
        '{' if may_quote_game => WIDE_OPENING,
        '}' => WIDE_CLOSING,
        _ => c,
    };
    text.chars().map(widen).collect()
}

/// Whether the text is printable ASCII with single spaces.
#[inline]
fn is_plain(text: &str) -> bool {
    let is_odd = |octet: [u8; 8]| {
        let octet = Octet::new(octet);
        let spaces = octet.equal_to(b' ');
        octet.below(b' ') | octet.at_least(0x7f) | (spaces & spaces >> 8) != 0
    };
    let Some(&last) = text.as_bytes().last_chunk() else {
        return text.bytes().all(|byte| matches!(byte, b' '..=b'~')) && !text.contains("  ");
    };
    // The windows overlap, so that no pair of spaces falls between two.
    let mut rest = text.as_bytes();
    while let Some(&octet) = rest.first_chunk() {
        if is_odd(octet) {
            return false;
        }
        rest = &rest[7..];
    }
    !is_odd(last)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    // Joiners are invisible, but hold emoji and some scripts together.
    let is_gap = |c: char| c.is_control() || (is_blank(c) && !matches!(c, '\u{200c}'..='\u{200f}'));
    text.split(is_gap).filter(|word| !word.is_empty())
}
