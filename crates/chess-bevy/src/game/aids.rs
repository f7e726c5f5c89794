//! The one gate for aids. Hints, the coach, analysis and the teaching search all ask it.

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_core::{Move, Position};

use crate::{
    base::text::{Phrase, say},
    game::session::{GameCommand, Session},
};

/// A hint for the current position. It marks the piece, and when asked again shows the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// `None` while the engine looks for it.
    pub mv: Option<Move>,
    pub shows_move: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AidVerdict {
    /// No game that is under way gains by it.
    Free,
    /// The game is then no longer rated.
    Counted,
    /// A person at another computer is playing unaided.
    Refused,
}

impl Session {
    /// Whether the player may have an aid: for this game, or else for the position given.
    pub fn aid_verdict(&self, elsewhere: Option<&Position>) -> AidVerdict {
        let Some(game) = self.ongoing().filter(|_| !self.is_placeholder()) else { return AidVerdict::Free };
        // Every analysis begins from the position that a game with no moves has.
        let is_games_own =
            |it: &Position| it.hash_key() == game.position().hash_key() && *it != Position::new();
        let is_for_this_game = elsewhere.is_none_or(is_games_own);
        if self.has_live_opponent() || (is_for_this_game && self.opponent().is_remote()) {
            AidVerdict::Refused
        } else if is_for_this_game {
            AidVerdict::Counted
        } else {
            AidVerdict::Free
        }
    }
}

#[derive(SystemParam)]
pub struct AidGate<'w> {
    session: Res<'w, Session>,
    commands: MessageWriter<'w, GameCommand>,
}

impl AidGate<'_> {
    /// Asks for an aid that is about to be shown, and has it counted if need be. The arguments are
    /// those of [`Session::aid_verdict`].
    pub fn ask(&mut self, elsewhere: Option<&Position>) -> Result<(), Phrase> {
        match self.session.aid_verdict(elsewhere) {
            AidVerdict::Refused => return Err(say("network-unaided")),
            AidVerdict::Counted if !self.session.is_aided_this_turn() => {
                self.commands.write(GameCommand::CountAid);
            }
            AidVerdict::Counted | AidVerdict::Free => {}
        }
        Ok(())
    }
}
