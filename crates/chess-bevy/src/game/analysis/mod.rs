//! The record on the analysis board. Only the system in [`apply`] changes it; all else sends an
//! [`EditCommand`]. Every edit can be undone.
//!
//! It is a record of its own, or else the game's, to which the notes then go. A game's own moves
//! are never changed here: a change to them goes to a copy.

mod apply;
mod command;
mod cursor;
mod details;
mod editing;
mod edits;
mod history;
mod loading;
mod marks;
mod typed;

use std::sync::Arc;

pub(super) use apply::apply_commands;
use bevy::prelude::*;
use chess_coach::review::Review;
use chess_core::{Color, Node, Record};
use chess_store::{
    SeenFile,
    games::{GameDetails, RecordId},
};
pub use command::{EditCommand, LineRefused};
pub use cursor::Cursor;
pub use details::{Details, Field};

use self::history::History;
use super::{Opened, files::CollectionGame};
use crate::base::{
    Revision,
    shapes::{self, Shape},
};

#[derive(Clone)]
enum Subject {
    Nothing,
    /// The session's game, with its moves as they were at this revision.
    Game(Revision),
    /// `origin` is the record as it was opened.
    Own {
        id: RecordId,
        origin: Arc<Record>,
    },
}

#[derive(Resource)]
pub struct Analysis {
    subject: Subject,
    record: Record,
    cursor: Cursor,
    bottom: Color,
    file: Option<SeenFile>,
    collection_game: Option<CollectionGame>,
    history: History,
    /// The review last made, which no undo takes away.
    review: Option<Arc<Review>>,
    generation: Revision,
    revision: Revision,
    main_line_revision: Revision,
}

impl Analysis {
    fn new(subject: Subject, record: Record) -> Analysis {
        Analysis {
            cursor: Cursor::new(&record, record.end().id(), None),
            bottom: Color::White,
            file: None,
            collection_game: None,
            history: History::default(),
            review: None,
            generation: Revision::default(),
            revision: Revision::default(),
            main_line_revision: Revision::default(),
            subject,
            record,
        }
    }

    pub(super) fn own(id: RecordId, Opened { record, file, .. }: Opened) -> Analysis {
        let origin = Arc::new(record.clone());
        Analysis { file, ..Analysis::new(Subject::Own { id, origin }, record) }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// The side at the bottom of the board.
    pub fn bottom(&self) -> Color {
        self.bottom
    }

    /// `None` unless it is a record of its own.
    pub fn own_id(&self) -> Option<RecordId> {
        if let Subject::Own { id, .. } = self.subject { Some(id) } else { None }
    }

    /// Whether it is the session's game.
    pub fn is_of_the_game(&self) -> bool {
        matches!(self.subject, Subject::Game(_))
    }

    /// The file from which it was read, if Save may write that.
    pub fn file(&self) -> Option<&SeenFile> {
        self.file.as_ref()
    }

    /// Where its edits go, if not to My games.
    pub fn collection_game(&self) -> Option<&CollectionGame> {
        self.collection_game.as_ref()
    }

    /// Changes whenever another record takes this one's place.
    pub fn generation(&self) -> Revision {
        self.generation
    }

    /// Changes with every edit, and with the generation.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Changes with the moves of the main line, and with the generation.
    pub fn main_line_revision(&self) -> Revision {
        self.main_line_revision
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Whether there is a move to step forward to.
    pub fn can_step_on(&self) -> bool {
        match &self.cursor.preview {
            Some((line, shown)) => *shown < line.len(),
            None => self.record.node(self.cursor.node).children().next().is_some(),
        }
    }

    /// The record's node for the position shown. A previewed position has none.
    fn node_shown(&self) -> Option<Node<'_>> {
        self.cursor.preview.is_none().then(|| self.record.node(self.cursor.node))
    }

    /// The move that led to the position shown, if it is in the record.
    pub fn move_shown(&self) -> Option<Node<'_>> {
        self.node_shown().filter(|node| node.parent().is_some())
    }

    /// How many of the record's moves lead on from the position shown.
    pub fn branches(&self) -> usize {
        self.node_shown().map_or(0, |node| node.children().count())
    }

    /// The arrows and circles that the record has for the position shown.
    pub fn shapes(&self) -> Vec<Shape> {
        self.node_shown().map(|node| shapes::in_comment(node.comment())).unwrap_or_default()
    }

    /// The line through the position shown, from the start to its end, with its notes and nothing else.
    pub fn line_shown(&self) -> Record {
        let shown = self.record.node(self.cursor.node);
        let mut line = Record::from_position(*self.record.start());
        let (mut nodes, mut last) = (cursor::ancestry(shown).collect::<Vec<_>>(), line.root().id());
        nodes.reverse();
        for node in nodes.into_iter().chain(shown.continuation()) {
            last = line.add_move(last, node.mv()).expect("a record has it already");
            line.set_comment_before(last, node.comment_before());
            line.set_comment(last, node.comment());
            line.set_marks(last, node.marks());
        }
        line
    }

    pub(super) fn replace_with(&mut self, next: Analysis) {
        *self = Analysis {
            generation: self.generation.next(),
            revision: self.revision.next(),
            main_line_revision: self.main_line_revision.next(),
            ..next
        };
    }
}

impl Default for Analysis {
    fn default() -> Analysis {
        Analysis::new(Subject::Nothing, Record::new())
    }
}

/// A record with none of what made it a game between particular players in Tura.
pub(super) fn into_analysis(mut record: Record) -> Record {
    record.clear_extensions();
    GameDetails { is_analysis: true, ..default() }.write_to(&mut record);
    record
}
