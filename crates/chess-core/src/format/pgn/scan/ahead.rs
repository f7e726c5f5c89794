//! Looks ahead and back from a place among the moves, to tell whether the game goes on.

use super::probe::starts_moves;
use crate::{
    format::pgn::{
        comment::{self, Extent},
        lex::{self, Ending, Word, next_word},
        span::Span,
        tag::starts_tag,
    },
    notation::{Cursor, Evidence, is_blank, is_dash, lex_move},
};

/// A cursor that can also look back, as far as its game's start.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub(super) text: &'a str,
    pub(super) cursor: Cursor<'a>,
}

impl<'a> Place<'a> {
    pub(super) fn before(self) -> &'a str {
        &self.text[..self.text.len() - self.cursor.rest.len()]
    }

    pub(super) fn starts_line(self) -> bool {
        self.before().trim_end_matches([' ', '\t']).ends_with('\n')
    }

    pub(super) fn follows_blank_line(self) -> bool {
        self.before().chars().rev().take_while(|&c| is_blank(c)).filter(|&c| c == '\n').nth(1).is_some()
    }

    /// The start of its line, if that is near and is not the game's first.
    pub(super) fn line_start(self, within: usize) -> Option<Cursor<'a>> {
        let before = self.before();
        let length = before.bytes().rev().take(within).position(|byte| byte == b'\n')?;
        Some(Cursor::new(&self.text[before.len() - length..]))
    }

    /// Whether a line of dashes begins here, which is no run of null moves.
    pub(super) fn is_rule(self) -> bool {
        let mut ahead = self.cursor;
        self.starts_line() && ahead.eat_while(is_dash).chars().count() >= 3 && {
            ahead.eat_while(|c| c == ' ');
            ahead.peek().is_none_or(|c| c == '\n')
        }
    }

    fn after_blanks(mut self) -> Place<'a> {
        self.cursor.skip_blanks();
        self
    }
}

/// The main line's move numbers so far.
#[derive(Default)]
pub(super) struct Numbering {
    pub(super) last: Option<u32>,
    /// A sheet in columns leaps over the numbers of its later rows. It is 0 if there was no leap.
    highest_skipped: u32,
}

impl Numbering {
    #[inline]
    pub(super) fn note(&mut self, number: u32) {
        if self.would_leap(number) {
            self.highest_skipped = self.highest_skipped.max(number - 1);
        }
        self.last = Some(number);
    }

    pub(super) fn has_begun(&self) -> bool {
        self.last.is_some()
    }

    #[inline]
    pub(super) fn would_leap(&self, number: u32) -> bool {
        self.last.is_some_and(|last| number > last.saturating_add(1))
    }

    #[inline]
    pub(super) fn is_due(&self, number: u32) -> bool {
        self.last.is_some_and(|last| number.wrapping_sub(last) <= 1)
    }

    /// Whether a move follows under a number, other than 1, that is due.
    pub(super) fn starts_next_move(&self, cursor: Cursor) -> bool {
        numbered_move(cursor).is_some_and(|number| number > 1 && self.is_due(number))
    }

    /// Whether the next numbered move follows a result, at once or after Black's reply.
    pub(super) fn moves_go_on(&self, mut place: Place) -> bool {
        place.cursor.eat_while(|c| c == ' ');
        place.cursor.attempt(|reply| matches!(word_at(reply), Some(Word::Move(_))).then_some(()));
        let next = place.after_blanks();
        // A remark such as `25... Qh4 was better` is not the game going on.
        !next.follows_blank_line() && self.starts_next_move(next.cursor) && starts_moves(next.cursor)
    }

    /// Whether a result closed the last column of a sheet, and the first has rows left.
    pub(super) fn has_another_row(&self, place: Place) -> bool {
        let next = place.after_blanks();
        let fills_gap = |number| (2..=self.highest_skipped).contains(&number);
        self.highest_skipped > 0
            && next.starts_line()
            && numbered_move(next.cursor).is_some_and(fills_gap)
            && starts_moves(next.cursor)
    }

    /// Whether a number that follows a `1.` and its moves carries on this game, and not a new one.
    pub(super) fn is_resumed_by(&self, number: u32, dots: usize) -> bool {
        let own_next = if dots > 1 { 1 } else { 2 };
        number > own_next && self.last.is_some_and(|last| number.wrapping_sub(last) <= 2)
    }

    /// Whether nothing of this game follows, but for a comment.
    pub(super) fn ends_at(&self, mut place: Place) -> bool {
        skip_comment(&mut place.cursor);
        let next = place.after_blanks();
        let goes_on = || {
            self.starts_next_move(next.cursor)
                || matches!(word_at(&mut { next.cursor }), Some(Word::Ending(_) | Word::Move(_)))
        };
        next.cursor.rest.is_empty()
            || starts_tag(next.cursor.rest)
            || (next.follows_blank_line() && !goes_on())
    }

