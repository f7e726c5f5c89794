use std::{error::Error, fmt};

use crate::{board::SquareSet, position::IllegalMove};

/// Why a text does not name a legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// It is not a move in any known notation.
    Unreadable,
    /// The move breaks a rule.
    Illegal(IllegalMove),
    /// The pieces on these squares could all make it.
    Ambiguous(SquareSet),
    /// The text mixes languages, and its `K` could be the king or a knight.
    KingOrKnight,
    /// It is a pass, which only a [`Record`](crate::Record) admits.
    Null,
    /// In a game, an `N` that stands apart could be this move's knight or mark the last as a novelty.
    KnightOrNovelty,
}

impl From<IllegalMove> for MoveError {
    fn from(illegal: IllegalMove) -> MoveError {
        MoveError::Illegal(illegal)
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable => f.write_str("not a move in any known notation"),
            Self::Illegal(illegal) => write!(f, "illegal move: {illegal}"),
            Self::Ambiguous(origins) => {
                let squares: Vec<_> = origins.into_iter().map(|square| square.to_string()).collect();
                write!(f, "ambiguous move: it could start on {}", squares.join(" or "))
            }
            Self::KingOrKnight => {
                f.write_str("ambiguous move: K could be the king or a knight, so give the origin square")
            }
            Self::KnightOrNovelty => f.write_str(
                "ambiguous move: the lone N could be a knight or a novelty, so join it to its square or write TN",
            ),
            Self::Null => f.write_str("illegal move: a player may not pass"),
        }
    }
}

impl Error for MoveError {}
