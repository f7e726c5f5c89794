//! PGN, and score sheets typed in its manner.
//!
//! Reading a game has three steps: `preamble` skips what lies between games, `scan` finds the
//! game's tokens and its end without knowing the rules, and `build` plays the tokens.

mod build;
mod comment;
mod header;
mod lex;
mod movetext;
mod preamble;
mod replay;
mod scan;
mod span;
mod tag;
mod write;

pub(super) use write::{push_move_number, push_start_tags};

use super::{
    ReadErrorKind,
    error::Fault,
    text::{Parser, Step},
};
use crate::{limits::MAX_GAME_BYTES, notation::Cursor};
use preamble::Found;
use scan::GameText;

/// A step that ends this near the end of the text may have been cut short by it.
const MARGIN_BYTES: usize = 4 << 10;

pub(super) struct PgnParser {
    /// Kept between games for its allocations.
    game: GameText,
    has_cyrillic: bool,
    /// Set while skipping the rest of a game that is over the size limit.
    is_discarding: bool,
}

impl PgnParser {
    pub(super) fn for_text(opening: &str) -> PgnParser {
        PgnParser { game: GameText::default(), has_cyrillic: has_cyrillic(opening), is_discarding: false }
    }

    fn discard(&mut self, text: &str, is_last: bool) -> Step {
        let next_game =
            text.match_indices("\n[").map(|(at, _)| at + 1).find(|&at| tag::starts_tag(&text[at..]));
        self.is_discarding = next_game.is_none() && !is_last;
        let keep = if is_last { 0 } else { MARGIN_BYTES };
        Step::Skip(next_game.unwrap_or(text.floor_char_boundary(text.len() - keep)))
    }
}

impl Parser for PgnParser {
    fn step(&mut self, text: &str, is_last: bool) -> Step {
        if text.is_empty() && is_last {
            return Step::End;
        }
        if self.is_discarding {
            return self.discard(text, is_last);
        }
        let mut cursor = Cursor::new(text);
        let found = preamble::skip(&mut cursor);
        let is_game = found == Found::Game;
        if is_game {
            self.game.scan(&mut cursor);
        }
        let length = text.len() - cursor.rest.len();
        let ends_in_comment = if is_game { self.game.needs_more } else { found == Found::OpenComment };
        let is_cut_short = !is_last && (cursor.rest.len() < MARGIN_BYTES || ends_in_comment);
        if is_cut_short && text.len() < MAX_GAME_BYTES + MARGIN_BYTES {
            return Step::NeedMore;
        }
        if !is_game {
            return Step::Skip(length);
        }
        if length > MAX_GAME_BYTES {
            self.is_discarding = is_cut_short;
            let too_large = || Fault::new(ReadErrorKind::GameTooLarge, text.len(), "");
            let earlier =
                self.game.fault.take().filter(|fault| !matches!(fault.kind, ReadErrorKind::UnclosedComment));
            return Step::Game(length, Err(earlier.unwrap_or_else(too_large)));
        }
        let is_among_cyrillic = || self.has_cyrillic || has_cyrillic(&text[..length]);
        Step::Game(length, build::build(&mut self.game, text, is_among_cyrillic))
    }
}

fn has_cyrillic(text: &str) -> bool {
    text.contains(|c| matches!(c, 'А'..='я'))
}
