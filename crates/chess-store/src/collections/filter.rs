//! Which games are wanted, and in what order.

use std::{ops::RangeInclusive, sync::Arc};

use chess_core::{Color, Position};

use super::{Date, GameId};

/// A game must pass every part that is set. The default passes all.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Only these games, such as one profile's.
    pub among: Option<Arc<[GameId]>>,
    /// Each of its words is in a player's name, the event or the opening's code or English name.
    pub text: Option<String>,
    /// A whole name, in any case.
    pub player: Option<String>,
    /// The player's colour. With no player it only says from whose side `outcome` and `rating` are.
    pub color: Option<Color>,
    /// From the player's side; with no player from `color`'s, or else White's.
    pub outcome: Option<Outcome>,
    /// The player's rating; with no player `color`'s, or else every known one, of which there must be one.
    pub rating: Option<RangeInclusive<u16>>,
    /// The first day and the last. A date with no day, or no month, stands for all of its month or year.
    pub from: Option<Date>,
    pub until: Option<Date>,
    pub opening: Option<OpeningFilter>,
    /// The main line reaches it, by any order of moves. The move counters do not matter.
    pub position: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpeningFilter {
    /// Any of these families, by their English names: `Sicilian Defense`.
    Families(Vec<String>),
    /// The beginning of a code, such as `B2`, or a part of the English name, in any case.
    Text(String),
}

/// A part of a [`Filter`]. They are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilterPart {
    Text,
    Player,
    Color,
    Outcome,
    Rating,
    Date,
    Opening,
    Position,
}

/// Why no game was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emptiness {
    /// The collection has none, or none of [`Filter::among`].
    NoGames,
    /// This many games passed the parts before this one, and it left none of them.
    Filtered { by: FilterPart, before: usize },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    /// The order in which the games were added.
    #[default]
    Added,
    White,
    WhiteRating,
    Black,
    BlackRating,
    Result,
    Date,
    Event,
    /// By code, then by name.
    Opening,
    Length,
}

/// Unknown values come last either way. Equal ones keep the order of adding, or its reverse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub column: Column,
    pub is_descending: bool,
}
