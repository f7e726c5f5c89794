//! One game as text: what `scan` finds, and `build` plays.

use std::{borrow::Cow, iter};

use super::{lex::Ending, phrase, span::Span};
use crate::{
    board::Color,
    format::{
        ReadErrorKind,
        error::{Fault, Repair},
    },
    limits::MAX_WARNINGS,
    notation::{Evidence, WrittenMove},
    record::ReadWarningKind,
};

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) kind: TokenKind,
    pub(super) span: Span,
}

#[derive(Clone, Copy)]
pub(super) enum TokenKind {
    Move(WrittenMove),
    /// `N f3` after a move: the knight's letter come loose, or a novelty mark and a pawn's move.
    KnightOrNovelty(WrittenMove),
    Number(Number),
    Mark(u8),
    Comment,
    /// This many tokens lie between the bracket and its `Close`.
    Open(u32),
    Close,
    /// A word between brackets that is not chess.
    Unknown,
}

impl TokenKind {
    /// A bracket whose end has not been found takes in every token after it.
    pub(super) const UNCLOSED: TokenKind = TokenKind::Open(u32::MAX);

    pub(super) fn is_move(self) -> bool {
        matches!(self, TokenKind::Move(_) | TokenKind::KnightOrNovelty(_))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Number {
    pub(super) value: u32,
    /// Whether dots after it give the move to Black. Some people number Black's moves without.
    pub(super) is_for_black: bool,
}

impl Number {
    /// Dots with no number before them.
    pub(super) const DOTS: Number = Number { value: 0, is_for_black: true };

    /// The half-move that it names, on a scale of its own.
    pub(super) fn ply(self) -> i64 {
        i64::from(self.value) * 2 + i64::from(self.is_for_black)
    }
}

/// The tokens of one line with their places. A variation shows as its opening bracket alone.
#[inline]
pub(super) fn own_tokens(tokens: &[Token]) -> impl Iterator<Item = (usize, &Token)> {
    let mut next = 0;
    iter::from_fn(move || {
        let (index, token) = (next, tokens.get(next)?);
        next += 1;
        if let TokenKind::Open(length) = token.kind {
            next = next.saturating_add(length as usize).saturating_add(1);
        }
        Some((index, token))
    })
}

pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    pub(super) value: Cow<'a, str>,
    pub(super) span: Span,
}

/// A starting position given without a tag.
#[derive(Clone, Copy)]
pub(super) enum TypedStart {
    Fen(Span),
    /// It may as well be the last position of the game before.
    FenAboveTags(Span),
    PieceList(Span),
}

/// A repair that is a guess. It stands only if the move numbers after `since` are in step.
pub(super) struct Doubt {
    pub(super) since: Span,
    pub(super) fault: Fault,
}

/// The side to move, as a caption names it.
#[derive(Clone, Copy)]
pub(super) struct NamedTurn {
    pub(super) side: Color,
    pub(super) span: Span,
    /// Whether another caption differs, or this one may be the next position's.
    pub(super) is_in_doubt: bool,
}

/// A last move written `0-0`, which may be the result instead.
#[derive(Clone, Copy)]
pub(super) struct ClosingZeros {
    pub(super) span: Span,
    pub(super) follows_blank_line: bool,
}

/// What a game cannot tell from its own text.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub(super) layout: Layout,
    /// This many times, a new move 1 is a renumbered paragraph and not the next game.
    pub(super) renumbered_paragraphs: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Layout {
    /// No game has been found yet.
    #[default]
    Unknown,
    /// The first game was a row such as `Sicilian: e4 c5`. Elsewhere such a row is a remark.
    BareRows,
    Usual,
}

#[derive(Default)]
pub(super) struct GameText<'a> {
    /// The text from the game's start to the end of what the reader holds.
    pub(super) text: &'a str,
    pub(super) context: Context,
    pub(super) tags: Vec<Tag<'a>>,
    /// Whether the tags' names may repeat, in any case of letters.
    pub(super) may_repeat_tags: bool,
    pub(super) typed_start: Option<TypedStart>,
    pub(super) named_turn: Option<NamedTurn>,
    /// Names typed above the moves, by side.
    pub(super) players: [Option<Span>; 2],
    pub(super) tokens: Vec<Token>,
    pub(super) move_count: usize,
    pub(super) has_variations: bool,
    pub(super) has_loose_letters: bool,
    pub(super) ending: Option<(Ending, Span)>,
    /// Results given in words or under a label, besides the one that closes the moves.
    pub(super) typed_results: Vec<(Ending, Span)>,
    pub(super) closing_zeros: Option<ClosingZeros>,
    /// Whether nothing but a new move 1 ended the game.
    pub(super) ends_at_move_one: bool,
    pub(super) evidence: Evidence,
    pub(super) doubt: Option<Doubt>,
    pub(super) repairs: Vec<Repair>,
    /// The first fault. Scanning goes on past it to find the game's end, but keeps no token.
    pub(super) fault: Option<Fault>,
    /// Whether the text ended inside a comment.
    pub(super) needs_more: bool,
}

impl<'a> GameText<'a> {
    pub(super) fn tag(&self, name: &str) -> Option<&Tag<'a>> {
        self.tags.iter().find(|tag| tag.name == name)
    }

    /// The number before the main line's first move.
    pub(super) fn first_number(&self) -> Option<(Number, Span)> {
        first_number(&self.tokens)
    }

    /// Notes the side to move, if this caption names it.
    pub(super) fn read_turn(&mut self, caption: Span) {
        if let Some(side) = phrase::named_turn(caption.of(self.text)) {
            let first = self.named_turn.get_or_insert(NamedTurn { side, span: caption, is_in_doubt: false });
            first.is_in_doubt |= first.side != side;
        }
    }

    #[cold]
    pub(super) fn fail(&mut self, kind: ReadErrorKind, span: Span) {
        self.fault.get_or_insert_with(|| span.fault(kind, self.text));
    }

    #[cold]
    pub(super) fn warn(&mut self, kind: ReadWarningKind, span: Span) {
        if self.repairs.len() < MAX_WARNINGS {
            self.repairs.push(span.repair(kind, self.text));
        }
    }

    #[cold]
    pub(super) fn doubt(&mut self, kind: ReadErrorKind, span: Span, since: Span) {
        self.doubt.get_or_insert_with(|| Doubt { since, fault: span.fault(kind, self.text) });
    }
}

/// The number before a line's first move, if it has both.
pub(super) fn first_number(tokens: &[Token]) -> Option<(Number, Span)> {
    let mut number = None;
    for (_, token) in own_tokens(tokens) {
        match token.kind {
            TokenKind::Number(found) => number = number.or(Some((found, token.span))),
            kind if kind.is_move() => return number,
            _ => {}
        }
    }
    None
}
