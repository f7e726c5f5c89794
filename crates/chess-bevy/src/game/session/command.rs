//! What can be asked of the session.

use bevy::prelude::*;
use chess_coach::{Ply, review::Flaw};
use chess_core::{Move, Record, Square};
use chess_store::{
    game_setup::Opponent,
    games::{Change, RecordId},
};

use super::NewGame;
use crate::{
    base::{Revision, text::Phrase},
    game::{NetworkCommand, Opened, Seek},
};

#[derive(Message, Clone, Debug)]
pub enum GameCommand {
    Start(NewGame),
    /// Starts a game against the UCI program of this name, as the next game is set up.
    Challenge(String),
    Open(Box<Opened>),
    /// Starts a new game from the same position, with the same players and time control.
    Restart,
    /// Clears the board of a game that has been deleted, or has moved to the analysis board.
    Close,
    /// A command for this game, about which the player has been asked.
    Confirmed(RecordId, Box<GameCommand>),

    /// Under touch-move, a person has touched the piece on this square.
    Touch(Square),
    /// A person's move on the board, legal or not.
    Attempt(Ply),
    Typed(String),
    ComputerMove {
        revision: Revision,
        mv: Move,
    },
    ComputerResigns {
        revision: Revision,
    },
    /// Takes back the computer's resignation, to give mate.
    PlayOn,
    /// A move that was chosen before the computer's, and is legal after it.
    Premove {
        revision: Revision,
        mv: Move,
    },
    /// Asks for a hint, or for the rest of it.
    Hint,
    HintFound {
        revision: Revision,
        mv: Move,
        /// What the move does, if that can be shown.
        merit: Option<Phrase>,
    },
    /// What the coach thinks of the person's last move.
    Coached {
        revision: Revision,
        blunder: Option<Box<Flaw>>,
    },
    /// The opponent, a UCI program or Tura itself, has failed.
    EngineFailed {
        revision: Revision,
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
    Redo,
    Resign,
    OfferDraw,
    ClaimDraw,
    AnswerDraw {
        revision: Revision,
        accepts: bool,
    },

    Network(NetworkCommand),
    Seek(Seek),
    Flip,
    /// The record with the notes that the analysis board has made on it.
    TakeNotes {
        revision: Revision,
        record: Box<Record>,
        change: Change,
    },
    /// Puts it into My games even if it was only looked at.
    Keep,
    /// The player has had an aid on this turn.
    CountAid,
}

impl GameCommand {
    /// Starts an untimed game from the standard position.
    pub fn new_game(opponent: Opponent) -> GameCommand {
        GameCommand::Start(NewGame { opponent, ..default() })
    }

    pub(super) fn leaves_the_game(&self) -> bool {
        matches!(
            self,
            Self::Start(_)
                | Self::Challenge(_)
                | Self::Network(NetworkCommand::Host(..) | NetworkCommand::Join(..))
                | Self::Open(_)
                | Self::Restart
        )
    }
}
