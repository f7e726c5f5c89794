//! What holds a game up until the player answers.

use chess_coach::review::Flaw;

use super::{Aids, Session, identity::BEGUN};
use crate::{
    terms::{Opponent, SECTION},
    text::Phrase,
};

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
            self.count_hint();
        }
    }

    /// The game is no longer rated, and any clock is paused.
    pub(super) fn change_opponent(&mut self, opponent: Opponent) {
        self.record.set_extension(SECTION, BEGUN, None);
        opponent.write_to(&mut self.record);
        self.clock.iter_mut().for_each(|clock| clock.is_paused = true);
        (self.opponent, self.interruption, self.needs_saving) = (opponent, None, true);
        self.revision += 1;
    }

    pub(super) fn count_hint(&mut self) {
        Aids { hints: 1, undos: 0 }.add_to(&mut self.record);
        self.needs_saving = true;
    }
}
