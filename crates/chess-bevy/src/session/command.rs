//! What can be asked of the session.

use std::path::PathBuf;

use bevy::prelude::*;
use chess_coach::review::Flaw;
use chess_core::{Move, PieceKind, Position, Record, Square};

use super::Study;
use crate::{
    network::NetworkCommand,
    settings::{Mode, NewGameChoices},
    terms::{Opponent, TimeControl},
    text::Phrase,
};

#[derive(Message, Clone, Debug)]
pub enum GameCommand {
    Start {
        start: Box<Position>,
        opponent: Opponent,
        clock: Option<TimeControl>,
    },
    /// Starts a game against the UCI program of this name, as the next game is set up.
    Challenge(String),
    /// Opens an empty analysis board.
    StartAnalysis,
    Open(Box<Opened>),
    /// Starts a new game from the same position, with the same players and time control.
    Restart,
    /// Clears the board of a game that has been deleted.
    Close,
    Quit,
    /// Carries out the [`PendingDiscard`], or drops it.
    AnswerDiscard(bool),

    /// Under touch-move, a person has touched the piece on this square.
    Touch(Square),
    /// A person's move on the board, legal or not.
    Attempt {
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    },
    Typed(String),
    ComputerMove {
        revision: u64,
        mv: Move,
    },
    /// A move that was chosen before the computer's, and is legal after it.
    Premove {
        revision: u64,
        mv: Move,
    },
    /// Asks for a hint, or for the rest of it.
    Hint,
    HintFound {
        revision: u64,
        mv: Move,
    },
    /// What the coach thinks of the person's last move.
    Coached {
        revision: u64,
        blunder: Option<Box<Flaw>>,
    },
    /// The UCI program that is the opponent has failed.
    EngineFailed {
        revision: u64,
        cause: Phrase,
    },
    /// Goes on after an [`Interruption`](super::Interruption).
    Proceed,
    /// Goes on without an opponent who has failed: Tura takes a UCI program's place, and a network
    /// game becomes one for two players.
    DropOpponent,
    /// Stops the clock, or starts it again.
    Pause,
    Undo,
    Resign,
    OfferDraw,
    ClaimDraw,
    AnswerDraw {
        revision: u64,
        accepts: bool,
    },

    Network(NetworkCommand),
    Study(Study),
    /// On the analysis board, this and a person's move act on the variations.
    Seek(Seek),
    Flip,
    /// The game with this serial was saved to a file, which Save writes from now on.
    SavedAs {
        serial: u64,
        file: PathBuf,
    },
}

impl GameCommand {
    /// Starts an untimed game from the standard position.
    pub fn new_game(opponent: Opponent) -> GameCommand {
        GameCommand::Start { start: Box::default(), opponent, clock: None }
    }

    /// Starts a game as the player has chosen, drawing lots for whatever is left to chance.
    pub fn as_chosen(choices: &NewGameChoices, mode: Mode) -> GameCommand {
        let opponent = match mode {
            Mode::Computer => {
                Opponent::Computer { side: choices.draw_opponents_side(), level: choices.level() }
            }
            Mode::TwoPlayers => Opponent::Friend,
        };
        GameCommand::Start { start: Box::new(choices.draw_start()), opponent, clock: choices.clock }
    }

    pub(super) fn leaves_the_game(&self) -> bool {
        matches!(
            self,
            Self::Start { .. }
                | Self::Challenge(_)
                | Self::Network(NetworkCommand::Host(..) | NetworkCommand::Join(..))
                | Self::StartAnalysis
                | Self::Open(_)
                | Self::Restart
                | Self::Quit
        )
    }
}

/// A game that was read.
#[derive(Clone, Debug)]
pub struct Opened {
    pub record: Record,
    /// The file that Save may write.
    pub file: Option<PathBuf>,
    /// An opponent in place of the one that the record names.
    pub opponent: Option<Opponent>,
}

/// Which position of the game to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Start,
    Back,
    Forward,
    End,
    /// The position after this many half-moves.
    Ply(usize),
}

/// A command held back because it would discard a game that could not be saved, or leave a network game.
#[derive(Resource, Default)]
pub struct PendingDiscard(pub(super) Option<GameCommand>);

impl PendingDiscard {
    pub fn is_asking(&self) -> bool {
        self.0.is_some()
    }
}
