use std::fmt;

use crate::board::Color;

/// Who won a finished game. It displays as in PGN: `1-0`, `0-1` or `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// This side won.
    Win(Color),
    /// Nobody won.
    Draw,
}

impl GameResult {
    pub(crate) const fn as_str(self) -> &'static str {
        match self {
            GameResult::Win(Color::White) => "1-0",
            GameResult::Win(Color::Black) => "0-1",
            GameResult::Draw => "1/2-1/2",
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Termination {
    /// A king was mated.
    Checkmate,
    /// A player resigned. The game is drawn if the other could not mate.
    Resignation,
    /// A player ran out of time. The game is drawn if the other could not mate.
    Timeout,
    /// The side to move had no move and was not in check.
    Stalemate,
    /// Neither side had the material to mate.
    InsufficientMaterial,
    /// The same position arose five times.
    FivefoldRepetition,
    /// Each side made 75 moves with no capture or pawn move.
    SeventyFiveMoves,
    /// A draw was claimed when the same position had arisen three times.
    ThreefoldRepetition,
    /// A draw was claimed after 50 moves each with no capture or pawn move.
    FiftyMoves,
    /// The players agreed to a draw.
    Agreement,
    /// A record gives the result but not the reason.
    Unknown,
}

impl Termination {
    /// A stable name for programs, such as `insufficient-material`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Resignation => "resignation",
            Self::Timeout => "timeout",
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient-material",
            Self::FivefoldRepetition => "fivefold",
            Self::SeventyFiveMoves => "seventy-five",
            Self::ThreefoldRepetition => "threefold",
            Self::FiftyMoves => "fifty",
            Self::Agreement => "agreement",
            Self::Unknown => "unknown",
        }
    }
}

/// How a game ended: the result and its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(crate) result: GameResult,
    pub(crate) termination: Termination,
}

impl Outcome {
    /// Who won.
    pub fn result(self) -> GameResult {
        self.result
    }

    /// The winner, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self.result {
            GameResult::Win(color) => Some(color),
            GameResult::Draw => None,
        }
    }

    /// Why the game ended.
    pub fn termination(self) -> Termination {
        self.termination
    }

    pub(crate) fn draw(termination: Termination) -> Outcome {
        Outcome { result: GameResult::Draw, termination }
    }

    pub(crate) fn win(winner: Color, termination: Termination) -> Outcome {
        Outcome { result: GameResult::Win(winner), termination }
    }
}

/// The result and its reason in English, as in `1-0 (checkmate)`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self.termination {
            Termination::Unknown => return self.result.fmt(f),
            Termination::InsufficientMaterial => "insufficient material",
            Termination::FivefoldRepetition => "fivefold repetition",
            Termination::ThreefoldRepetition => "threefold repetition",
            Termination::SeventyFiveMoves => "the 75-move rule",
            Termination::FiftyMoves => "the 50-move rule",
            other => other.code(),
        };
        write!(f, "{} ({reason})", self.result)
    }
}
