//! The game being played. Only the system in [`apply`] changes it; all else sends a [`GameCommand`].

mod apply;
mod asking;
mod clock;
mod command;
mod interruption;
mod line;
mod novelty;
mod play;
mod remote;
mod start;
mod takeback;
mod timing;
mod touch;

use std::sync::Arc;

pub(super) use apply::{apply_commands, follow_activity};
use bevy::prelude::*;
use chess_core::{Color, Game, Move, Position, Record, Square};
use chess_net::Status;
use chess_store::{
    SeenFile,
    game_setup::Opponent,
    games::{Change, GameDetails, RecordId, Snapshot},
};
pub use clock::Clock;
pub use command::GameCommand;
pub use interruption::Interruption;
pub use line::Line;
pub use start::{NewGame, even_match};
pub(super) use timing::set_alarm;
pub use touch::Obligation;

use super::{Hint, Opened};
use crate::base::{
    Revision,
    text::{Phrase, say},
};

#[derive(Resource)]
pub struct Session {
    id: RecordId,
    record: Record,
    /// The record as it was when the game was started or opened.
    origin: Arc<Record>,
    line: Line,
    /// `None` if the record cannot be played on, and is only shown.
    game: Option<Game>,
    opponent: Opponent,
    /// The half-moves of an opening to practise, which nobody here played.
    given_plies: usize,
    /// How many half-moves lead to the position shown.
    viewed: usize,
    bottom: Color,
    /// The side whose offer of a draw awaits an answer.
    draw_offer: Option<Color>,
    clock: Option<Clock>,
    hint: Option<Hint>,
    /// What the hinted move does.
    hint_merit: Option<Phrase>,
    interruption: Option<Interruption>,
    awaits_coach: bool,
    /// The revision at which an aid was last counted.
    aided_at: Option<Revision>,
    /// What redo puts back, the latest undo last.
    taken_back: Vec<takeback::TakenBack>,
    link: Option<Status>,
    /// The pieces touched this turn under touch-move, in order.
    touched: Vec<Square>,
    file: Option<SeenFile>,
    is_placeholder: bool,
    revision: Revision,
    /// What has changed since the last snapshot.
    unsaved_change: Option<Change>,
}

impl Session {
    /// A session for a saved game. The `opponent`, if given, replaces the one that it names.
    pub(super) fn open(id: RecordId, Opened { mut record, file, opponent }: Opened) -> Session {
        if GameDetails::of(&record).is_analysis {
            // Playing on from an analysis makes a game of its own.
            GameDetails::default().write_to(&mut record);
        }
        let (origin, line) = (Arc::new(record.clone()), Line::of(&record));
        let mut details = GameDetails::of(&record);
        if let Some(opponent) = opponent.filter(|&it| it != details.opponent) {
            details.opponent = opponent;
            details.rating = None;
            details.begun.take_if(|_| !line.moves.is_empty());
        }
        details.write_to(&mut record);
        let opponent = details.opponent;
        Session {
            game: record.to_game().ok(),
            viewed: line.moves.len(),
            given_plies: details.given_plies.min(line.moves.len()),
            bottom: opponent.person_side().unwrap_or(Color::White),
            draw_offer: None,
            clock: Clock::of(&record),
            hint: None,
            hint_merit: None,
            interruption: None,
            awaits_coach: false,
            aided_at: None,
            taken_back: Vec::new(),
            link: None,
            touched: Vec::new(),
            unsaved_change: None,
            is_placeholder: false,
            revision: Revision::default(),
            id,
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

    pub fn id(&self) -> RecordId {
        self.id
    }

    /// Changes with the moves, the result and the opponent, and when another game takes this one's place.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub(super) fn origin(&self) -> Arc<Record> {
        self.origin.clone()
    }

    /// What the results know it by.
    pub fn identity(&self) -> String {
        chess_store::games::identity(&self.origin)
    }

    /// Whether it is played in Tura, and is not only a game from elsewhere that is being looked at.
    pub fn is_own_game(&self) -> bool {
        self.opponent != Opponent::Friend || GameDetails::of(&self.record).begun.is_some()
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

    /// Whether it goes on, and a person has moved in it.
    pub fn is_under_way(&self) -> bool {
        let movers = &self.line.positions[self.given_plies..self.line.moves.len()];
        self.ongoing().is_some() && movers.iter().any(|it| Some(it.turn()) != self.opponent.computer_side())
    }

    /// Whether it is nobody's game but lines from elsewhere, as a repertoire is.
    pub(super) fn is_a_tree_of_lines(&self) -> bool {
        let details = GameDetails::of(&self.record);
        let is_played =
            details.begun.is_some() || details.is_imported || details.opponent != Opponent::Friend;
        !is_played && self.record.result().is_none() && chess_store::games::has_variations(&self.record)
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

    /// The file from which it was read, if Save may write that.
    pub fn file(&self) -> Option<&SeenFile> {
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

    pub(super) fn snapshot(&self, change: Change) -> Snapshot {
        Snapshot::new(self.id, self.record_to_save(), self.origin.clone(), change)
    }

    /// Takes the notes that the analysis board has made. The moves are the same.
    fn take_notes(&mut self, mut record: Record, change: Change) {
        GameDetails::of(&self.record).write_to(&mut record);
        if let Some(network) = chess_net::Saved::read(&self.record) {
            network.write_to(&mut record);
        }
        self.record = record;
        self.taken_back.clear();
        self.unsaved_change = Some(change);
    }

    /// Gives way to a game that is saved as it stands.
    pub(super) fn resume(&mut self, next: Session) {
        *self = Session { revision: self.revision.next(), ..next };
    }

    fn replace_with(&mut self, next: Session) {
        let unsaved_change = (!next.is_placeholder).then_some(Change::Play);
        *self = Session { revision: self.revision.next(), unsaved_change, ..next };
    }
}

impl Default for Session {
    fn default() -> Session {
        Session { is_placeholder: true, ..Session::open(RecordId::fresh(), Record::new().into()) }
    }
}
