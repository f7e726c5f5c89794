//! How an edit is made: whole or not at all, kept for undo, and handed to whoever saves it.

use std::sync::Arc;

use bevy::prelude::*;
use chess_coach::PlayedLine;
use chess_core::{Move, NodeId, Record, RecordError};
use chess_store::games::{Change, RecordId, Snapshot, is_worth_keeping};

use super::{
    Analysis, Cursor, LineRefused, Subject, apply::AnalysisUpdate, edits, history::State, into_analysis,
    typed,
};
use crate::{
    base::{Notice, text::say},
    game::{
        Seek,
        files::{CollectionGameChanged, RecordChanged},
        session::GameCommand,
    },
};

impl AnalysisUpdate<'_> {
    /// The previewed moves that are made on the board.
    pub(super) fn previewed(&self) -> Vec<Move> {
        self.analysis.cursor.preview.iter().flat_map(|(line, shown)| &line[..*shown]).copied().collect()
    }

    /// Any previewed moves before it are added too.
    pub(super) fn play(&mut self, mv: Move) -> Result<(), Notice> {
        let (node, moves) = (self.analysis.cursor.node, [self.previewed(), vec![mv]].concat());
        self.edit(Change::Edit, |record| edits::add_moves(record, node, &moves))
    }

    /// A line that begins with an earlier move's number branches off there.
    pub(super) fn take_typed(&mut self, text: String) -> Result<(), Notice> {
        let mut hand_back = |slip| {
            self.refused.write(LineRefused { text: text.clone(), slip });
        };
        let mut from = self.analysis.cursor.clone();
        let (steps, line) = typed::start_of(&text, &from)
            .inspect_err(|_| hand_back(0..text.chars().take_while(char::is_ascii_digit).count()))?;
        for _ in 0..steps {
            from = from.after(Seek::Back, &self.analysis.record);
        }
        let typed = typed::read(line, &from).inspect_err(|_| {
            let (slip, before) = (typed::slip_in(line, &from), text.chars().count() - line.chars().count());
            hand_back(before + slip.start..before + slip.end);
        })?;
        self.analysis.cursor = from;
        match typed {
            typed::Typed::Move(mv) => self.play(mv),
            typed::Typed::Sheet(sheet) => {
                let (node, previewed) = (self.analysis.cursor.node, self.previewed());
                self.edit(Change::Edit, |record| {
                    let shown = edits::add_moves(record, node, &previewed)?;
                    let before = record.node(shown).parent().map_or(shown, |parent| parent.id());
                    edits::graft(record, before, &sheet)
                })
            }
        }
    }

    /// Makes a change whole or not at all, and goes to the node that it returns.
    pub(super) fn edit(
        &mut self,
        change: Change,
        edit: impl FnOnce(&mut Record) -> Result<NodeId, RecordError>,
    ) -> Result<(), Notice> {
        if self.edit_unsaved(change, edit)? {
            self.publish(change);
        }
        Ok(())
    }

    /// Returns whether the record has changed.
    pub(super) fn edit_unsaved(
        &mut self,
        change: Change,
        edit: impl FnOnce(&mut Record) -> Result<NodeId, RecordError>,
    ) -> Result<bool, Notice> {
        let mut record = self.analysis.record.clone();
        let node = edit(&mut record).map_err(|_| Notice::refusal(say("refused-too-long")))?;
        if record == self.analysis.record {
            self.analysis.cursor = Cursor::new(&record, node, None);
            return Ok(false);
        }
        let before = self.analysis.state();
        let typing = (change == Change::Typing).then_some(node);
        if std::mem::replace(&mut self.analysis.history.typing, typing).is_none_or(|it| Some(it) != typing) {
            self.analysis.history.record(before);
        }
        let mut subject = self.analysis.subject.clone();
        let has_new_result = record.result() != self.analysis.record.result();
        if has_new_result || !edits::has_same_main_line(&record, &self.analysis.record) {
            // A result that was entered outlasts the typing of the moves. A played game's does not.
            let is_entered = has_new_result || !self.analysis.is_of_the_game();
            let result = record.result().filter(|&it| has_new_result || !edits::contradicts(&record, it));
            record.set_result(result.filter(|_| is_entered));
            record.remove_tag("Termination");
            if self.analysis.is_of_the_game() {
                (subject, record) = self.copy_of_game(record);
            }
        }
        self.analysis.enter(State { subject, record, node });
        Ok(true)
    }

    fn copy_of_game(&mut self, record: Record) -> (Subject, Record) {
        if is_worth_keeping(self.session.record()) {
            self.game.write(GameCommand::Keep);
            self.notices.show(Notice::info(say("analysis-copied")));
        }
        (
            Subject::Own { id: RecordId::fresh(), origin: Arc::new(into_analysis(Record::new())) },
            into_analysis(record),
        )
    }

    pub(super) fn restore(&mut self, mut state: State) {
        if self.is_outdated(&state.subject) {
            state.subject = self.analysis.subject.clone();
            state.record = into_analysis(state.record);
        } else if let (Subject::Own { id, origin }, Subject::Game(_)) =
            (&self.analysis.subject, &state.subject)
        {
            // The edit that made the copy is undone, so the copy goes.
            self.changes.write(RecordChanged(Snapshot::new(
                *id,
                Record::clone(origin),
                origin.clone(),
                Change::Edit,
            )));
        }
        if let Some(review) =
            self.analysis.review.as_ref().filter(|it| *it.line() == PlayedLine::of(&state.record))
        {
            review.store(&mut state.record);
        }
        self.analysis.enter(state);
        self.publish(Change::Edit);
    }

    /// Hands the record to the autosave, or its notes to the game.
    pub(super) fn publish(&mut self, change: Change) {
        self.analysis.revision.advance();
        let record = self.analysis.record.clone();
        match &self.analysis.subject {
            Subject::Nothing => {}
            &Subject::Game(revision) => {
                self.game.write(GameCommand::TakeNotes { revision, record: Box::new(record), change });
            }
            Subject::Own { id, origin } => {
                let snapshot = Snapshot::new(*id, record, origin.clone(), change);
                if let Some(game) = self.analysis.collection_game.clone().filter(|_| change != Change::Keep) {
                    self.collection_changes.write(CollectionGameChanged(game, snapshot));
                } else {
                    self.changes.write(RecordChanged(snapshot));
                }
            }
        }
    }
}

impl Analysis {
    pub(super) fn state(&self) -> State {
        State { subject: self.subject.clone(), record: self.record.clone(), node: self.cursor.node }
    }

    fn enter(&mut self, State { subject, record, node }: State) {
        if !edits::has_same_main_line(&record, &self.record) {
            self.main_line_revision.advance();
        }
        self.cursor = Cursor::new(&record, node, None);
        self.subject = subject;
        self.record = record;
    }
}
