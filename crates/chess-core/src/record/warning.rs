use std::fmt;

use crate::{board::Color, game::GameResult, notation::MoveError};

/// A flaw that a [`Reader`](crate::Reader) got round, and where it was.
///
/// ```
/// let record = chess_core::Record::parse("1. e4 e5\n2. Nf3 ) Nc6")?;
/// let [warning] = record.warnings() else { panic!() };
/// assert_eq!(warning.to_string(), "game 1, line 2, at ): this bracket has no partner, and was left out");
/// # Ok::<(), chess_core::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadWarning {
    pub(crate) kind: ReadWarningKind,
    pub(crate) game: usize,
    pub(crate) line: usize,
    pub(crate) token: String,
}

/// What was wrong, and what the reader did about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadWarningKind {
    /// A bracket with no partner was left out.
    StrayBracket,
    /// A variation was closed where the numbers show that the main line goes on.
    UnclosedVariation,
    /// The game's last comment was closed before the result.
    UnclosedComment,
    /// A variation with this fault was kept as a comment.
    BadVariation(MoveError),
    /// Moves in brackets that replace no move were kept as a comment.
    UnplacedVariation,
    /// A variation whose numbers give a move to the other side was kept as a comment.
    MisnumberedVariation,
    /// A variation was put at the earlier move that its number names.
    MovedVariation,
    /// A damaged tag was kept as a comment.
    BadTag,
    /// The game's results differ, and this one was kept.
    ResultConflict(GameResult),
    /// The result was kept, though the mate on the board says otherwise.
    ResultAgainstBoard,
    /// A move number is out of step. The moves were read in the order written.
    MoveNumber,
    /// The moves were read in the order of their numbers, as on a sheet in columns.
    Reordered,
    /// A game with tags has no result, and a new move 1 was taken for the next game.
    NextGame,
    /// A FEN above the tags was taken for the starting position.
    StartAboveTags,
    /// A caption that looks like moves or a position was kept as a comment.
    Caption,
    /// Text that looks like chess belongs to no game, and was left out.
    Skipped,
    /// Text was read in this encoding, which is a guess from too little or does not fit the bytes.
    Encoding(&'static str),
    /// The game's results differ, and an arbiter's score such as `1/2-0` was kept.
    ArbitersScore,
    /// A closing `0-0` could be the result, and was read as castling.
    ZerosAsCastling,
    /// A caption contradicts the position, or may belong to the next. This side is to move.
    Turn(Color),
}

impl ReadWarning {
    /// What was wrong, and what was done.
    pub fn kind(&self) -> &ReadWarningKind {
        &self.kind
    }

    /// The game's number in the input, from 1.
    pub fn game(&self) -> usize {
        self.game
    }

    /// The line's number in the input, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The text at fault, shortened if it is long.
    pub fn token(&self) -> &str {
        &self.token
    }
}

impl fmt::Display for ReadWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}, line {}, at {}: {}", self.game, self.line, self.token, self.kind)
    }
}

impl fmt::Display for ReadWarningKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StrayBracket => "this bracket has no partner, and was left out",
            Self::UnclosedVariation => {
                "this variation never closes, and was ended where the main line goes on"
            }
            Self::UnclosedComment => "this comment never closes, and was ended before the result",
            Self::BadVariation(error) => return write!(f, "{error}; the variation was kept as a comment"),
            Self::UnplacedVariation => "this variation replaces no move, and was kept as a comment",
            Self::MisnumberedVariation => {
                "the numbers give a move of this variation to the other side, so it was kept as a comment"
            }
            Self::MovedVariation => "this variation was put at the move that its number names",
            Self::BadTag => "this is not a tag like [Name \"value\"], and was kept as a comment",
            Self::ResultConflict(kept) => {
                return write!(f, "this result contradicts another; {kept} was kept");
            }
            Self::ResultAgainstBoard => {
                "this result was kept, though the game ends in a mate that contradicts it"
            }
            Self::MoveNumber => "this move number is out of step; the moves were read in the order written",
            Self::Reordered => "the moves were read in the order of their numbers",
            Self::NextGame => "the game has no closing result, and this was taken for the start of the next",
            Self::StartAboveTags => "this FEN above the tags was taken for the starting position",
            Self::Caption => "this looks like chess, but was kept as a comment on the start",
            Self::Skipped => "this looks like chess, but belongs to no game and was left out",
            Self::ArbitersScore => "this result contradicts an arbiter's score, which was kept as a note",
            Self::ZerosAsCastling => "this could be the result of a double forfeit, but was read as castling",
            Self::Turn(side) => return write!(f, "the side to move is in doubt, and was taken to be {side}"),
            Self::Encoding(name) => {
                return write!(f, "the encoding is uncertain, and was taken to be {name}");
            }
        })
    }
}
