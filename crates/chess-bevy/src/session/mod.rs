//! The game on the board. Only the system in [`apply`] changes it; all else sends a [`GameCommand`].

mod aids;
mod apply;
mod clock;
mod command;
mod identity;
mod interruption;
mod line;
mod novelty;
mod play;
mod remote;
mod start;
mod study;
mod timing;
mod touch;

use std::{path::PathBuf, sync::Arc};

pub use aids::{Aids, Hint};
use bevy::prelude::*;
use chess_core::{Color, Game, Move, Position, Record, Square};
use chess_net::Status;
pub use clock::Clock;
pub use command::{GameCommand, Opened, PendingDiscard, Seek};
pub(crate) use identity::fresh_name;
pub use identity::{fingerprint, identity, was_begun_here};
pub use interruption::Interruption;
pub use line::Line;

pub use study::{Cursor, Study, is_analysis};
pub use touch::Obligation;

use crate::{
    Screen, Step,
    terms::{Opponent, SECTION},
    text::{Phrase, say},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Session>()
        .init_resource::<PendingDiscard>()
        .add_message::<GameCommand>()
        .add_message::<Snapshot>()
        .add_systems(Update, apply::apply_commands.in_set(Step::Apply));
}

/// The game as it stood after one change. Every change sends one, for the autosave.
#[derive(Message, Clone)]
pub struct Snapshot {
    pub serial: u64,
    pub record: Record,
    /// The record as it was when the game was started or opened.
    pub origin: Arc<Record>,
}

#[derive(Resource)]
pub struct Session {
    record: Record,
    origin: Arc<Record>,
    line: Line,
    /// `None` if the record cannot be played on, and is only shown.
    game: Option<Game>,
    opponent: Opponent,
    /// How many half-moves lead to the position shown.
    viewed: usize,
    bottom: Color,
    /// The side whose offer of a draw awaits an answer.
    draw_offer: Option<Color>,
    clock: Option<Clock>,
    hint: Option<Hint>,
    interruption: Option<Interruption>,
    awaits_coach: bool,
    cursor: Cursor,
    link: Option<Status>,
    /// The pieces touched this turn under touch-move, in order.
    touched: Vec<Square>,
    file: Option<PathBuf>,
    is_placeholder: bool,
    serial: u64,
    revision: u64,
    notes_revision: u64,
    /// Something has changed since the last [`Snapshot`].
    needs_saving: bool,
}

impl Session {
    /// A session for a saved game. The `opponent`, if given, replaces the one that it names.
    pub fn open(Opened { mut record, file, opponent }: Opened) -> Session {
        let origin = Arc::new(record.clone());
        if let Some(opponent) = opponent {
            if opponent != Opponent::of(&record) && record.main_line().next().is_some() {
                record.set_extension(SECTION, identity::BEGUN, None);
            }
            opponent.write_to(&mut record);
        }
        let (line, opponent) = (Line::of(&record), Opponent::of(&record));
        Session {
            game: record.to_game().ok(),
            viewed: line.moves.len(),
            bottom: opponent.person_side().unwrap_or(Color::White),
            draw_offer: None,
            clock: Clock::of(&record),
            hint: None,
            interruption: None,
            awaits_coach: false,
            cursor: Cursor::new(&record, record.end().id(), None),
            notes_revision: 0,
            link: None,
            touched: Vec::new(),
            needs_saving: false,
            is_placeholder: false,
            serial: 1,
            revision: 1,
            record,
            origin,
            line,
            opponent,
            file,
        }
    }

    /// Whether this is only the empty board that a first launch shows, or deleting the game leaves.
    pub fn is_placeholder(&self) -> bool {
        self.is_placeholder
    }

    /// Grows whenever another game takes this one's place.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// Grows with every change to the moves or the result, and with the serial.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The record with the clocks as they stand now.
    pub fn record_to_save(&self) -> Record {
        let mut record = self.record.clone();
        if let Some(clock) = &self.clock {
            clock.write_to(&mut record);
        }
        record
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// What touch-move binds the side to move to.
    pub fn obligation(&self) -> Option<Obligation> {
        Obligation::after(&self.touched, self.line.end())
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    /// `None` if the record can only be viewed.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The game, while it can still be played on.
    pub fn ongoing(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| game.outcome().is_none())
    }

    /// The screen on which this record is opened.
    pub fn screen(&self) -> Screen {
        if is_analysis(&self.record) { Screen::Analysis } else { Screen::Game }
    }

    pub fn is_view_only(&self) -> bool {
        self.game.is_none()
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn viewed(&self) -> usize {
        self.viewed
    }

    pub fn is_at_end(&self) -> bool {
        self.viewed == self.line.moves.len()
    }

    /// The position on the board, which may be an earlier one.
    pub fn shown(&self) -> &Position {
        &self.line.positions[self.viewed]
    }

    /// The move that led to the position shown.
    pub fn last_move(&self) -> Option<Move> {
        self.line.moves[..self.viewed].last().copied().filter(|mv| !mv.is_null())
    }

    /// The side at the bottom of the board.
    pub fn bottom(&self) -> Color {
        self.bottom
    }

    pub fn draw_offer(&self) -> Option<Color> {
        self.draw_offer
    }

    /// The file that Save writes.
    pub fn file(&self) -> Option<&PathBuf> {
        self.file.as_ref()
    }

    /// Whether the side to move is not played on this board.
    pub fn is_opponents_turn(&self) -> bool {
        self.ongoing().is_some_and(|game| Some(game.position().turn()) == self.opponent.side())
    }

    pub fn is_computers_turn(&self) -> bool {
        self.is_opponents_turn() && !self.opponent.is_remote()
    }

    /// The side for which the person at the board resigns or offers a draw.
    pub fn acting_side(&self) -> Color {
        self.opponent.person_side().unwrap_or(self.line.end().turn())
    }

    /// Why no person may move now, if none may.
    pub fn obstacle(&self) -> Option<Phrase> {
        if self.is_view_only() {
            Some(say("refused-view-only"))
        } else if self.ongoing().is_none() {
            Some(say("refused-game-over"))
        } else if self.is_paused() {
            Some(say("refused-paused"))
        } else if !self.is_at_end() {
            Some(say("refused-earlier-position"))
        } else if self.opponent.is_remote() && self.link != Some(Status::Connected) {
            Some(say("network-refused-away"))
        } else if self.opponent.is_remote() {
            self.is_opponents_turn().then(|| say("network-refused-turn"))
        } else {
            self.is_computers_turn().then(|| say("refused-computers-turn"))
        }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { serial: self.serial, record: self.record_to_save(), origin: self.origin.clone() }
    }

    fn replace_with(&mut self, next: Session) {
        let needs_saving = !next.is_placeholder;
        *self = Session { serial: self.serial + 1, revision: self.revision + 1, needs_saving, ..next };
    }
}

impl Default for Session {
    fn default() -> Session {
        let empty = Session::open(Opened { record: Record::new(), file: None, opponent: None });
        Session { is_placeholder: true, serial: 0, ..empty }
    }
}
