//! Finds one game's tags, tokens and end, with no knowledge of the rules.

use super::{
    comment::{self, Extent},
    lex::{Word, next_word},
    preamble, tag,
};
use crate::{
    format::{ReadErrorKind, error::Fault},
    game::GameResult,
    limits::{MAX_MOVES, MAX_TAGS, MAX_VARIATION_DEPTH},
    notation::{Cursor, Evidence, WrittenMove, is_blank},
    record::RecordError,
};

/// Room for every move to carry a comment, marks and a variation's brackets.
const MAX_TOKENS: usize = MAX_MOVES * 8;

/// A stretch of the text, measured from the text's end as a [`Cursor`] knows it.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    remaining: u32,
    length: u32,
}

impl Span {
    #[inline]
    fn new(start: Cursor, length: usize) -> Span {
        Span { remaining: start.rest.len() as u32, length: length as u32 }
    }

    #[inline]
    fn between(start: Cursor, end: Cursor) -> Span {
        Span::new(start, start.rest.len() - end.rest.len())
    }

    #[inline]
    pub(super) fn of(self, text: &str) -> &str {
        &text[text.len() - self.remaining as usize..][..self.length as usize]
    }

    pub(super) fn fault(self, kind: ReadErrorKind, text: &str) -> Fault {
        Fault::new(kind, self.remaining as usize, self.of(text))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Token {
    Move(WrittenMove),
    Mark(u8),
    Comment,
    Open,
    Close,
    /// The first move number after a comment that may have been left open, which is its span.
    Checkpoint(u32),
}

pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
    pub(super) span: Span,
}

#[derive(Default)]
pub(super) struct GameText {
    pub(super) tags: Vec<Tag>,
    pub(super) piece_list: Option<Span>,
    pub(super) tokens: Vec<(Token, Span)>,
    pub(super) move_count: usize,
    /// The number before the first move, and whether dots after it give that move to Black.
    pub(super) first_number: Option<(u32, bool, Span)>,
    pub(super) result: Option<(GameResult, Span)>,
    pub(super) evidence: Evidence,
    /// The first fault. Scanning goes on past it to find the game's end, but keeps no token.
    pub(super) fault: Option<Fault>,
    /// Whether the text ended inside a comment.
    pub(super) needs_more: bool,
}

/// What the scan of movetext remembers from word to word.
#[derive(Default)]
struct Progress {
    /// Where each open variation begins.
    open: Vec<Span>,
    last_number: Option<u32>,
    doubtful_comment: Option<Span>,
}

impl GameText {
    /// Scans the game at the cursor, and leaves the cursor after it.
    pub(super) fn scan(&mut self, cursor: &mut Cursor) {
        let (mut tags, mut tokens) = (std::mem::take(&mut self.tags), std::mem::take(&mut self.tokens));
        tags.clear();
        tokens.clear();
        *self = GameText { tags, tokens, ..GameText::default() };

        let text = cursor.rest;
        if self.scan_tags(cursor, text) {
            if preamble::starts_piece_list(*cursor) {
                let start = *cursor;
                self.piece_list = Some(Span::new(start, preamble::take_piece_list(cursor).len()));
            }
            self.scan_moves(cursor, text);
        }
        if cursor.rest.len() == text.len() {
            self.fail(ReadErrorKind::UnknownToken, Span::new(*cursor, cursor.eat_line().len()), text);
        }
    }

    /// Returns false if the next game's tags follow, with no moves between.
    fn scan_tags(&mut self, cursor: &mut Cursor, text: &str) -> bool {
        loop {
            let after_blank_line =
                cursor.eat_while(is_blank).bytes().filter(|&byte| byte == b'\n').count() > 1;
            let start = *cursor;
            match cursor.peek() {
                Some('[') if !cursor.rest.starts_with("[%") => {}
                Some('%' | ';' | '{') if skip_remark_among_tags(cursor) => continue,
                _ => return true,
            }
            let Some((name, value)) = cursor.attempt(tag::take_tag) else {
                self.fail(ReadErrorKind::BadTag, Span::new(start, cursor.eat_line().len()), text);
                continue;
            };
            let span = Span::between(start, *cursor);
            if let Some(earlier) = self.tags.iter().position(|tag| tag.name == name) {
                let is_copy = self.tags[earlier].value == value;
                let opens_games = earlier == 0 || matches!(name, "Event" | "FEN");
                let is_doubled_line = is_copy && earlier + 1 == self.tags.len() && !after_blank_line;
                if (opens_games && !is_doubled_line)
                    || (after_blank_line && tag::KNOWN_NAMES.contains(&name) && !is_copy)
                {
                    *cursor = start;
                    return false;
                }
                if is_copy {
                    continue;
                }
            }
            if self.tags.len() < MAX_TAGS + tag::KNOWN_NAMES.len() {
                self.tags.push(Tag { name: name.to_owned(), value, span });
            } else {
                self.fail(ReadErrorKind::Record(RecordError::TooManyTags), span, text);
                cursor.eat_line();
            }
        }
    }

