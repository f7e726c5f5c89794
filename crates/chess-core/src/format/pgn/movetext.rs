//! Scans a game's moves, comments and variations into tokens, and finds where the game ends.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    comment::{self, Extent},
    lex::{Word, next_word},
    preamble,
    scan::{GameText, Token},
    span::Span,
    tag,
};
use crate::{
    format::ReadErrorKind,
    game::GameResult,
    limits::MAX_VARIATION_DEPTH,
    notation::{Cursor, Evidence, is_blank},
    record::RecordError,
};

/// Scans from `cursor`, a place in the game's `text`, and returns the place after the game.
pub(super) fn scan<'a>(game: &mut GameText, cursor: Cursor<'a>, text: &'a str) -> Cursor<'a> {
    let mut scanner = Scanner {
        game,
        text,
        cursor,
        open: Vec::new(),
        main_moves: 0,
        last_number: None,
        doubtful_comment: None,
    };
    while scanner.step().is_continue() {}
    scanner.finish()
}

struct Scanner<'g, 'a> {
    game: &'g mut GameText,
    text: &'a str,
    cursor: Cursor<'a>,
    /// Where each open variation begins.
    open: Vec<Span>,
    main_moves: usize,
    /// The latest move number of the main line.
    last_number: Option<u32>,
    /// A comment that may have been left open, and whether it holds the game's next move.
    doubtful_comment: Option<(Span, bool)>,
}