    /// Whether a comment holds the game's next move before its last opening brace.
    pub(super) fn holds_next_move(&self, comment: &str) -> bool {
        let head = comment.rsplit_once('{').map_or(comment, |(head, _)| head);
        head.match_indices([' ', '\n']).any(|(at, _)| {
            let rest = &head[at + 1..];
            rest.starts_with(|c: char| c.is_ascii_digit()) && self.starts_next_move(Cursor::new(rest))
        })
    }
}

/// The comment that follows a result, as in `1-0 {White resigns}`, and the place after it. One on
/// the next line must stand apart from what comes after it, or it may open the next game.
pub(super) fn closing_comment(mut place: Place) -> Option<(Span, Cursor)> {
    let ahead = &mut place.cursor;
    let line_ends = ahead.eat_while(is_blank).matches('\n').count();
    if line_ends == 0 && ahead.eat(';') {
        return Some((Span::new(*ahead, ahead.eat_line().len()), *ahead));
    }
    let comment = (line_ends <= 1).then(|| skip_comment(ahead))??;
    let next = place.after_blanks();
    (line_ends == 0 || next.cursor.rest.is_empty() || next.follows_blank_line())
        .then_some((comment, place.cursor))
}

/// Whether the bracket here opens a variation or a remark, and is not part of a word such as
/// `(1-0)`, or of a damaged tag.
pub(super) fn opens_variation(mut cursor: Cursor) -> bool {
    const LONGEST_WORD: usize = "(1/2 - 1/2)".len();
    const LONGEST_TAG_NAME: usize = 40;
    let head = |length| cursor.rest.bytes().take(length);
    if cursor.rest.starts_with('[')
        && head(LONGEST_TAG_NAME).take_while(|byte| !b"]{\n".contains(byte)).any(|byte| byte == b'"')
    {
        return false;
    }
    !head(LONGEST_WORD).any(|byte| byte == b')' || byte == b']')
        || matches!(next_word(&mut cursor, &mut Evidence::default()), Word::Unknown)
}

pub(super) fn bracket_closes_on_line(cursor: Cursor) -> bool {
    const LONGEST_REMARK: usize = 200;
    cursor
        .rest
        .bytes()
        .take(LONGEST_REMARK)
        .find(|byte| b"()[]\n".contains(byte))
        .is_some_and(|byte| b")]".contains(&byte))
}

/// Whether these dots stand before a move.
pub(super) fn is_before_move(mut dots: Cursor) -> bool {
    dots.eat_while(|c| matches!(c, '.' | '…'));
    dots.eat(' ');
    lex_move(&mut dots, &mut Evidence::default()).is_some()
}

/// The number or result that comes after a move or two.
pub(super) fn next_number_or_result(mut cursor: Cursor) -> Option<Word> {
    const MAX_WORDS: usize = 16;
    for _ in 0..MAX_WORDS {
        skip_comment(&mut cursor);
        match word_at(&mut cursor)? {
            word @ (Word::Number(..) | Word::Ending(_)) => return Some(word),
            Word::Unknown => break,
            _ => {}
        }
    }
    None
}

/// A second result on the line of a game's own, if it is another.
pub(super) fn rival_result(mut cursor: Cursor, own: Ending) -> Option<Span> {
    cursor.eat_while(|c| c == ' ');
    let start = cursor;
    let is_score = cursor.rest.starts_with(['0', '1', '½']);
    let rival = is_score.then(|| lex::ending(&mut cursor))??;
    (rival != own).then(|| Span::between(start, cursor))
}

/// The number of the move that follows, if it has one with a dot.
fn numbered_move(mut cursor: Cursor) -> Option<u32> {
    let Word::Number(number, 1..) = word_at(&mut cursor)? else { return None };
    matches!(word_at(&mut cursor)?, Word::Move(_) | Word::KnightOrNovelty(_)).then_some(number)
}

pub(super) fn skip_comment(cursor: &mut Cursor) -> Option<Span> {
    cursor.attempt(|ahead| {
        ahead.skip_blanks();
        let Extent::Closed(end) = ahead.eat('{').then(|| comment::extent(ahead.rest))? else { return None };
        let comment = Span::new(*ahead, end);
        ahead.advance(end + 1);
        Some(comment)
    })
}

fn word_at(cursor: &mut Cursor) -> Option<Word> {
    cursor.skip_blanks();
    // A sign would be taken for the start of an unknown word, however long.
    cursor.peek().filter(|c| !matches!(c, '[' | '{' | '('))?;
    Some(next_word(cursor, &mut Evidence::default()))
}
