//! The changes that commands make to a session.

use chess_core::{Game, Move, MoveError, PieceKind, Square, Termination};

use super::{Line, Seek, Session};
use crate::{
    notice::Notice,
    text::{chess, say},
};

impl Session {
    pub(super) fn attempt(
        &mut self,
        from: Square,
        to: Square,
        promotion: Option<PieceKind>,
    ) -> Result<(), Notice> {
        self.play_for_person(self.shown().find_move(from, to, promotion).map_err(MoveError::from), "")
    }

    pub(super) fn play_typed(&mut self, text: &str) -> Result<(), Notice> {
        self.play_for_person(self.shown().parse_move(text), text)
    }

    fn play_for_person(&mut self, found: Result<Move, MoveError>, text: &str) -> Result<(), Notice> {
        if let Some(obstacle) = self.obstacle() {
            return Err(Notice::refusal(obstacle));
        }
        let mv = found.map_err(|error| Notice {
            blame: if let MoveError::Illegal(illegal) = &error { illegal.culprit() } else { None },
            ..Notice::refusal(chess::move_error(&error, text, Some(self.shown())))
        })?;
        self.play(mv)
    }

    /// Plays a move, and claims any draw that it allows.
    pub(super) fn play(&mut self, mv: Move) -> Result<(), Notice> {
        let earlier_view = (!self.is_at_end()).then_some(self.viewed);
        self.edit(|game| {
            if game.play(mv).is_ok() {
                game.claim_draw().ok();
            }
        })?;
        // The computer's reply does not pull the player away from an earlier position.
        self.viewed = earlier_view.unwrap_or(self.viewed);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.plies_after_undo().is_some()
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
        let persons_turn = candidates.iter().rposition(|p| Some(p.turn()) != self.opponent.computer_side());
        persons_turn.or(is_declared.then_some(game.moves().len()))
    }

    pub(super) fn undo(&mut self) -> Result<(), Notice> {
        let refusal =
            if self.is_view_only() { say("refused-view-only") } else { say("refused-nothing-to-undo") };
        let plies = self.plies_after_undo().ok_or(Notice::refusal(refusal))?;
        self.edit(|game| {
            let mut shorter = Game::from_position(game.positions()[0]);
            for &mv in &game.moves()[..plies] {
                shorter.play(mv).expect("the move was played before");
            }
            *game = shorter;
        })
    }

    pub(super) fn resign(&mut self) -> Result<(), Notice> {
        self.ensure_ongoing()?;
        let loser = self.acting_side();
        self.edit(|game| {
            game.resign(loser).ok();
        })
    }

    pub(super) fn offer_draw(&mut self) -> Result<(), Notice> {
        self.ensure_ongoing()?;
        self.draw_offer = Some(self.acting_side());
        Ok(())
    }

    pub(super) fn answer_draw(&mut self, accepts: bool) -> Result<(), Notice> {
        match self.draw_offer.take() {
            None => Ok(()),
            Some(_) if accepts => self.edit(|game| {
                game.agree_draw().ok();
            }),
            Some(_) if self.opponent.computer_side().is_some() => {
                Err(Notice::info(say("draw-declined-computer")))
            }
            Some(_) => Err(Notice::info(say("draw-declined"))),
        }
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

    fn ensure_ongoing(&self) -> Result<(), Notice> {
        match self.obstacle() {
            Some(obstacle) if self.ongoing().is_none() => Err(Notice::refusal(obstacle)),
            _ => Ok(()),
        }
    }

    /// Changes the game and all that follows from it, or nothing.
    fn edit(&mut self, change: impl FnOnce(&mut Game)) -> Result<(), Notice> {
        let mut game = self.game.clone().ok_or(Notice::refusal(say("refused-view-only")))?;
        change(&mut game);
        let mut record = self.record.clone();
        record.update_from(&game).map_err(|_| Notice::refusal(say("refused-too-long")))?;
        if record.result() != self.record.result() {
            // An imported game's own reason for its ending no longer holds.
            record.remove_tag("Termination");
        }
        self.line = Line::of(&record);
        self.viewed = self.line.moves.len();
        (self.record, self.game, self.draw_offer) = (record, Some(game), None);
        self.revision += 1;
        Ok(())
    }
}
