//! Scans a game's moves, comments and variations into tokens, and finds where the game ends.

mod words;

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    ahead::{self, Numbering, Place},
    brackets, plain,
    probe::{names_square, starts_save},
};
use crate::{
    format::{
        ReadErrorKind,
        pgn::{
            comment::{self, Extent},
            game_text::{ClosingZeros, GameText, Number, Token, TokenKind},
            lex::{self, Ending, Word, next_word},
            span::Span,
            tag,
        },
    },
    limits::{MAX_MOVES, MAX_NOTES, MAX_VARIATION_DEPTH},
    notation::{Cursor, WrittenMove, is_blank, is_dash},
    record::{ReadWarningKind, RecordError},
};

/// Scans from `cursor`, a place in the game's text, and returns the place after the game.
pub(super) fn scan<'a>(game: &mut GameText<'a>, cursor: Cursor<'a>) -> Cursor<'a> {
    let mut scanner = Scanner {
        game,
        cursor,
        open: Vec::new(),
        side_moves: 0,
        has_unknown_move: false,
        notes: 0,
        numbering: Numbering::default(),
        swallowing_comment: None,
        renumbered_paragraphs: 0,
    };
    loop {
        scanner.take_plain_tokens();
        if scanner.step().is_break() {
            return scanner.finish();
        }
    }
}

struct Scanner<'g, 'a> {
    game: &'g mut GameText<'a>,
    cursor: Cursor<'a>,
    /// The token of each open bracket.
    open: Vec<usize>,
    side_moves: usize,
    /// Whether an unknown word stands where a move should.
    has_unknown_move: bool,
    notes: usize,
    numbering: Numbering,
    /// A comment that holds the game's next move, and may have been left open.
    swallowing_comment: Option<Span>,
    renumbered_paragraphs: usize,
}

