//! A game in progress: history, repetition, claims and endings.

mod outcome;
mod status;

use std::{error::Error, fmt};

pub use outcome::{GameResult, Outcome, Termination};
pub use status::Status;

use crate::{
    board::{Color, Move},
    notation::MoveError,
    position::{IllegalMove, Position},
};

/// A game being played under the FIDE Laws.
///
/// ```
/// use chess_core::{Color, Game, Termination};
///
/// let mut game = Game::new();
/// for text in ["f3", "e5", "g4", "Qh4#"] {
///     game.play_text(text)?;
/// }
/// let outcome = game.outcome().unwrap();
/// assert_eq!(outcome.winner(), Some(Color::Black));
/// assert_eq!(outcome.termination(), Termination::Checkmate);
///
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), chess_core::GameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    status: Status,
    /// An ending that the players or the clock brought about.
    declared: Option<Outcome>,
}

impl Game {
    /// A game from the standard starting position.
    pub fn new() -> Game {
        Game::from_position(Position::new())
    }

    /// A game from any position.
    pub fn from_position(start: Position) -> Game {
        Game { status: Status::of(&start, &[]), positions: vec![start], moves: Vec::new(), declared: None }
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What the board says. A resignation or an agreed draw shows only in [`Game::outcome`].
    pub fn status(&self) -> Status {
        self.status
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or(self.status.forced_outcome(self.position().turn()))
    }

    /// Plays a move.
    pub fn play(&mut self, mv: Move) -> Result<(), GameError> {
        self.ensure_ongoing()?;
        let next = self.position().play(mv).map_err(GameError::Illegal)?;
        self.status = Status::of(&next, &self.positions);
        self.positions.push(next);
        self.moves.push(mv);
        Ok(())
    }

    /// Plays a move written in any notation that [`Position::parse_move`] reads, and returns it.
    /// Earlier moves have no say in what a Latin `K` means: a [`MoveReader`](crate::MoveReader) gives them one.
    pub fn play_text(&mut self, text: &str) -> Result<Move, GameError> {
        self.ensure_ongoing()?;
        let mv = self.position().parse_move(text).map_err(|error| match error {
            MoveError::Illegal(illegal) => GameError::Illegal(illegal),
            other => GameError::Notation(other),
        })?;
        self.play(mv).map(|()| mv)
    }

    /// Takes back the last move, and any ending with it. Returns the move, if there was one.
    pub fn undo(&mut self) -> Option<Move> {
        self.declared = None;
        let mv = self.moves.pop()?;
        self.positions.pop();
        self.status = Status::of(self.position(), &self.positions[..self.moves.len()]);
        Some(mv)
    }

    /// Ends the game with `loser` resigning: a loss, or a draw if the other side has no
    /// [mating material](Position::has_mating_material).
    pub fn resign(&mut self, loser: Color) -> Result<Outcome, GameError> {
        self.concede(loser, Termination::Resignation)
    }

    /// Ends the game in a draw by agreement.
    pub fn agree_draw(&mut self) -> Result<Outcome, GameError> {
        self.declare(Outcome::draw(Termination::Agreement))
    }

    /// Ends the game in a draw by threefold repetition or the fifty-move rule.
    pub fn claim_draw(&mut self) -> Result<Outcome, GameError> {
        self.ensure_ongoing()?;
        self.declare(Outcome::draw(self.status.claimable_draw().ok_or(GameError::NothingToClaim)?))
    }

    /// Ends the game with a side out of time: a loss, or a draw if the other side has no
    /// [mating material](Position::has_mating_material).
    pub fn flag_fall(&mut self, out_of_time: Color) -> Result<Outcome, GameError> {
        self.concede(out_of_time, Termination::Timeout)
    }

    fn concede(&mut self, loser: Color, termination: Termination) -> Result<Outcome, GameError> {
        self.declare(if self.position().has_mating_material(!loser) {
            Outcome::win(!loser, termination)
        } else {
            Outcome::draw(termination)
        })
    }

    pub(crate) fn declare(&mut self, outcome: Outcome) -> Result<Outcome, GameError> {
        self.ensure_ongoing()?;
        self.declared = Some(outcome);
        Ok(outcome)
    }

    fn ensure_ongoing(&self) -> Result<(), GameError> {
        self.outcome().map_or(Ok(()), |outcome| Err(GameError::Over(outcome)))
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new()
    }
}

/// Why a [`Game`] refused a move or an ending.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// The game has already ended.
    Over(Outcome),
    /// The move breaks a rule.
    Illegal(IllegalMove),
    /// The text does not name exactly one move.
    Notation(MoveError),
    /// No draw can be claimed now.
    NothingToClaim,
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over(outcome) => {
                write!(f, "the game is over ({}, {})", outcome.result, outcome.termination.code())
            }
            Self::Illegal(illegal) => write!(f, "illegal move: {illegal}"),
            Self::Notation(error) => error.fmt(f),
            Self::NothingToClaim => f.write_str("no draw can be claimed in this position"),
        }
    }
}

impl Error for GameError {}
