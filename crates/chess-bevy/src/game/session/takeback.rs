//! Taking moves back, and putting them back again.

use chess_core::{Game, Outcome, Record, Termination};
use chess_store::games::GameDetails;

use super::{Clock, Line, Session};
use crate::base::{Notice, text::say};

/// The game as it was before an undo.
pub(super) struct TakenBack {
    record: Record,
    clock: Option<Clock>,
}

impl Session {
    pub fn can_undo(&self) -> bool {
        let may_ask = self.link == Some(chess_net::Status::Connected) && self.ongoing().is_some();
        self.plies_after_undo().is_some() && (may_ask || !self.opponent.is_remote())
    }

    pub fn can_redo(&self) -> bool {
        !self.taken_back.is_empty()
    }

    /// Whether the computer has resigned.
    pub fn can_play_on(&self) -> bool {
        let is_resigned = |it: Outcome| {
            it.termination() == Termination::Resignation && it.winner() == self.opponent.person_side()
        };
        self.opponent.level().is_some() && self.line.outcome.is_some_and(is_resigned)
    }

    /// No move is taken back, so this is no aid.
    pub(super) fn play_on(&mut self) -> Result<(), Notice> {
        if self.can_play_on() {
            self.shorten(self.line.moves.len())?;
            GameDetails::change(&mut self.record, |details| details.is_played_to_mate = true);
        }
        Ok(())
    }

    /// Leaves this many half-moves, and no ending.
    fn shorten(&mut self, plies: usize) -> Result<(), Notice> {
        self.edit(|game| {
            let mut shorter = Game::from_position(game.positions()[0]);
            for &mv in &game.moves()[..plies] {
                shorter.play(mv).expect("the move was played before");
            }
            *game = shorter;
        })
    }

    /// How many half-moves an undo leaves, if there is anything to undo.
    fn plies_after_undo(&self) -> Option<usize> {
        let game = self.game.as_ref()?;
        // An ending that no move brought about is taken back on its own.
        let is_declared = game.outcome().is_some_and(|outcome| {
            use Termination::{Agreement, Resignation, Timeout, Unknown};
            matches!(outcome.termination(), Resignation | Agreement | Timeout | Unknown)
        });
        let candidates = &game.positions()[..game.moves().len() + usize::from(is_declared)];
        let persons_turn = candidates.iter().rposition(|p| Some(p.turn()) != self.opponent.side());
        persons_turn.filter(|&plies| plies >= self.given_plies).or(is_declared.then_some(game.moves().len()))
    }

    pub(super) fn undo(&mut self) -> Result<(), Notice> {
        let refusal =
            if self.is_view_only() { say("refused-view-only") } else { say("refused-nothing-to-undo") };
        let plies = self.plies_after_undo().ok_or(Notice::refusal(refusal))?;
        // Any other change of the game forgets these.
        let mut taken_back = std::mem::take(&mut self.taken_back);
        taken_back.push(TakenBack { record: self.record.clone(), clock: self.clock });
        self.shorten(plies)?;
        self.taken_back = taken_back;
        if let Some(clock) = &mut self.clock {
            clock.rewind(&self.record);
        }
        GameDetails::change(&mut self.record, |details| {
            details.aids.undos = details.aids.undos.saturating_add(1);
        });
        Ok(())
    }

    /// An undo that is put back has helped nobody, so it no longer counts. Hints since then do.
    pub(super) fn redo(&mut self) -> Result<(), Notice> {
        let TakenBack { mut record, clock } =
            self.taken_back.pop().ok_or(Notice::refusal(say("refused-nothing-to-redo")))?;
        let hints = GameDetails::of(&self.record).aids.hints;
        GameDetails::change(&mut record, |details| details.aids.hints = hints);
        self.clock = clock.map(|clock| clock.paused_if(self.is_paused()));
        self.line = Line::of(&record);
        self.game = record.to_game().ok();
        self.record = record;
        self.begin_turn();
        Ok(())
    }
}
