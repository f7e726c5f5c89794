use std::{error::Error, fmt};

use crate::{limits, position::IllegalMove};

/// Why a [`Record`](crate::Record) refused a change, or cannot become a [`Game`](crate::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// The move breaks a rule.
    Illegal(IllegalMove),
    /// The record would have more than [`limits::MAX_MOVES`] half-moves.
    TooManyMoves,
    /// Variations would nest deeper than [`limits::MAX_VARIATION_DEPTH`].
    TooDeep,
    /// The record would have more than [`limits::MAX_TAGS`] tags.
    TooManyTags,
    /// PGN does not allow this tag name.
    BadTagName(String),
    /// This tag follows from the starting position or the result, and cannot be set apart.
    ReservedTag(String),
    /// This half-move of the main line, counted from 1, is a pass or comes after the game's end.
    NotPlayable(usize),
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal(illegal) => write!(f, "illegal move: {illegal}"),
            Self::TooManyMoves => write!(f, "the game is over the limit of {} half-moves", limits::MAX_MOVES),
            Self::TooDeep => {
                write!(f, "variations are nested deeper than the limit of {}", limits::MAX_VARIATION_DEPTH)
            }
            Self::TooManyTags => write!(f, "the game is over the limit of {} tags", limits::MAX_TAGS),
            Self::BadTagName(name) => {
                write!(f, "{name:?} is not a tag name: use letters, digits and underscores")
            }
            Self::ReservedTag(name) => {
                write!(f, "the tag {name} follows from the starting position or the result")
            }
            Self::NotPlayable(ply) => {
                write!(f, "half-move {ply} is a pass, or comes after the end of the game")
            }
        }
    }
}

impl Error for RecordError {}
