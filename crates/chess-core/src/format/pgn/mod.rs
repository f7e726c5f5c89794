//! PGN, and score sheets typed in its manner.
//!
//! `scan` skips what lies between games, and finds a game's tags, tokens and end without knowing
//! the rules. `build` plays the tokens. They meet only in `game_text`, and both spell with `lex`,
//! `phrase`, `tag` and `comment`.

mod build;
mod bytes;
mod comment;
mod game_text;
mod lex;
mod phrase;
mod scan;
mod span;
mod tag;
mod write;

use std::mem;

pub(super) use scan::is_table;
pub(super) use write::{push_move_number, push_start_tags};

use super::{
    ReadErrorKind,
    error::Fault,
    parser::{Parser, Step, Wanted},
};
use crate::{
    limits::MAX_GAME_BYTES,
    notation::Cursor,
    record::{ReadWarningKind, RecordError},
};
use game_text::{Context, GameText, Layout, Token};
use scan::Found;

/// A step that ends this near the end of the text may have been cut short by it.
const MARGIN_BYTES: usize = 4 << 10;

pub(super) struct PgnParser {
    /// Kept between games for its allocation.
    tokens: Vec<Token>,
    has_cyrillic: bool,
    layout: Layout,
    /// Whether nothing but a new move 1 ended the game that was read last.
    ended_at_move_one: bool,
    /// Set while skipping the rest of a game that is over the size limit.
    is_discarding: bool,
}

impl PgnParser {
    pub(super) fn for_text(opening: &str) -> PgnParser {
        PgnParser {
            tokens: Vec::new(),
            has_cyrillic: has_cyrillic(opening),
            layout: Layout::Unknown,
            ended_at_move_one: false,
            is_discarding: false,
        }
    }

    fn discard(&mut self, text: &str, is_last: bool) -> Step {
        let next_game =
            text.match_indices("\n[").map(|(at, _)| at + 1).find(|&at| tag::starts_tag(&text[at..]));
        self.is_discarding = next_game.is_none() && !is_last;
        let keep = if is_last { 0 } else { MARGIN_BYTES };
        Step::Skip(next_game.unwrap_or(text.floor_char_boundary(text.len() - keep)))
    }

    /// Forums renumber each paragraph from 1. If one is illegal as a game of its own, and legal as the
    /// rest of this one, the game takes in paragraphs for as long as it stays legal.
    #[cold]
    fn join_paragraphs(&mut self, mut game: Step, text: &str, is_last: bool, wanted: Wanted) -> Step {
        // Each paragraph has the game read anew, so their number and length are bounded.
        const MAX_PARAGRAPHS: usize = 200;
        const MAX_UNPROVEN: usize = 4;
        const MAX_BYTES: usize = 64 << 10;
        let Step::Game(mut length, Ok(_)) = game else { return game };
        let (mut is_proven, mut goes_on) = (false, true);
        for count in 1..=MAX_PARAGRAPHS {
            if !goes_on || length > MAX_BYTES || (!is_proven && count > MAX_UNPROVEN) {
                break;
            }
            let paragraph = &text[length..];
            let joined = self.read_game(text, is_last, wanted, count);
            length = match joined {
                Step::Game(length, Ok(_)) => length,
                Step::NeedMore => return joined,
                _ => break,
            };
            goes_on = self.ended_at_move_one;
            is_proven = is_proven
                || matches!(self.read_game(paragraph, is_last, Wanted::MainLine, 0), Step::Game(_, Err(_)));
            if is_proven {
                game = joined;
            }
        }
        self.is_discarding = false;
        game
    }

    /// Reads one game, with this many paragraphs after its first that begin with a new move 1.
    fn read_game(&mut self, text: &str, is_last: bool, wanted: Wanted, renumbered_paragraphs: usize) -> Step {
        let context = Context { layout: self.layout, renumbered_paragraphs };
        let mut game = GameText { text, context, tokens: mem::take(&mut self.tokens), ..GameText::default() };
        let after = scan::game(&mut game);
        let length = text.len() - after.rest.len();
        let is_cut_short = !is_last && (after.rest.len() < MARGIN_BYTES || game.needs_more);
        let step = if is_cut_short && can_grow(text) {
            Step::NeedMore
        } else if length > MAX_GAME_BYTES {
            self.is_discarding = is_cut_short;
            let too_large = || Fault::new(ReadErrorKind::GameTooLarge, text.len(), "");
            Step::Game(length, Err(game.fault.take().filter(is_limit).unwrap_or_else(too_large)))
        } else {
            let is_among_cyrillic = || self.has_cyrillic || has_cyrillic(&text[..length]);
            Step::Game(length, build::build(&mut game, wanted, &is_among_cyrillic))
        };
        self.ended_at_move_one = game.ends_at_move_one;
        self.tokens = game.tokens;
        self.tokens.clear();
        step
    }
}

impl Parser for PgnParser {
    fn step(&mut self, text: &str, is_last: bool, wanted: Wanted) -> Step {
        if text.is_empty() && is_last {
            return Step::End;
        }
        if self.is_discarding {
            return self.discard(text, is_last);
        }
        let mut cursor = Cursor::new(text);
        let found = scan::skip_between_games(&mut cursor, self.layout);
        let length = text.len() - cursor.rest.len();
        let is_cut_short = !is_last && (cursor.rest.len() < MARGIN_BYTES || found == Found::OpenComment);
        match found {
            Found::Game if wanted == Wanted::Nothing => Step::AtGame,
            Found::Game => {
                if self.layout == Layout::Unknown {
                    self.layout = Layout::Usual;
                }
                let game = self.read_game(text, is_last, wanted, 0);
                if self.ended_at_move_one { self.join_paragraphs(game, text, is_last, wanted) } else { game }
            }
            _ if is_cut_short && can_grow(text) => Step::NeedMore,
            Found::Chess(span) => Step::SkipChess(length, span.repair(ReadWarningKind::Skipped, text)),
            Found::RowLabel => {
                self.layout = Layout::BareRows;
                Step::Skip(length)
            }
            Found::Remark | Found::OpenComment => Step::Skip(length),
        }
    }
}

fn can_grow(text: &str) -> bool {
    text.len() < MAX_GAME_BYTES + MARGIN_BYTES
}

/// Any other fault in a game that is too large may come of its being cut off.
fn is_limit(fault: &Fault) -> bool {
    use RecordError::{TooDeep, TooManyMoves, TooManyTags};
    matches!(
        fault.kind,
        ReadErrorKind::TooManyNotes | ReadErrorKind::Record(TooManyMoves | TooDeep | TooManyTags)
    )
}

fn has_cyrillic(text: &str) -> bool {
    !text.is_ascii() && text.contains(|c| matches!(c, 'А'..='я'))
}