    fn scan_moves(&mut self, cursor: &mut Cursor, text: &str) {
        let mut progress = Progress::default();
        loop {
            let before_gap = *cursor;
            skip_gap(cursor);
            let start = *cursor;
            let Some(&first) = cursor.rest.as_bytes().first() else { break };
            let goes_on = match first {
                b'{' => self.scan_comment(cursor, &mut progress, text),
                b'[' if tag::starts_tag(cursor.rest) => false,
                b'[' | b';' | b'%' | b'(' | b')' if self.scan_sign(cursor, &mut progress, text) => true,
                _ => match next_word(cursor, &mut self.evidence) {
                    Word::Move(written) => {
                        self.move_count += 1;
                        self.push(Token::Move(written), Span::between(start, *cursor), text);
                        true
                    }
                    word => self.scan_word(word, before_gap, start, cursor, &mut progress, text),
                },
            };
            if !goes_on {
                break;
            }
        }
        if let Some(&open) = progress.open.last() {
            self.fail(ReadErrorKind::UnclosedVariation, open, text);
        }
    }

    /// Deals with a word other than a move. Returns false at the game's end.
    #[inline(always)]
    fn scan_word<'a>(
        &mut self,
        word: Word,
        before_gap: Cursor<'a>,
        start: Cursor<'a>,
        cursor: &mut Cursor<'a>,
        progress: &mut Progress,
        text: &str,
    ) -> bool {
        let span = Span::between(start, *cursor);
        let line_ends = || start.since(before_gap).matches('\n').count();
        let in_main_line = progress.open.is_empty();
        match word {
            Word::Number(number, dots) => {
                let restarts =
                    number == 1 && self.move_count > 0 && in_main_line && !gives_move_to_black(dots, *cursor);
                if restarts && (line_ends() > 1 || (line_ends() > 0 && self.move_count > 1)) {
                    *cursor = start;
                    return false;
                }
                let is_out_of_step = progress.last_number.is_some_and(|last| number > last.saturating_add(1));
                if dots == 0 && in_main_line && !cursor.eat(')') && is_out_of_step {
                    self.fail(ReadErrorKind::UnknownToken, span, text);
                }
                if self.move_count == 0 && self.first_number.is_none() {
                    self.first_number = Some((number, gives_move_to_black(dots, *cursor), span));
                }
                if let Some(comment) = progress.doubtful_comment.take() {
                    self.push(Token::Checkpoint(number), comment, text);
                }
                if in_main_line {
                    progress.last_number = Some(number);
                }
            }
            Word::Mark(mark) => self.push(Token::Mark(mark), span, text),
            // Some programs end each variation with a result.
            Word::Result(_) if !in_main_line && cursor.rest.trim_start().starts_with([')', '{']) => {}
            Word::Result(result) => {
                self.result = result.map(|result| (result, span));
                self.scan_closing_comment(cursor, text);
                return false;
            }
            Word::Unknown
                if self.move_count > 0
                    && in_main_line
                    && line_ends() > 1
                    && preamble::is_closing_remark(start) =>
            {
                *cursor = start;
                return false;
            }
            Word::Unknown => self.fail(ReadErrorKind::UnknownToken, span, text),
            Word::Move(_) | Word::Filler => {}
        }
        true
    }

