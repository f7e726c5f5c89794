//! What holds a game up until the player answers.

use chess_coach::review::Flaw;
use chess_store::{
    game_setup::Opponent,
    games::{Change, GameDetails},
};

use super::Session;
use crate::base::text::Phrase;

/// Meanwhile the clock stands and the computer waits.
#[derive(Clone, Debug, PartialEq)]
pub enum Interruption {
    /// The coach's warning.
    Blunder(Box<Flaw>),
    EngineFault(Phrase),
}

impl Session {
    pub fn interruption(&self) -> Option<&Interruption> {
        self.interruption.as_ref()
    }

    /// Whether the last move is a person's that the coach has yet to look at.
    pub fn awaits_coach(&self) -> bool {
        self.awaits_coach
    }

    pub(super) fn take_advice(&mut self, blunder: Option<Box<Flaw>>) {
        self.awaits_coach = false;
        if let Some(flaw) = blunder {
            self.interruption = Some(Interruption::Blunder(flaw));
            self.count_aid();
        }
    }

    /// The game is no longer rated, and any clock is paused.
    pub(super) fn change_opponent(&mut self, opponent: Opponent) {
        GameDetails::change(&mut self.record, |details| {
            details.begun = None;
            details.opponent = opponent;
        });
        self.clock = self.clock.map(|clock| clock.paused_if(true));
        self.opponent = opponent;
        self.interruption = None;
        self.taken_back.clear();
        self.unsaved_change = Some(Change::Play);
        self.revision.advance();
    }

    pub fn is_aided_this_turn(&self) -> bool {
        self.aided_at == Some(self.revision)
    }

    pub(super) fn count_aid(&mut self) {
        if !self.is_aided_this_turn() {
            self.aided_at = Some(self.revision);
            GameDetails::change(&mut self.record, |details| {
                details.aids.hints = details.aids.hints.saturating_add(1);
            });
            self.unsaved_change = Some(Change::Play);
        }
    }
}
