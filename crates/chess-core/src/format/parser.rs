//! What the [`Reader`](super::Reader) asks of each format.

use super::error::{Fault, Repair};
use crate::{board::Move, position::Position, record::Record};

/// A format's reader, shown the unread text again and again.
pub(super) trait Parser {
    /// Deals with the start of `text`. More follows it unless `is_last`.
    fn step(&mut self, text: &str, is_last: bool, wanted: Wanted) -> Step;
}

/// How much of the next game is to be read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Record,
    /// The record may be left without its tree.
    MainLine,
    /// Only the text before the game is dealt with.
    Nothing,
}

// A step is made once a game and never stored, so boxing the record would only cost time.
#[allow(clippy::large_enum_variant)]
pub(super) enum Step {
    /// This many bytes hold no game.
    Skip(usize),
    /// The same, though they look like chess.
    SkipChess(usize, Repair),
    /// This many bytes hold a game, good or bad.
    Game(usize, Result<Parsed, Fault>),
    /// A game begins here, and nothing of it was wanted.
    AtGame,
    /// The text ends too soon to tell.
    NeedMore,
    End,
}

pub(super) struct Parsed {
    pub(super) record: Record,
    /// The main line's moves and last position, if they are at hand apart from the tree.
    pub(super) main_line: Option<(Vec<Move>, Position)>,
    pub(super) repairs: Vec<Repair>,
}