    /// Returns false if the comment never closes, which ends the game.
    #[inline(always)]
    fn scan_comment(&mut self, cursor: &mut Cursor, progress: &mut Progress, text: &str) -> bool {
        let opening = *cursor;
        let first_line =
            |length: usize| Span::new(opening, Cursor::new(&opening.rest[..=length]).eat_line().len());
        cursor.advance(1);
        let extent = comment::extent(cursor.rest);
        match extent {
            Extent::Closed(end) | Extent::Doubtful(end) => {
                if matches!(extent, Extent::Doubtful(_)) {
                    progress.doubtful_comment = Some(Span::new(opening, 1));
                }
                self.push(Token::Comment, Span::new(*cursor, end), text);
                cursor.advance(end + 1);
                true
            }
            Extent::Unclosed(next_game) | Extent::Unfinished(next_game) => {
                self.needs_more = matches!(extent, Extent::Unfinished(_));
                let span = if next_game == 0 {
                    Span::new(opening, 1)
                } else {
                    first_line(opening.rest.floor_char_boundary(next_game + 1) - 1)
                };
                self.fail(ReadErrorKind::UnclosedComment, span, text);
                cursor.advance(next_game);
                false
            }
        }
    }

    /// Keeps a comment that follows the result on its line, as in `1-0 {White resigns}`.
    fn scan_closing_comment(&mut self, cursor: &mut Cursor, text: &str) {
        let mut ahead = *cursor;
        ahead.eat_while(|c| c == ' ');
        if ahead.eat('{')
            && let Extent::Closed(end) = comment::extent(ahead.rest)
        {
            self.push(Token::Comment, Span::new(ahead, end), text);
            ahead.advance(end + 1);
            *cursor = ahead;
        }
    }

    /// Brackets, rest-of-line comments and escape lines. Returns false if it is none after all.
    fn scan_sign(&mut self, cursor: &mut Cursor, progress: &mut Progress, text: &str) -> bool {
        let start = *cursor;
        let passed = &text[..text.len() - cursor.rest.len()];
        if cursor.eat(';') {
            self.push(Token::Comment, Span::new(*cursor, cursor.eat_line().len()), text);
        } else if cursor.rest.starts_with('%') && passed.trim_end_matches([' ', '\t']).ends_with('\n') {
            cursor.eat_line();
        } else if cursor.rest.starts_with("[%") {
            cursor.eat_while(|c| c != ']' && c != '\n');
            cursor.eat(']');
            self.push(Token::Comment, Span::between(start, *cursor), text);
        } else if !cursor.rest.starts_with("(null)") && cursor.eat('(') {
            if progress.open.len() > MAX_VARIATION_DEPTH {
                self.fail(ReadErrorKind::Record(RecordError::TooDeep), Span::new(start, 1), text);
            } else {
                progress.open.push(Span::new(start, 1));
                self.push(Token::Open, Span::new(start, 1), text);
            }
        } else if cursor.eat(')') {
            match progress.open.pop() {
                Some(_) => self.push(Token::Close, Span::new(start, 1), text),
                None => self.fail(ReadErrorKind::StrayBracket, Span::new(start, 1), text),
            }
        } else {
            return false;
        }
        true
    }

    #[inline(always)]
    fn push(&mut self, token: Token, span: Span, text: &str) {
        if self.tokens.len() >= MAX_TOKENS || self.move_count > MAX_MOVES {
            self.fail(ReadErrorKind::Record(RecordError::TooManyMoves), span, text);
        }
        if self.fault.is_none() {
            self.tokens.push((token, span));
        }
    }

    #[cold]
    fn fail(&mut self, kind: ReadErrorKind, span: Span, text: &str) {
        self.fault.get_or_insert_with(|| span.fault(kind, text));
    }
}

#[inline(always)]
fn skip_gap(cursor: &mut Cursor) {
    match cursor.rest.as_bytes() {
        [b' ', b'!'..=b'~', ..] => cursor.advance(1),
        _ => drop(cursor.skip_blanks()),
    }
}

fn gives_move_to_black(dots: usize, after_number: Cursor) -> bool {
    dots > 1 || after_number.rest.trim_start().starts_with(['.', '…'])
}

/// Skips an escape line, or a comment that more tags follow. One that moves follow is the game's.
fn skip_remark_among_tags(cursor: &mut Cursor) -> bool {
    let skip = |ahead: &mut Cursor| {
        let is_escape = ahead.rest.starts_with('%');
        match ahead.eat('{').then(|| comment::extent(ahead.rest)) {
            None => drop(ahead.eat_line()),
            Some(Extent::Closed(end)) => ahead.advance(end + 1),
            Some(_) => return None,
        }
        (is_escape || tag::starts_tag(ahead.rest.trim_start())).then_some(())
    };
    cursor.attempt(skip).is_some()
}
