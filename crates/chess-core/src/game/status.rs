use super::{GameResult, Outcome, Termination};
use crate::{board::Color, position::Position};

/// What the board and its history say about a game: the first of these that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The side to move is mated.
    Checkmate,
    /// The side to move has no move and is not in check.
    Stalemate,
    /// Neither side has the material to mate.
    InsufficientMaterial,
    /// The position has arisen five times.
    FivefoldRepetition,
    /// Each side has made 75 moves with no capture or pawn move.
    SeventyFiveMoves,
    /// The position has arisen three times, so a draw can be claimed.
    ThreefoldClaimable,
    /// Each side has made 50 moves with no capture or pawn move, so a draw can be claimed.
    FiftyMovesClaimable,
    /// The side to move is in check.
    Check,
    /// None of the above.
    Ongoing,
}

impl Status {
    /// A stable name for programs, such as `threefold-claimable`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient-material",
            Self::FivefoldRepetition => "fivefold",
            Self::SeventyFiveMoves => "seventy-five",
            Self::ThreefoldClaimable => "threefold-claimable",
            Self::FiftyMovesClaimable => "fifty-claimable",
            Self::Check => "check",
            Self::Ongoing => "ongoing",
        }
    }

    /// The status of `position`, which arose after the `earlier` ones.
    pub(crate) fn of(position: &Position, earlier: &[Position]) -> Status {
        let clock = position.halfmove_clock();
        let reversible = earlier.iter().rev().take(clock as usize);
        let occurrences = 1 + reversible.filter(|other| other.repeats(position)).take(4).count();
        match (position.count_legal_moves(), position.is_check()) {
            (0, true) => Status::Checkmate,
            (0, false) => Status::Stalemate,
            _ if position.is_insufficient_material() => Status::InsufficientMaterial,
            _ if occurrences >= 5 => Status::FivefoldRepetition,
            _ if clock >= 150 => Status::SeventyFiveMoves,
            _ if occurrences >= 3 => Status::ThreefoldClaimable,
            _ if clock >= 100 => Status::FiftyMovesClaimable,
            (_, true) => Status::Check,
            (_, false) => Status::Ongoing,
        }
    }

    /// The ending that needs no claim.
    pub(crate) fn forced_outcome(self, turn: Color) -> Option<Outcome> {
        Some(match self {
            Status::Checkmate => Outcome::win(!turn, Termination::Checkmate),
            Status::Stalemate => Outcome::draw(Termination::Stalemate),
            Status::InsufficientMaterial => Outcome::draw(Termination::InsufficientMaterial),
            Status::FivefoldRepetition => Outcome::draw(Termination::FivefoldRepetition),
            Status::SeventyFiveMoves => Outcome::draw(Termination::SeventyFiveMoves),
            _ => return None,
        })
    }

    pub(crate) fn claimable_draw(self) -> Option<Termination> {
        match self {
            Status::ThreefoldClaimable => Some(Termination::ThreefoldRepetition),
            Status::FiftyMovesClaimable => Some(Termination::FiftyMoves),
            _ => None,
        }
    }
}

impl Position {
    /// The result of a mate or a stalemate.
    pub(crate) fn result_on_board(&self) -> Option<GameResult> {
        let result = if self.is_check() { GameResult::Win(!self.turn()) } else { GameResult::Draw };
        (self.count_legal_moves() == 0).then_some(result)
    }
}
