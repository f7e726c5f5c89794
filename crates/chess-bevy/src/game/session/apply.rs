//! The one system that changes the game.

use std::{mem, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_core::Color;
use chess_net::Status;
use chess_store::{
    game_setup::{Names, Opponent},
    games::{Change, GameDetails, RecordId, has_variations},
};

use super::{GameCommand, Interruption, NewGame, Session};
use crate::{
    base::{
        Go, Notice, Notices, Questions, Screen, Waker,
        settings::Settings,
        storage::Writer,
        text::{Strings, chess, say},
    },
    game::{Activity, Opened, analysis::EditCommand, files::RecordChanged},
};

#[derive(SystemParam)]
pub(in crate::game) struct SessionUpdate<'w> {
    pub(super) session: ResMut<'w, Session>,
    pub(super) notices: ResMut<'w, Notices>,
    pub(super) questions: ResMut<'w, Questions>,
    pub(super) network: ResMut<'w, crate::game::Network>,
    pub(super) activity: Res<'w, Activity>,
    pub(super) settings: Res<'w, Settings>,
    pub(super) writer: Res<'w, Writer>,
    pub(super) waker: Res<'w, Waker>,
    pub(super) go: MessageWriter<'w, Go>,
    strings: Res<'w, Strings>,
    changes: MessageWriter<'w, RecordChanged>,
    edits: MessageWriter<'w, EditCommand>,
}

/// The clock follows real time: virtual time would clamp the long frames of a sleeping window.
pub(in crate::game) fn apply_commands(
    mut commands: MessageReader<GameCommand>,
    time: Res<Time<Real>>,
    mut update: SessionUpdate,
) {
    let mut elapsed = time.delta();
    if update.settings.is_changed() && !update.settings.touch_move {
        update.session.touched.clear();
    }
    if update.settings.is_changed() && update.settings.auto_flip {
        update.session.face_the_mover();
    }
    for command in commands.read().cloned() {
        // A move after the flag has fallen is too late. A premove takes no time.
        if !matches!(command, GameCommand::Premove { .. }) {
            update.pass_time(mem::take(&mut elapsed));
        }
        match command {
            GameCommand::Confirmed(id, command) if id == update.session.id => update.carry_out(*command),
            command => match update.question_before(&command) {
                Some(question) => update.questions.ask(question),
                None => update.carry_out(command),
            },
        }
    }
    update.pass_time(elapsed);
}

/// Starts or stops the clock in the frame in which the player comes or goes.
pub(in crate::game) fn follow_activity(mut update: SessionUpdate) {
    update.settle();
}

