//! The one system that changes the session.

use std::{mem, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_coach::Ply;
use chess_core::{Color, Position, Record};
use chess_net::Status;

use super::{
    GameCommand, Interruption, Opened, PendingDiscard, Session, Snapshot, start::new_record,
    study::into_analysis,
};
use crate::{
    Screen, Waker, network,
    notice::{Notice, Notices, Tone},
    settings::Settings,
    terms::{Names, Opponent, TimeControl},
    text::{Strings, chess, say},
};

#[derive(SystemParam)]
pub(super) struct Table<'w> {
    pub session: ResMut<'w, Session>,
    pub notices: ResMut<'w, Notices>,
    pub screen: ResMut<'w, Screen>,
    pending: ResMut<'w, PendingDiscard>,
    strings: Res<'w, Strings>,
    pub settings: Res<'w, Settings>,
    pub network: ResMut<'w, network::Network>,
    pub waker: Res<'w, Waker>,
    snapshots: MessageWriter<'w, Snapshot>,
    exit: MessageWriter<'w, AppExit>,
}

/// The clock follows real time: virtual time would clamp the long frames of a sleeping window.
pub(super) fn apply_commands(
    mut commands: MessageReader<GameCommand>,
    time: Res<Time<Real>>,
    mut table: Table,
) {
    let mut elapsed = time.delta();
    if table.settings.is_changed() && !table.settings.touch_move {
        table.session.touched.clear();
    }
    if table.settings.is_changed() && table.settings.auto_flip {
        table.session.face_the_mover();
    }
    for command in commands.read().cloned() {
        // A move after the flag has fallen is too late. A premove takes no time.
        if !matches!(command, GameCommand::Premove { .. }) {
            table.pass_time(mem::take(&mut elapsed));
        }
        let is_unsaved = table.notices.unsaved.is_some() && table.has_moves();
        let deserts =
            table.session.has_live_opponent() && !matches!(command, GameCommand::Restart | GameCommand::Quit);
        if command.leaves_the_game() && (is_unsaved || deserts) {
            table.pending.0 = Some(command);
            continue;
        }
        if command.leaves_the_game() && table.session.is_clock_running() {
            table.snapshots.write(table.session.snapshot());
        }
        let Session { revision, serial, .. } = *table.session;
        let plies = table.session.line.moves.len();
        if let Err(notice) = table.apply(command) {
            table.notices.show(notice);
        }
        let has_moved = *table.screen == Screen::Game
            && table.session.serial == serial
            && table.session.line.moves.len() > plies;
        if let Some(notice) = table.session.line.novelty().filter(|_| has_moved) {
            table.notices.show(notice);
        }
        if table.session.revision != revision && table.settings.auto_flip {
            table.session.face_the_mover();
        }
        table.settle();
    }
    table.pass_time(elapsed);
}

