//! The one system that changes the session.

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_core::{Color, Position, Record};

use super::{GameCommand, Opened, Opponent, PendingDiscard, Session, Snapshot};
use crate::{
    Screen,
    notice::{Notice, Notices},
    text::{Strings, say},
};

#[derive(SystemParam)]
pub(super) struct Table<'w> {
    session: ResMut<'w, Session>,
    notices: ResMut<'w, Notices>,
    screen: ResMut<'w, Screen>,
    pending: ResMut<'w, PendingDiscard>,
    strings: Res<'w, Strings>,
    snapshots: MessageWriter<'w, Snapshot>,
    exit: MessageWriter<'w, AppExit>,
}

pub(super) fn apply_commands(mut commands: MessageReader<GameCommand>, mut table: Table) {
    for command in commands.read().cloned() {
        if command.leaves_the_game() && table.notices.unsaved.is_some() && table.has_moves() {
            table.pending.0 = Some(command);
            continue;
        }
        let revision = table.session.revision;
        if let Err(notice) = table.apply(command) {
            table.notices.show(notice);
        }
        if table.session.revision != revision {
            table.snapshots.write(table.session.snapshot());
        }
    }
}

impl Table<'_> {
    fn apply(&mut self, command: GameCommand) -> Result<(), Notice> {
        use GameCommand::*;
        match command {
            Attempt { .. } | Typed(_) | Undo | Resign | OfferDraw => self.notices.current = None,
            ComputerMove { .. } | Seek(_) => self.notices.clear_refusal(),
            _ => {}
        }
        let session = &mut *self.session;
        match command {
            Start { start, opponent } => self.start(*start, opponent),
            Open(opened) => self.replace(*opened),
            Restart => {
                let (start, opponent, bottom) = (*session.record.start(), session.opponent, session.bottom);
                self.start(start, opponent);
                self.session.bottom = bottom;
            }
            Quit => {
                self.exit.write(AppExit::Success);
            }
            AnswerDiscard(discards) => {
                if let Some(command) = self.pending.0.take().filter(|_| discards) {
                    self.apply(command)?;
                }
            }
            Attempt { from, to, promotion } => session.attempt(from, to, promotion)?,
            Typed(text) => session.play_typed(&text)?,
            ComputerMove { revision, mv } if revision == session.revision => session.play(mv)?,
            AnswerDraw { revision, accepts } if revision == session.revision => {
                session.answer_draw(accepts)?;
            }
            SavedAs { serial, file } if serial == session.serial => session.file = Some(file),
            // These answer a game that has changed since.
            ComputerMove { .. } | AnswerDraw { .. } | SavedAs { .. } => {}
            Undo => session.undo()?,
            Resign => session.resign()?,
            OfferDraw => session.offer_draw()?,
            Seek(seek) => session.seek(seek),
            Flip => session.bottom = !session.bottom,
        }
        Ok(())
    }

    fn has_moves(&self) -> bool {
        !self.session.line.moves.is_empty()
    }

    fn start(&mut self, start: Position, opponent: Opponent) {
        let mut record = Record::from_position(start);
        let mut tag = |name, value: String| record.set_tag(name, &value).expect("a standard tag");
        tag("Event", self.strings.get(&say("tag-event")));
        tag("Date", chrono::Local::now().format("%Y.%m.%d").to_string());
        for (name, side) in [("White", Color::White), ("Black", Color::Black)] {
            let player = match opponent {
                Opponent::Computer { side: own, level } if own == side => {
                    say("tag-computer").number("level", level.number())
                }
                Opponent::Computer { .. } => say("tag-person"),
                Opponent::Friend => crate::text::chess::side(side),
            };
            tag(name, self.strings.get(&player));
        }
        self.replace(Opened { record, file: None, opponent: Some(opponent) });
    }

    fn replace(&mut self, opened: Opened) {
        let next = Session::open(opened);
        let is_same_game = next.line.positions == self.session.line.positions;
        let was_saved = self.notices.unsaved.take().is_none();
        let is_kept = was_saved && self.has_moves() && self.session.line.outcome.is_none() && !is_same_game;
        self.notices.current = is_kept.then(|| Notice::info(say("previous-game-kept")));
        self.session.replace_with(next);
        *self.screen = Screen::Game;
    }
}