impl<'a> Scanner<'_, 'a> {
    /// The short cut is for a main line with no trouble in it.
    fn take_plain_tokens(&mut self) {
        if self.game.fault.is_none() && self.swallowing_comment.is_none() && self.open.is_empty() {
            self.notes += plain::take_tokens(self.game, &mut self.cursor, &mut self.numbering);
        }
    }

    /// Takes one token, or breaks at the game's end.
    fn step(&mut self) -> ControlFlow<()> {
        self.cursor.skip_blanks();
        let start = self.cursor;
        match start.rest.as_bytes().first() {
            None => return Break(()),
            Some(b'{') => return self.comment(),
            Some(b'(') if starts_save(start) => return self.refuse_save(),
            Some(b'[') if tag::starts_tag(start.rest) => return Break(()),
            Some(b'[' | b']' | b'(' | b')' | b'}' | b';' | b'%' | b'-' | 0xe2) if self.sign() => {
                return Continue(());
            }
            Some(_) => {}
        }
        let word = next_word(&mut self.cursor, &mut self.game.evidence);
        let span = Span::between(start, self.cursor);
        match word {
            Word::Move(WrittenMove::Castling(_)) if self.is_forfeit(start) => {
                return self.ending(lex::DOUBLE_FORFEIT, span);
            }
            Word::Move(_) | Word::Mark(_) if self.starts_bare_row(start) => return self.unknown(start),
            Word::Move(written) => self.push_move(TokenKind::Move(written), span),
            Word::KnightOrNovelty(written) if self.follows_move() => {
                self.game.has_loose_letters = true;
                self.push_move(TokenKind::KnightOrNovelty(written), span);
            }
            Word::KnightOrNovelty(written) => self.push_move(TokenKind::Move(written.by_knight()), span),
            Word::Number(value, dots) => return self.number(value, dots, start),
            Word::Mark(_) if self.may_be_piece_letter(span) => return self.unknown(start),
            Word::Mark(mark) => self.push_note(TokenKind::Mark(mark), span),
            Word::Ending(ending) => return self.ending(ending, span),
            Word::Unknown => return self.unknown(start),
            Word::Filler if start.rest.starts_with(['.', '…']) => self.dots(start, span),
            Word::Filler => {}
        }
        Continue(())
    }

    /// Dots give a move to Black, after a number or at the start of a line of play.
    fn dots(&mut self, start: Cursor, span: Span) {
        let opens_line = self.game.move_count == 0;
        match self.game.tokens.last_mut().map(|token| &mut token.kind) {
            Some(TokenKind::Number(number)) => number.is_for_black = true,
            last if (opens_line || matches!(last, Some(TokenKind::Open(_))))
                && (start.rest.starts_with("..") || start.rest.starts_with('…'))
                && ahead::is_before_move(start) =>
            {
                self.push(TokenKind::Number(Number::DOTS), span);
            }
            _ => {}
        }
    }

    /// With no move to belong to, a `D` is a German queen and an `N` a knight, rather than marks.
    fn may_be_piece_letter(&self, mark: Span) -> bool {
        match mark.of(self.game.text) {
            "D" => !self.follows_move(),
            "N" => self.follows_number(),
            _ => false,
        }
    }

    fn finish(self) -> Cursor<'a> {
        if let Some(comment) = self.swallowing_comment {
            self.game.fail(ReadErrorKind::UnclosedComment, comment);
        }
        if !self.open.is_empty() {
            brackets::mend_unclosed(self.game);
        }
        self.cursor
    }

    fn number(&mut self, value: u32, dots: usize, start: Cursor<'a>) -> ControlFlow<()> {
        let span = Span::between(start, self.cursor);
        let has_loose_dots = || self.cursor.rest.trim_start().starts_with(['.', '…']);
        if value == 1 && dots <= 1 && !has_loose_dots() && self.could_start_next_game(start) {
            if self.renumbered_paragraphs == self.game.context.renumbered_paragraphs {
                if !self.game.tags.is_empty() {
                    self.game.warn(ReadWarningKind::NextGame, span);
                }
                self.game.ends_at_move_one = self.open.is_empty() && self.place(start).starts_line();
                self.cursor = start;
                return Break(());
            }
            self.renumbered_paragraphs += 1;
        }
        // From here on the numbers show whether that comment has swallowed moves.
        self.swallowing_comment = None;
        let has_bracket = dots == 0 && self.open.is_empty() && self.cursor.eat(')');
        if self.open.is_empty() {
            if dots == 0 && !has_bracket && self.numbering.would_leap(value) {
                self.game.fail(ReadErrorKind::UnknownToken, span);
            }
            self.numbering.note(value);
        }
        self.push(TokenKind::Number(Number { value, is_for_black: dots > 1 }), span);
        Continue(())
    }

    /// Whether a move number 1 here belongs to a game that follows with no tags.
    fn could_start_next_game(&self, number: Cursor<'a>) -> bool {
        let place = self.place(number);
        if !self.open.is_empty() {
            return place.follows_blank_line() && !place.before().trim_end().ends_with(['(', '}']);
        }
        // Some people number Black's first move as they do White's.
        let is_apart = place.starts_line() || self.game.tags.is_empty();
        let moves = self.main_moves();
        ((moves > 1 && is_apart) || (moves > 0 && place.follows_blank_line())) && !self.is_renumbered(place)
    }

    /// Forums renumber each paragraph that begins with a number. What follows the `1.` tells.
    fn is_renumbered(&self, number: Place) -> bool {
        let is_tagged = !self.game.tags.is_empty();
        match ahead::next_number_or_result(self.cursor) {
            Some(Word::Number(1, 1)) => is_tagged,
            Some(Word::Number(value, dots)) => self.numbering.is_resumed_by(value, dots),
            Some(Word::Ending(ending @ Ending::Result(_))) => self
                .game
                .tag("Result")
                .is_some_and(|tag| lex::ending(&mut Cursor::new(&tag.value)) == Some(ending)),
            _ => is_tagged && !number.follows_blank_line() && number.before().trim_end().ends_with('}'),
        }
    }

    /// Passes over a save's indented lines, whose start would pass for a game of its own.
    #[cold]
    fn refuse_save(&mut self) -> ControlFlow<()> {
        self.game.fail(ReadErrorKind::UnknownToken, Span::new(self.cursor, 1));
        self.cursor.eat_line();
        while self.cursor.eat('\n') && self.cursor.rest.starts_with([' ', '\t', ')']) {
            self.cursor.eat_line();
        }
        Break(())
    }

    /// Whether a `0-0` that closes the game is its result, as the `Result` tag says.
    fn is_forfeit(&mut self, start: Cursor<'a>) -> bool {
        let is_zeros = |text: &str| {
            let mut signs = text.chars().filter(|&c| !is_blank(c) && !is_dash(c));
            signs.by_ref().take(2).eq(['0'; 2]) && signs.next().is_none()
        };
        if !is_zeros(self.cursor.since(start)) || self.follows_number() || !self.open.is_empty() {
            return false;
        }
        let is_last = self.numbering.ends_at(self.place(self.cursor));
        self.game.closing_zeros = is_last.then(|| ClosingZeros {
            span: Span::between(start, self.cursor),
            follows_blank_line: self.place(start).follows_blank_line(),
        });
        is_last && self.game.tag("Result").is_some_and(|tag| is_zeros(&tag.value.replace(':', "-")))
    }

    fn ending(&mut self, ending: Ending, span: Span) -> ControlFlow<()> {
        if !self.open.is_empty() {
            // Some programs end each variation with a result.
            if self.cursor.rest.trim_start().starts_with([')', ']', '{']) {
                return Continue(());
            }
            if ahead::bracket_closes_on_line(self.cursor) {
                self.push_note(TokenKind::Unknown, span);
                return Continue(());
            }
        }
        let place = self.place(self.cursor);
        if self.numbering.moves_go_on(place) {
            self.game.fail(ReadErrorKind::MovesAfterResult, span);
            return Continue(());
        }
        self.game.ending = Some((ending, span));
        if self.numbering.has_another_row(place) {
            return Continue(());
        }
        if let Some(rival) = ahead::rival_result(self.cursor, ending) {
            self.game.warn(ReadWarningKind::Skipped, rival);
        }
        if let Some((comment, after)) = ahead::closing_comment(place) {
            self.push_note(TokenKind::Comment, comment);
            self.cursor = after;
        }
        if self.game.tags.is_empty() {
            self.take_result_below();
        }
        Break(())
    }

    /// Breaks if the comment never closes, which ends the game.
    fn comment(&mut self) -> ControlFlow<()> {
        let brace = Span::new(self.cursor, 1);
        self.cursor.advance(1);
        let extent = comment::extent(self.cursor.rest);
        let end = match extent {
            Extent::Closed(end) => end,
            Extent::Doubtful(end) => {
                self.game.doubt(ReadErrorKind::UnclosedComment, brace, brace);
                if self.numbering.holds_next_move(&self.cursor.rest[..end]) {
                    self.swallowing_comment.get_or_insert(brace);
                }
                end
            }
            Extent::Unclosed(end) | Extent::Unfinished(end) => {
                self.game.needs_more = matches!(extent, Extent::Unfinished(_));
                self.unclosed_comment(brace, end);
                return Break(());
            }
        };
        self.push_note(TokenKind::Comment, Span::new(self.cursor, end));
        self.cursor.advance(end + 1);
        Continue(())
    }

    /// A last comment with only words before the game's result has lost nothing but its brace.
    #[cold]
    fn unclosed_comment(&mut self, brace: Span, length: usize) {
        let body = self.cursor.rest[..length].trim_end();
        let words = body.trim_end_matches(|c| !is_blank(c));
        let mut last_word = Cursor::new(&body[words.len()..]);
        let is_score = !last_word.rest.starts_with(char::is_alphabetic);
        let ending = lex::ending(&mut last_word).filter(|_| is_score && last_word.rest.is_empty());
        let first_line = brace.through(Span::new(self.cursor, Cursor::new(body).eat_line().len()));
        let holds_moves = names_square(words) || words.contains("O-O") || words.contains("0-0");
        match ending.filter(|_| !holds_moves && self.open.is_empty() && self.main_moves() > 0) {
            Some(ending) => {
                let comment = Span::new(self.cursor, words.len());
                self.push_note(TokenKind::Comment, comment);
                let result =
                    Span::new(Cursor::new(&self.cursor.rest[words.len()..]), body.len() - words.len());
                self.game.ending = Some((ending, result));
                self.game.warn(ReadWarningKind::UnclosedComment, first_line);
            }
            None => self.game.fail(ReadErrorKind::UnclosedComment, first_line),
        }
        self.cursor.advance(length);
    }

    /// Brackets, rest-of-line comments, escape lines and rules. Returns false if it is none.
    fn sign(&mut self) -> bool {
        let (start, place) = (self.cursor, self.place(self.cursor));
        let sign = Span::new(start, 1);
        if self.cursor.eat(';') {
            // People who type a game put semicolons between its moves.
            let is_typed = self.game.tags.is_empty() && !place.before().ends_with(is_blank);
            if !(is_typed && self.numbering.starts_next_move(self.cursor)) {
                let comment = Span::new(self.cursor, self.cursor.eat_line().len());
                self.push_note(TokenKind::Comment, comment);
            }
        } else if (start.rest.starts_with('%') && place.starts_line()) || place.is_rule() {
            self.cursor.eat_line();
        } else if start.rest.starts_with("[%") {
            self.cursor.eat_while(|c| c != ']' && c != '\n');
            if !self.cursor.eat(']') {
                self.game.fail(ReadErrorKind::UnclosedComment, Span::between(start, self.cursor));
            }
            self.push_note(TokenKind::Comment, Span::between(start, self.cursor));
        } else if start.rest.starts_with(['(', '[']) && ahead::opens_variation(start) {
            self.cursor.advance(1);
            self.open_bracket(sign);
        } else if self.cursor.eat_if(|c| matches!(c, ')' | ']' | '}')) {
            self.close_bracket(sign, !start.rest.starts_with('}'));
        } else {
            return false;
        }
        true
    }

    fn open_bracket(&mut self, sign: Span) {
        if self.open.len() >= MAX_VARIATION_DEPTH {
            self.game.fail(ReadErrorKind::Record(RecordError::TooDeep), sign);
        } else {
            self.game.has_variations = true;
            self.open.push(self.game.tokens.len());
            self.push_note(TokenKind::UNCLOSED, sign);
        }
    }

    fn close_bracket(&mut self, sign: Span, can_close: bool) {
        let Some(open) = self.open.pop_if(|_| can_close) else {
            self.game.warn(ReadWarningKind::StrayBracket, sign);
            // Its partner may be what is missing, and then a side line has joined the game.
            self.game.doubt(ReadErrorKind::StrayBracket, sign, Span::whole(self.game.text));
            return;
        };
        self.push_note(TokenKind::Close, sign);
        if self.game.fault.is_none() {
            self.game.tokens[open].kind = TokenKind::Open((self.game.tokens.len() - open - 2) as u32);
        }
    }

    fn main_moves(&self) -> usize {
        self.game.move_count - self.side_moves + 2 * usize::from(self.has_unknown_move)
    }

    /// Whether a mark here would have a move to belong to.
    fn follows_move(&self) -> bool {
        let last =
            self.game.tokens.iter().rev().take(8).find(|token| !matches!(token.kind, TokenKind::Mark(_)));
        self.game.move_count > 0
            && !last.is_some_and(|token| matches!(token.kind, TokenKind::Number(_) | TokenKind::Open(_)))
    }

    fn follows_number(&self) -> bool {
        matches!(self.game.tokens.last(), Some(Token { kind: TokenKind::Number(_), .. }))
    }

    fn place(&self, cursor: Cursor<'a>) -> Place<'a> {
        Place { text: self.game.text, cursor }
    }

    fn push_move(&mut self, kind: TokenKind, span: Span) {
        self.game.move_count += 1;
        self.side_moves += usize::from(!self.open.is_empty());
        if self.game.move_count > MAX_MOVES {
            self.game.fail(ReadErrorKind::Record(RecordError::TooManyMoves), span);
        }
        self.push(kind, span);
    }

    fn push_note(&mut self, kind: TokenKind, span: Span) {
        self.notes += 1;
        if self.notes > MAX_NOTES {
            self.game.fail(ReadErrorKind::TooManyNotes, span);
        }
        self.push(kind, span);
    }

    fn push(&mut self, kind: TokenKind, span: Span) {
        if self.game.fault.is_none() {
            self.game.tokens.push(Token { kind, span });
        }
    }
}
