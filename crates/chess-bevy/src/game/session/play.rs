//! The changes that commands make to a session.

use chess_coach::Ply;
use chess_core::{Game, IllegalReason, Move, MoveError, Square, Status, Termination};
use chess_store::{game_setup::Opponent, games::Change};

use super::{Line, Session};
use crate::{
    base::{
        Notice, Revision,
        text::{Phrase, say},
    },
    game::{AidVerdict, Hint, Seek},
};

impl Session {
    pub(super) fn attempted(&self, Ply { from, to, promotion }: Ply) -> Result<Move, Notice> {
        self.admit(self.shown().find_move(from, to, promotion).map_err(MoveError::from), "")
    }

    pub(super) fn typed(&self, text: &str) -> Result<Move, Notice> {
        self.admit(self.shown().parse_move(text), text)
    }

    /// A person's move, or why it may not be played.
    fn admit(&self, found: Result<Move, MoveError>, text: &str) -> Result<Move, Notice> {
        if let Some(obstacle) = self.obstacle() {
            return Err(Notice::refusal(obstacle));
        }
        let position = self.shown();
        let unmet = self.obligation().filter(|obligation| match &found {
            Ok(mv) => !obligation.moves(position).contains(mv),
            Err(MoveError::Illegal(illegal)) => illegal.reason() == IllegalReason::NotYourTurn,
            Err(_) => false,
        });
        if let Some(obligation) = unmet {
            return Err(Notice::refusal(obligation.explain(position)));
        }
        found.map_err(|error| Notice::not_a_move(&error, text, position))
    }

    /// Whether a move found for this revision can still be played.
    pub(super) fn awaits(&self, revision: Revision) -> bool {
        revision == self.revision && !self.is_paused()
    }

    pub(super) fn play(&mut self, mv: Move, claims_draws: bool) -> Result<(), Notice> {
        let earlier_view = (!self.is_at_end()).then_some(self.viewed);
        let (mover, plies) = (self.line.end().turn(), self.line.moves.len());
        self.edit(|game| {
            if game.play(mv).is_ok() && claims_draws {
                game.claim_draw().ok();
            }
        })?;
        if let Some(clock) = self.clock.as_mut().filter(|_| self.line.moves.len() > plies) {
            clock.press(mover, &mut self.record);
        }
        self.awaits_coach = self.line.moves.len() > plies && Some(mover) != self.opponent.side();
        // The computer's reply does not pull the player away from an earlier position.
        self.viewed = earlier_view.unwrap_or(self.viewed);
        Ok(())
    }

    pub(super) fn touch(&mut self, square: Square) {
        if self.obstacle().is_none() && !self.touched.contains(&square) {
            self.touched.push(square);
        }
    }

    pub(super) fn ask_for_hint(&mut self) -> Result<(), Notice> {
        if self.aid_verdict(None) == AidVerdict::Refused {
            return Err(Notice::refusal(say("network-unaided")));
        }
        if let Some(obstacle) = self.obstacle() {
            return Err(Notice::refusal(obstacle));
        }
        self.hint = Some(Hint { mv: self.hint.and_then(|hint| hint.mv), shows_move: self.hint.is_some() });
        Ok(())
    }

    pub(super) fn take_hint(&mut self, mv: Move, merit: Option<Phrase>) {
        if let Some(hint) = self.hint.as_mut().filter(|hint| hint.mv.is_none()) {
            hint.mv = Some(mv);
            self.hint_merit = merit;
            self.count_aid();
        }
    }

    /// Turns the board to the side to move, if two people share it.
    pub(super) fn face_the_mover(&mut self) {
        if self.opponent == Opponent::Friend && self.ongoing().is_some() {
            self.bottom = self.line.end().turn();
        }
    }

    /// The draw by repetition or fifty moves that could be claimed now.
    pub fn claimable_draw(&self) -> Option<Termination> {
        match self.ongoing()?.status() {
            Status::ThreefoldClaimable => Some(Termination::ThreefoldRepetition),
            Status::FiftyMovesClaimable => Some(Termination::FiftyMoves),
            _ => None,
        }
    }

    pub(super) fn claim_draw(&mut self) -> Result<(), Notice> {
        self.claimable_draw().ok_or(Notice::refusal(say("refused-nothing-to-claim")))?;
        self.edit(|game| {
            game.claim_draw().ok();
        })
    }

    pub(super) fn resign(&mut self) -> Result<(), Notice> {
        self.ensure_ongoing()?;
        let loser = self.acting_side();
        self.edit(|game| {
            game.resign(loser).ok();
        })
    }

    pub(super) fn resign_for_computer(&mut self) -> Result<(), Notice> {
        let loser = self.line.end().turn();
        self.edit(|game| {
            game.resign(loser).ok();
        })
    }

    pub(super) fn offer_draw(&mut self) -> Result<(), Notice> {
        self.ensure_ongoing()?;
        self.draw_offer = Some(self.acting_side());
        Ok(())
    }

    pub(super) fn agree_draw(&mut self) -> Result<(), Notice> {
        self.edit(|game| {
            game.agree_draw().ok();
        })
    }

    pub(super) fn seek(&mut self, seek: Seek) {
        let wanted = match seek {
            Seek::Start => 0,
            Seek::Back => self.viewed.saturating_sub(1),
            Seek::Forward => self.viewed + 1,
            Seek::End => usize::MAX,
            Seek::Ply(ply) => ply,
        };
        self.viewed = wanted.min(self.line.moves.len());
    }

    pub(super) fn ensure_ongoing(&self) -> Result<(), Notice> {
        match self.obstacle() {
            Some(obstacle) if self.ongoing().is_none() => Err(Notice::refusal(obstacle)),
            _ => Ok(()),
        }
    }

    /// Changes the game and all that follows from it, or nothing.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Game)) -> Result<(), Notice> {
        let mut game = self.game.clone().ok_or(Notice::refusal(say("refused-view-only")))?;
        change(&mut game);
        let mut record = self.record.clone();
        record.update_from(&game).map_err(|_| Notice::refusal(say("refused-too-long")))?;
        if record.result() != self.record.result() {
            // An imported game's own reason for its ending no longer holds.
            record.remove_tag("Termination");
        }
        self.line = Line::of(&record);
        self.record = record;
        self.game = Some(game);
        self.taken_back.clear();
        self.begin_turn();
        Ok(())
    }

    /// Forgets what held only for the position before.
    pub(super) fn begin_turn(&mut self) {
        self.viewed = self.line.moves.len();
        self.draw_offer = None;
        self.hint = None;
        self.touched.clear();
        self.interruption = None;
        self.awaits_coach = false;
        self.unsaved_change = Some(Change::Play);
        self.revision.advance();
    }
}