impl Table<'_> {
    fn pass_time(&mut self, elapsed: Duration) {
        self.follow_peer(elapsed);
        if self.session.clock.is_none() || self.session.opponent.is_remote() {
            return self.settle();
        }
        let revision = self.session.revision;
        if let Err(notice) = self.session.pass_time(elapsed) {
            self.notices.show(notice);
        } else if self.session.revision != revision {
            self.notices.current = None;
        }
        self.settle();
    }

    /// Brings the clock and the autosave in line with the game.
    fn settle(&mut self) {
        self.session.set_clock_going(*self.screen == Screen::Game);
        if mem::take(&mut self.session.needs_saving) {
            self.snapshots.write(self.session.snapshot());
        }
    }

    fn apply(&mut self, command: GameCommand) -> Result<(), Notice> {
        use GameCommand::*;
        match command {
            Attempt { .. } | Typed(_) => (self.notices.current, self.notices.set_aside) = (None, Vec::new()),
            Premove { .. } | Undo | Resign | OfferDraw | ClaimDraw | Pause => self.notices.current = None,
            Seek(_) | Study(super::Study::Go(..)) if *self.screen == Screen::Analysis => {
                self.notices.current.take_if(|notice| notice.tone != Tone::Failure);
            }
            ComputerMove { .. } | Seek(_) => self.notices.clear_refusal(),
            _ => {}
        }
        let Some(command) = self.apply_remotely(command)? else { return Ok(()) };
        let is_studying = *self.screen == Screen::Analysis;
        let (session, claims) = (&mut *self.session, self.settings.claim_draws);
        match command {
            Start { start, opponent, clock } => {
                self.start(*start, opponent, clock, &self.settings.new_game.names(opponent));
            }
            Challenge(name) => {
                let choices = &self.settings.new_game;
                let (side, start) = (choices.draw_opponents_side(), choices.draw_start());
                let names = Names::new(Color::ALL.map(|it| if it == side { &*name } else { &*choices.name }));
                self.start(start, Opponent::Engine { side }, choices.clock, &names);
            }
            StartAnalysis => {
                let mut opened = into_analysis(Record::new());
                opened.record.set_tag("Event", &self.strings.get(&say("analysis"))).expect("a standard tag");
                self.replace(opened);
            }
            Open(opened) => {
                self.replace(*opened);
                // Looking at a game must not lose it on time.
                if self.has_moves() && self.session.can_pause() {
                    self.session.toggle_pause()?;
                }
            }
            Restart => {
                let (start, opponent, bottom) = (*session.record.start(), session.opponent, session.bottom);
                let (clock, names) = (TimeControl::of(&session.record), Names::of(&session.record));
                self.start(start, opponent, clock, &names);
                self.session.bottom = bottom;
            }
            Close => session.replace_with(Session::default()),
            Quit => {
                self.exit.write(AppExit::Success);
            }
            AnswerDiscard(discards) => {
                if let Some(command) = self.pending.0.take().filter(|_| discards) {
                    self.apply(command)?;
                }
            }
            Study(super::Study::Open) if session.is_placeholder => self.apply(StartAnalysis)?,
            Study(command) => {
                if matches!(command, super::Study::Open) {
                    (*self.screen, self.notices.current) = (Screen::Analysis, None);
                }
                session.study(command, self.strings.locale.language())?;
            }
            Attempt { from, to, promotion } if is_studying => {
                session.study_attempt(Ply { from, to, promotion })?;
            }
            Typed(text) if is_studying => session.study_typed(&text)?,
            Seek(seek) if is_studying => session.study_seek(seek),
            Network(command) => self.apply_network(command)?,
            Touch(square) => session.touch(square),
            Attempt { from, to, promotion } => {
                session.play(session.attempted(from, to, promotion)?, claims)?;
            }
            Typed(text) => session.play(session.typed(&text)?, claims)?,
            ComputerMove { revision, mv } | Premove { revision, mv } if session.awaits(revision) => {
                session.play(mv, claims)?;
            }
            AnswerDraw { revision, accepts } if revision == session.revision => {
                session.answer_draw(accepts)?;
            }
            HintFound { revision, mv } if revision == session.revision => {
                session.take_hint(mv);
                self.tell_hint();
            }
            Coached { revision, blunder } if revision == session.revision => session.take_advice(blunder),
            EngineFailed { revision, cause } if revision == session.revision => {
                session.interruption = Some(Interruption::EngineFault(cause));
            }
            DropOpponent => {
                let opponent = match session.opponent {
                    Opponent::Engine { side } => {
                        Opponent::Computer { side, level: self.settings.new_game.level() }
                    }
                    Opponent::Remote { .. } if session.link != Some(Status::Connected) => Opponent::Friend,
                    _ => return Ok(()),
                };
                session.change_opponent(opponent);
                self.hang_up();
                self.notices.current =
                    (opponent == Opponent::Friend).then(|| Notice::info(say("network-abandoned")));
            }
            Proceed => session.interruption = None,
            SavedAs { serial, file } if serial == session.serial => session.file = Some(file),
            // These answer a game that has changed since.
            ComputerMove { .. }
            | Premove { .. }
            | AnswerDraw { .. }
            | HintFound { .. }
            | Coached { .. }
            | EngineFailed { .. }
            | SavedAs { .. } => {}
            Hint => {
                session.ask_for_hint()?;
                self.tell_hint();
            }
            Undo => session.undo()?,
            Resign => session.resign()?,
            OfferDraw => session.offer_draw()?,
            ClaimDraw => session.claim_draw()?,
            Pause => session.toggle_pause()?,
            Seek(seek) => session.seek(seek),
            Flip => session.bottom = !session.bottom,
        }
        Ok(())
    }

    fn has_moves(&self) -> bool {
        !self.session.line.moves.is_empty()
    }

    /// Says in words what the board marks.
    fn tell_hint(&mut self) {
        let position = self.session.line.end();
        let notation = self.settings.notation.in_locale(self.strings.locale);
        self.notices.current = self.session.hint.and_then(|hint| {
            let mv = hint.mv?;
            Some(Notice::info(if hint.shows_move {
                say("hint-move").with("move", position.write_move(mv, notation))
            } else {
                say("hint-piece").nest("mover", chess::piece_on(position, mv.from()))
            }))
        });
    }

    pub(super) fn start(
        &mut self,
        start: Position,
        opponent: Opponent,
        clock: Option<TimeControl>,
        names: &Names,
    ) {
        let record = new_record(start, opponent, clock, names, &self.strings);
        self.replace(Opened { record, file: None, opponent: Some(opponent) });
    }

    fn replace(&mut self, opened: Opened) {
        let next = Session::open(opened);
        let is_same_game = next.line.positions == self.session.line.positions;
        let was_saved = self.notices.unsaved.take().is_none();
        let is_kept = was_saved
            && self.has_moves()
            && self.session.screen() == Screen::Game
            && self.session.line.outcome.is_none()
            && !is_same_game;
        self.notices.current = is_kept.then(|| Notice::info(say("previous-game-kept")));
        self.session.replace_with(next);
        *self.screen = self.session.screen();
    }
}
