//! Which commands the player is asked about first.

use chess_store::games::is_worth_keeping;
use chess_text::side_key;

use super::{GameCommand, apply::SessionUpdate};
use crate::{
    base::{Question, storage::Target, text::say},
    game::files::SaveAs,
};

impl SessionUpdate<'_> {
    pub(super) fn question_before(&self, command: &GameCommand) -> Option<Question> {
        let session = &self.session;
        let is_local = !session.opponent.is_remote();
        let (phrase, label) = match command {
            // In a network game this offers a rematch, and leaves nothing.
            GameCommand::Restart if !is_local => return None,
            _ if command.leaves_the_game() && self.is_unsaved() && is_worth_keeping(&session.record) => {
                let question = Question::new(say("discard-question"));
                return Some(
                    question
                        .choice(say("discard-go-on"), self.confirmed(command))
                        .choice(say("save-as"), SaveAs),
                );
            }
            _ if command.leaves_the_game() && session.has_live_opponent() => {
                (say("network-leave-question"), say("network-leave"))
            }
            GameCommand::Restart if session.is_under_way() => (say("restart-question"), say("restart")),
            GameCommand::Resign => {
                let side = session.acting_side();
                let is_lost = session.ongoing()?.position().has_mating_material(!side);
                (
                    say("resign-question").with("side", if is_lost { side_key(side) } else { "draw" }),
                    say("resign"),
                )
            }
            GameCommand::DropOpponent if !is_local => {
                (say("network-abandon-question"), say("network-abandon"))
            }
            _ => return None,
        };
        Some(Question::new(phrase).choice(label, self.confirmed(command)))
    }

    /// The game may end, or the opponent return, while the player thinks.
    pub(super) fn withdraw_needless_question(&mut self) {
        let (session, questions) = (&self.session, &self.questions);
        if (session.ongoing().is_none() && questions.is_asking(&say("resign-question")))
            || (session.has_live_opponent() && questions.is_asking(&say("network-abandon-question")))
        {
            self.questions.withdraw();
        }
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.writer.unsaved().iter().any(|(target, _)| *target == Target::Record(self.session.id))
    }

    fn confirmed(&self, command: &GameCommand) -> GameCommand {
        GameCommand::Confirmed(self.session.id, Box::new(command.clone()))
    }
}