impl<'a> Scanner<'_, 'a> {
    /// Takes one token, or breaks at the game's end.
    #[inline(always)]
    fn step(&mut self) -> ControlFlow<()> {
        match self.cursor.rest.as_bytes() {
            [b' ' | b'\n', b'!'..=b'~', ..] => self.cursor.advance(1),
            _ => drop(self.cursor.skip_blanks()),
        }
        let start = self.cursor;
        match start.rest.as_bytes().first() {
            None => return Break(()),
            Some(b'{') => return self.comment(),
            Some(b'[') if tag::starts_tag(start.rest) => return Break(()),
            Some(b'[' | b';' | b'%' | b'(' | b')') if self.sign() => return Continue(()),
            Some(_) => {}
        }
        let word = next_word(&mut self.cursor, &mut self.game.evidence);
        let span = Span::between(start, self.cursor);
        match word {
            Word::Move(written) => {
                self.game.move_count += 1;
                self.main_moves += usize::from(self.open.is_empty());
                self.push(Token::Move(written), span);
            }
            Word::Number(number, dots) => return self.number(number, dots, start),
            Word::Mark(mark) => self.push(Token::Mark(mark), span),
            Word::Result(result) => return self.result(result, span),
            Word::Unknown if self.is_closing_remark(start) => {
                self.cursor = start;
                return Break(());
            }
            Word::Unknown => {
                // It stands where a move should, and must not hide where the next game begins.
                self.main_moves += usize::from(self.last_number.is_some() || self.game.tags.is_empty());
                self.fail(ReadErrorKind::UnknownToken, span);
            }
            Word::Filler => {}
        }
        Continue(())
    }

    fn finish(mut self) -> Cursor<'a> {
        if let Some((comment, true)) = self.doubtful_comment {
            self.fail(ReadErrorKind::UnclosedComment, comment);
        }
        if let Some(&open) = self.open.last() {
            self.fail(ReadErrorKind::UnclosedVariation, open);
        }
        self.cursor
    }

    #[inline(always)]
    fn number(&mut self, number: u32, dots: usize, start: Cursor<'a>) -> ControlFlow<()> {
        let span = Span::between(start, self.cursor);
        let is_for_black = |after: Cursor| dots > 1 || after.rest.trim_start().starts_with(['.', '…']);
        if number == 1 && !is_for_black(self.cursor) && self.could_start_next_game(start) {
            self.cursor = start;
            return Break(());
        }
        if self.game.move_count == 0 && self.game.first_number.is_none() {
            self.game.first_number = Some((number, is_for_black(self.cursor), span));
        }
        if let Some((comment, _)) = self.doubtful_comment.take() {
            self.push(Token::Checkpoint(number), comment);
        }
        if self.open.is_empty() {
            let is_out_of_step = self.last_number.is_some_and(|last| number > last.saturating_add(1));
            if dots == 0 && !self.cursor.eat(')') && is_out_of_step {
                self.fail(ReadErrorKind::UnknownToken, span);
            }
            self.last_number = Some(number);
        }
        Continue(())
    }

    /// Whether a move number 1 here belongs to a game that follows with no tags.
    fn could_start_next_game(&self, number: Cursor) -> bool {
        let after_blank_line = self.follows_blank_line(number);
        if self.open.is_empty() {
            // Some people number Black's first move as they do White's.
            let starts_line = self.before(number).trim_end_matches([' ', '\t']).ends_with('\n');
            let is_apart = starts_line || self.game.tags.is_empty();
            return (self.main_moves > 1 && is_apart) || (self.main_moves > 0 && after_blank_line);
        }
        after_blank_line && !self.before(number).trim_end().ends_with(['(', '}'])
    }

    fn is_closing_remark(&self, word: Cursor) -> bool {
        self.game.fault.is_none()
            && self.main_moves > 0
            && self.open.is_empty()
            && self.follows_blank_line(word)
            && preamble::is_closing_remark(word)
    }

    fn result(&mut self, result: Option<GameResult>, span: Span) -> ControlFlow<()> {
        // Some programs end each variation with a result.
        if !self.open.is_empty() && self.cursor.rest.trim_start().starts_with([')', '{']) {
            return Continue(());
        }
        if self.moves_go_on() {
            self.fail(ReadErrorKind::MovesAfterResult, span);
            return Continue(());
        }
        self.game.result = result.map(|result| (result, span));
        self.closing_comment();
        Break(())
    }

    /// Whether this game's next numbered move follows, at once or after Black's reply.
    fn moves_go_on(&self) -> bool {
        let mut ahead = self.cursor;
        ahead.eat_while(|c| c == ' ');
        ahead.attempt(|reply| matches!(word_at(reply), Some(Word::Move(_))).then_some(()));
        ahead.skip_blanks();
        // A remark such as `25... Qh4 was better` is not the game going on.
        !self.follows_blank_line(ahead) && self.starts_next_move(ahead) && preamble::starts_moves(ahead)
    }

    /// Whether a move follows under a number, other than 1, that is due in the main line.
    fn starts_next_move(&self, mut ahead: Cursor) -> bool {
        let is_due = |number| {
            self.last_number.is_some_and(|last| matches!(u32::checked_sub(number, last), Some(0 | 1)))
        };
        matches!(word_at(&mut ahead), Some(Word::Number(number @ 2.., 1..)) if is_due(number))
            && matches!(word_at(&mut ahead), Some(Word::Move(_)))
    }

    /// Breaks if the comment never closes, which ends the game.
    #[inline(always)]
    fn comment(&mut self) -> ControlFlow<()> {
        let opening = self.cursor;
        self.cursor.advance(1);
        let extent = comment::extent(self.cursor.rest);
        match extent {
            Extent::Closed(end) => self.take_comment(end),
            Extent::Doubtful(end) => {
                self.doubt_comment(opening, end);
                self.take_comment(end);
            }
            Extent::Unclosed(next_game) | Extent::Unfinished(next_game) => {
                self.game.needs_more = matches!(extent, Extent::Unfinished(_));
                self.cursor.advance(next_game);
                let first_line = Cursor::new(self.cursor.since(opening)).eat_line();
                self.fail(ReadErrorKind::UnclosedComment, Span::new(opening, first_line.len()));
                return Break(());
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn take_comment(&mut self, length: usize) {
        self.push(Token::Comment, Span::new(self.cursor, length));
        self.cursor.advance(length + 1);
    }

    /// Notes a comment with a second opening brace. The next move number shows whether it has
    /// swallowed moves; if none follows, its own text must.
    #[cold]
    fn doubt_comment(&mut self, opening: Cursor, length: usize) {
        let body = &self.cursor.rest[..length];
        let head = body.rsplit_once('{').map_or(body, |(head, _)| head);
        let holds_next_move = head.match_indices([' ', '\n']).any(|(at, _)| {
            let rest = &head[at + 1..];
            rest.starts_with(|c: char| c.is_ascii_digit()) && self.starts_next_move(Cursor::new(rest))
        });
        if !matches!(self.doubtful_comment, Some((_, true))) {
            self.doubtful_comment = Some((Span::new(opening, 1), holds_next_move));
        }
    }

    /// Keeps a comment that follows the result, as in `1-0 {White resigns}`. One on the next
    /// line must stand apart from what comes after it, or it may open the next game.
    fn closing_comment(&mut self) {
        let mut ahead = self.cursor;
        let line_ends = ahead.eat_while(is_blank).matches('\n').count();
        if line_ends == 0 && ahead.eat(';') {
            self.push(Token::Comment, Span::new(ahead, ahead.eat_line().len()));
            self.cursor = ahead;
        } else if line_ends <= 1
            && ahead.eat('{')
            && let Extent::Closed(end) = comment::extent(ahead.rest)
        {
            let mut next = Cursor::new(&ahead.rest[end + 1..]);
            next.skip_blanks();
            if line_ends == 0 || next.rest.is_empty() || self.follows_blank_line(next) {
                self.cursor = ahead;
                self.take_comment(end);
            }
        }
    }

    /// Brackets, rest-of-line comments and escape lines. Returns false if it is none after all.
    fn sign(&mut self) -> bool {
        let start = self.cursor;
        let sign = Span::new(start, 1);
        if self.cursor.eat(';') {
            // People who type a game put semicolons between its moves.
            let is_typed = self.game.tags.is_empty() && !self.before(start).ends_with(is_blank);
            if !(is_typed && self.starts_next_move(self.cursor)) {
                let comment = Span::new(self.cursor, self.cursor.eat_line().len());
                self.push(Token::Comment, comment);
            }
        } else if start.rest.starts_with('%')
            && self.before(start).trim_end_matches([' ', '\t']).ends_with('\n')
        {
            self.cursor.eat_line();
        } else if start.rest.starts_with("[%") {
            self.cursor.eat_while(|c| c != ']' && c != '\n');
            if !self.cursor.eat(']') {
                self.fail(ReadErrorKind::UnclosedComment, Span::between(start, self.cursor));
            }
            self.push(Token::Comment, Span::between(start, self.cursor));
        } else if start.rest.starts_with('(') && !is_bracketed_word(start) {
            self.cursor.advance(1);
            if self.open.len() > MAX_VARIATION_DEPTH {
                self.fail(ReadErrorKind::Record(RecordError::TooDeep), sign);
            } else {
                self.open.push(sign);
                self.push(Token::Open, sign);
            }
        } else if self.cursor.eat(')') {
            match self.open.pop() {
                Some(_) => self.push(Token::Close, sign),
                None => self.fail(ReadErrorKind::StrayBracket, sign),
            }
        } else {
            return false;
        }
        true
    }

    fn before(&self, place: Cursor) -> &'a str {
        &self.text[..self.text.len() - place.rest.len()]
    }

    fn follows_blank_line(&self, place: Cursor) -> bool {
        self.before(place).chars().rev().take_while(|&c| is_blank(c)).filter(|&c| c == '\n').nth(1).is_some()
    }

    #[inline(always)]
    fn push(&mut self, token: Token, span: Span) {
        self.game.push(token, span, self.text);
    }

    fn fail(&mut self, kind: ReadErrorKind, span: Span) {
        self.game.fail(kind, span, self.text);
    }
}

fn word_at(cursor: &mut Cursor) -> Option<Word> {
    cursor.skip_blanks();
    // A sign would be taken for the start of an unknown word, however long.
    cursor.peek().filter(|c| !matches!(c, '[' | '{' | '(' | '*'))?;
    Some(next_word(cursor, &mut Evidence::default()))
}

/// Whether the bracket here is part of a word, such as `(1-0)`, and opens no variation.
fn is_bracketed_word(mut cursor: Cursor) -> bool {
    const LONGEST: usize = "(1/2 - 1/2)".len();
    cursor.rest.bytes().take(LONGEST).any(|byte| byte == b')')
        && !matches!(next_word(&mut cursor, &mut Evidence::default()), Word::Unknown)
}
