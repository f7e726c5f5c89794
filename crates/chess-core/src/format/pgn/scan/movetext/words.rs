//! A word among the moves that is not chess. It may tell the result, begin a remark or begin the next
//! game. Otherwise it may be a move, and refuses this one.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Scanner;
use crate::{
    board::Color,
    format::{
        ReadErrorKind,
        pgn::{
            game_text::{Layout, Token, TokenKind},
            lex::{self, Ending},
            phrase,
            scan::{
                ahead::skip_comment,
                between::after_closing_remark,
                heading::{skips_blank_line, starts_heading, take_turn_above},
                rows::{bare_row, numbered_row},
                start::{MAX_LABEL_BYTES, starts_fen_line},
            },
            span::Span,
        },
    },
    game::GameResult,
    notation::{Cursor, is_blank},
};

impl<'a> Scanner<'_, 'a> {
    #[cold]
    pub(super) fn unknown(&mut self, word: Cursor<'a>) -> ControlFlow<()> {
        let span = Span::between(word, self.cursor);
        if !self.open.is_empty() {
            self.push_note(TokenKind::Unknown, span);
            return Continue(());
        }
        let line = self.place(word).line_start(MAX_LABEL_BYTES);
        if let Some(next_game) = line.filter(|&line| self.starts_next_game(line, word)) {
            self.give_back(next_game);
            return Break(());
        }
        if self.main_moves() > 0 {
            let mut after = word;
            if let Some(result) =
                phrase::labelled_result(&mut after).or_else(|| phrase::told_result(&mut after))
            {
                self.cursor = after;
                return self.typed_result(result, Span::between(word, after));
            }
            if self.game.fault.is_none() && self.take_closing_remark(word) {
                return Break(());
            }
        }
        // It must not hide where the next game begins.
        self.has_unknown_move |= self.numbering.has_begun() || self.game.tags.is_empty();
        self.game.fail(ReadErrorKind::UnknownToken, span);
        Continue(())
    }

    /// Whether a word that reads as chess, such as `B: e4`, is the next row's label.
    pub(super) fn starts_bare_row(&self, word: Cursor<'a>) -> bool {
        let layout = self.game.context.layout;
        layout == Layout::BareRows && self.place(word).starts_line() && bare_row(word, layout).is_some()
    }

    fn starts_next_game(&self, mut line: Cursor<'a>, word: Cursor<'a>) -> bool {
        line.eat_while(|c| c != '\n' && is_blank(c));
        let has_moves = self.main_moves() > 0;
        if (has_moves || self.game.tag("FEN").is_some()) && starts_fen_line(line) {
            return true;
        }
        let is_row = || {
            let moves = bare_row(line, self.game.context.layout).or_else(|| numbered_row(line));
            // Under a position, `Or 1. h3` is another solution.
            moves.is_some_and(|moves| {
                moves.rest.len() < word.rest.len()
                    && (self.game.typed_start.is_none() || moves.since(line).trim_end().ends_with(':'))
            })
        };
        let is_first_word = line.rest.len() == word.rest.len();
        has_moves
            && ((self.game.tags.is_empty() && is_row())
                || (is_first_word
                    && (take_turn_above(&mut { line }).is_some() || self.is_next_heading(line))))
    }

    /// A heading's `Result: 1-0` could also close this game. It does, unless this game had its own
    /// above it, or blank lines set the line off from this game more than from the next.
    fn is_next_heading(&self, line: Cursor<'a>) -> bool {
        let mut below = line;
        let is_result = phrase::labelled_result(&mut below).is_some();
        below.eat_line();
        let is_apart = self.place(line).follows_blank_line()
            && (self.game.ending.is_some() || !skips_blank_line(&mut below));
        (!is_result || is_apart || !self.game.typed_results.is_empty()) && starts_heading(line)
    }

    /// Leaves the text from here to the next game, with any tokens that were seen in it.
    fn give_back(&mut self, place: Cursor<'a>) {
        let kept = |token: &Token| token.span.begins_before(Span::new(place, 0));
        while self.game.tokens.pop_if(|token| !kept(token)).is_some() {}
        self.cursor = place;
    }

    /// It closes the game, unless a score follows to do that.
    fn typed_result(&mut self, result: Ending, span: Span) -> ControlFlow<()> {
        let loser = self.numbered_side().filter(|_| result == Ending::Resignation);
        let result = loser.map_or(result, |loser| Ending::Result(GameResult::Win(!loser)));
        let mut after = self.cursor;
        after.eat_while(|c| is_blank(c) || ".,".contains(c));
        while skip_comment(&mut after).is_some() {
            after.skip_blanks();
        }
        if lex::ending(&mut after).is_none() {
            return self.ending(result, span);
        }
        if result != Ending::Resignation {
            self.game.typed_results.push((result, span));
        }
        Continue(())
    }

    /// The side whose move the number just before this word announces.
    fn numbered_side(&self) -> Option<Color> {
        let number_of =
            |token: &Token| if let TokenKind::Number(number) = token.kind { Some(number) } else { None };
        let (last, before) = self.game.tokens.split_last()?;
        let (number, previous) = (number_of(last)?, before.iter().rev().find_map(number_of));
        Some(if number.is_for_black || previous == Some(number) { Color::Black } else { Color::White })
    }

    /// Takes a line such as `Result: 1-0` that follows the game's closing result.
    pub(super) fn take_result_below(&mut self) {
        let mut line = self.cursor;
        line.skip_blanks();
        let mut after = line;
        if let Some(result) = phrase::labelled_result(&mut after).filter(|_| !self.is_next_heading(line)) {
            self.game.typed_results.push((result, Span::between(line, after)));
            self.cursor = after;
        }
    }

    /// Whether prose ends the game here. What touches the last move, and not the next game, is its comment.
    fn take_closing_remark(&mut self, word: Cursor<'a>) -> bool {
        let place = self.place(word);
        let Some(next) =
            place.starts_line().then(|| after_closing_remark(word, self.game.context.layout)).flatten()
        else {
            return false;
        };
        if !place.follows_blank_line() {
            let remark = next.since(word);
            let lines = remark.split_inclusive('\n').take_while(|line| !line.chars().all(is_blank));
            let paragraph: usize = lines.map(str::len).sum();
            let is_heading = !next.rest.is_empty() && !remark[paragraph..].contains('\n');
            if self.follows_number() || may_be_move({ word }.eat_line(), is_heading) {
                return false;
            }
            if !is_heading {
                self.push_note(TokenKind::Comment, Span::new(word, paragraph));
                self.cursor = Cursor::new(&word.rest[paragraph..]);
                return true;
            }
        }
        self.cursor = word;
        true
    }
}

/// Whether a line with no square in it may still be a move, such as `PxP ch` or `Castles long`.
fn may_be_move(line: &str, is_heading: bool) -> bool {
    const CASTLING: [&str; 4] = ["castl", "rochade", "рокир", "рокір"];
    let mut words = line.split_whitespace();
    let first = words.next().unwrap_or("").trim_end_matches([',', '.', ':', '!']);
    let is_plain_word = first.chars().skip(1).all(|c| c.is_lowercase() || "'’".contains(c));
    let is_alone = words.next().is_none() && !is_heading;
    !is_plain_word || is_alone || CASTLING.iter().any(|word| line.to_lowercase().contains(word))
}
