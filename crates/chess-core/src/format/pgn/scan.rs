//! One game as text: its tags, tokens and end, found with no knowledge of the rules.

use super::{header, movetext, span::Span};
use crate::{
    format::{ReadErrorKind, error::Fault},
    game::GameResult,
    limits::MAX_MOVES,
    notation::{Cursor, Evidence, WrittenMove},
    record::{RecordError, Text},
};

/// Room for every move to carry a comment, marks and a variation's brackets.
const MAX_TOKENS: usize = MAX_MOVES * 8;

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
    pub(super) name: Text,
    pub(super) value: Text,
    pub(super) span: Span,
}

#[derive(Default)]
pub(super) struct GameText {
    pub(super) tags: Vec<Tag>,
    pub(super) piece_list: Option<Span>,
    /// Names typed above the moves, by side.
    pub(super) players: [Option<Span>; 2],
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

impl GameText {
    /// Scans the game at the cursor, and leaves the cursor after it.
    pub(super) fn scan(&mut self, cursor: &mut Cursor) {
        let (mut tags, mut tokens) = (std::mem::take(&mut self.tags), std::mem::take(&mut self.tokens));
        tags.clear();
        tokens.clear();
        *self = GameText { tags, tokens, ..GameText::default() };

        let text = cursor.rest;
        if header::scan(self, cursor, text) {
            *cursor = movetext::scan(self, *cursor, text);
        }
        if cursor.rest.len() == text.len() {
            self.fail(ReadErrorKind::UnknownToken, Span::new(*cursor, cursor.eat_line().len()), text);
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, token: Token, span: Span, text: &str) {
        if self.tokens.len() >= MAX_TOKENS || self.move_count > MAX_MOVES {
            self.fail(ReadErrorKind::Record(RecordError::TooManyMoves), span, text);
        }
        if self.fault.is_none() {
            self.tokens.push((token, span));
        }
    }

    #[cold]
    pub(super) fn fail(&mut self, kind: ReadErrorKind, span: Span, text: &str) {
        self.fault.get_or_insert_with(|| span.fault(kind, text));
    }
}