impl SessionUpdate<'_> {
    fn carry_out(&mut self, command: GameCommand) {
        if command.leaves_the_game() && self.session.is_clock_running() {
            self.changes.write(RecordChanged(self.session.snapshot(Change::Play)));
        }
        let Session { revision, id, .. } = *self.session;
        let plies = self.session.line.moves.len();
        self.clear_notices_for(&command);
        if let Err(refusal) = self.apply(command) {
            self.notices.show(refusal);
        }
        let has_moved = self.session.id == id && self.session.line.moves.len() == plies + 1;
        if let Some(notice) = self.session.line.novelty().filter(|_| has_moved) {
            self.notices.show(notice);
        }
        if self.session.revision != revision && self.settings.auto_flip {
            self.session.face_the_mover();
        }
        self.settle();
    }

    fn pass_time(&mut self, elapsed: Duration) {
        self.follow_peer(elapsed);
        if !self.session.opponent.is_remote() {
            let revision = self.session.revision;
            if let Err(refusal) = self.session.pass_time(elapsed) {
                self.notices.show(refusal);
            } else if self.session.revision != revision {
                self.notices.current = None;
            }
        }
        self.settle();
    }

    /// Brings the clock, the autosave and any open question in line with the game.
    fn settle(&mut self) {
        self.session.set_clock_going(*self.activity == Activity::Playing);
        if let Some(change) = self.session.unsaved_change.take() {
            self.changes.write(RecordChanged(self.session.snapshot(change)));
        }
        self.withdraw_needless_question();
    }

    fn clear_notices_for(&mut self, command: &GameCommand) {
        use GameCommand::*;
        match command {
            Attempt(_) | Typed(_) => {
                self.notices.current = None;
                self.notices.set_aside.clear();
                self.notices.repairs.clear();
            }
            Premove { .. } | Undo | Redo | Resign | OfferDraw | ClaimDraw | Pause => {
                self.notices.current = None;
            }
            ComputerMove { .. } | Seek(_) => self.notices.clear_refusal(),
            _ => {}
        }
    }

    fn apply(&mut self, command: GameCommand) -> Result<(), Notice> {
        use GameCommand::*;
        if let Some(action) = self.remote_meaning(&command)? {
            return self.act(action);
        }
        let (session, claims) = (&mut *self.session, self.settings.claim_draws);
        match command {
            Start(game) => self.start(game),
            Challenge(name) => self.challenge(&name),
            Open(opened) => self.open(*opened)?,
            Restart => self.restart(),
            Close => {
                session.replace_with(Session::default());
                self.go.write(Go::Forget(Screen::Game));
            }
            Network(command) => self.apply_network(command)?,
            Touch(square) => session.touch(square),
            Attempt(ply) => session.play(session.attempted(ply)?, claims)?,
            Typed(text) => session.play(session.typed(&text)?, claims)?,
            ComputerMove { revision, mv } | Premove { revision, mv } if session.awaits(revision) => {
                session.play(mv, claims)?;
            }
            ComputerResigns { revision } if session.awaits(revision) => session.resign_for_computer()?,
            AnswerDraw { revision, accepts } if revision == session.revision => self.answer_draw(accepts)?,
            HintFound { revision, mv, merit } if revision == session.revision => {
                session.take_hint(mv, merit);
                self.tell_hint();
            }
            Coached { revision, blunder } if revision == session.revision => session.take_advice(blunder),
            EngineFailed { revision, cause } if revision == session.revision => {
                session.interruption = Some(Interruption::EngineFault(cause));
            }
            TakeNotes { revision, record, change } if revision == session.revision => {
                session.take_notes(*record, change);
            }
            // These answer a game that has changed since.
            ComputerMove { .. }
            | Premove { .. }
            | ComputerResigns { .. }
            | AnswerDraw { .. }
            | HintFound { .. }
            | Coached { .. }
            | EngineFailed { .. }
            | TakeNotes { .. }
            | Confirmed(..) => {}
            Keep => session.unsaved_change = Some(Change::Keep),
            CountAid => session.count_aid(),
            DropOpponent => self.drop_opponent(),
            Proceed => session.interruption = None,
            Hint => {
                session.ask_for_hint()?;
                self.tell_hint();
            }
            PlayOn => session.play_on()?,
            Undo => session.undo()?,
            Redo => session.redo()?,
            Resign => session.resign()?,
            OfferDraw => session.offer_draw()?,
            ClaimDraw => session.claim_draw()?,
            Pause => session.toggle_pause()?,
            Seek(seek) => session.seek(seek),
            Flip => session.bottom = !session.bottom,
        }
        Ok(())
    }

    fn answer_draw(&mut self, accepts: bool) -> Result<(), Notice> {
        let session = &mut *self.session;
        match session.draw_offer.take() {
            None => {}
            Some(_) if accepts => session.agree_draw()?,
            Some(_) if session.opponent.computer_side().is_some() => {
                self.notices.show(Notice::info(say("draw-declined-computer")));
            }
            Some(_) => self.notices.show(Notice::info(say("draw-declined"))),
        }
        Ok(())
    }

    fn drop_opponent(&mut self) {
        let opponent = match self.session.opponent {
            Opponent::Engine { side } => Opponent::Computer { side, level: self.settings.new_game.level() },
            Opponent::Remote { .. } if self.session.link != Some(Status::Connected) => Opponent::Friend,
            _ => return,
        };
        self.session.change_opponent(opponent);
        self.hang_up();
        self.notices.current = (opponent == Opponent::Friend).then(|| Notice::info(say("network-abandoned")));
    }

    /// Says in words what the board marks.
    fn tell_hint(&mut self) {
        let position = self.session.line.end();
        let notation = self.settings.notation.in_locale(self.strings.locale);
        self.notices.current = self.session.hint.and_then(|hint| {
            let mv = hint.mv?;
            Some(Notice::info(if hint.shows_move {
                let merit = self.session.hint_merit.clone();
                merit
                    .map_or_else(|| say("hint-move"), |merit| say("hint-reasoned").nest("why", merit))
                    .with("move", position.write_move(mv, notation))
            } else {
                say("hint-piece").nest("mover", chess::piece_on(position, mv.from()))
            }))
        });
    }

    fn challenge(&mut self, engine: &str) {
        let choices = &self.settings.new_game;
        let (side, start) = (choices.draw_opponents_side(), choices.draw_start());
        let names = Names::new(Color::ALL.map(|it| if it == side { engine } else { &*choices.name }));
        let opponent = Opponent::Engine { side };
        self.start(NewGame {
            start: Box::new(start),
            opponent,
            clock: choices.clock,
            names: Some(names),
            ..default()
        });
    }

    fn restart(&mut self) {
        let bottom = self.session.bottom;
        self.start(self.session.beginning());
        self.session.bottom = bottom;
    }

    pub(super) fn start(&mut self, game: NewGame) {
        self.replace(game.into_record(&self.settings.new_game, &self.strings).into());
    }

    fn open(&mut self, opened: Opened) -> Result<(), Notice> {
        let record = &opened.record;
        // A finished game from elsewhere that has variations is there to be studied.
        if record.result().is_some() && GameDetails::of(record).begun.is_none() && has_variations(record) {
            self.edits.write(EditCommand::OpenGame);
        }
        self.replace(opened);
        // Looking at a game must not lose it on time.
        if !self.session.line.moves.is_empty() && self.session.can_pause() {
            self.session.toggle_pause()?;
        }
        Ok(())
    }

    fn replace(&mut self, opened: Opened) {
        self.notices.show_repairs_of(&opened.record);
        let next = Session::open(RecordId::fresh(), opened);
        let is_kept = self.session.is_under_way()
            && !self.is_unsaved()
            && next.line.positions != self.session.line.positions;
        self.notices.current = is_kept.then(|| Notice::info(say("previous-game-kept")));
        self.session.replace_with(next);
        self.go.write(Go::To(Screen::Game));
    }
}
