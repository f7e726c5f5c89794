//! The one system that changes the analysis.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_coach::PlayedLine;
use chess_core::{Move, NodeId, Record, RecordError};
use chess_store::games::{Change, GameDetails, RecordId, Snapshot, is_worth_keeping};

use super::{
    Analysis, Cursor, EditCommand, LineRefused, Subject, edits, history::State, into_analysis, typed,
};
use crate::{
    base::{
        Go, Notice, Notices, Screen, Tone,
        text::{Strings, say},
    },
    game::{
        AidVerdict, Opened, Seek,
        files::{CollectionGame, CollectionGameChanged, RecordChanged},
        session::{GameCommand, Session},
    },
};

#[derive(SystemParam)]
pub(in crate::game) struct AnalysisUpdate<'w> {
    analysis: ResMut<'w, Analysis>,
    session: Res<'w, Session>,
    notices: ResMut<'w, Notices>,
    strings: Res<'w, Strings>,
    game: MessageWriter<'w, GameCommand>,
    changes: MessageWriter<'w, RecordChanged>,
    collection_changes: MessageWriter<'w, CollectionGameChanged>,
    go: MessageWriter<'w, Go>,
    refused: MessageWriter<'w, LineRefused>,
}

pub(in crate::game) fn apply_commands(mut commands: MessageReader<EditCommand>, mut update: AnalysisUpdate) {
    if update.is_outdated(&update.analysis.subject) {
        update.close();
    }
    for command in commands.read().cloned() {
        if !matches!(command, EditCommand::Comment(..) | EditCommand::KeepReview(_)) {
            update.analysis.history.typing = None;
            update.notices.current.take_if(|notice| notice.tone != Tone::Failure);
        }
        if let Err(refusal) = update.apply(command) {
            update.notices.show(refusal);
        }
    }
}

impl AnalysisUpdate<'_> {
    fn apply(&mut self, command: EditCommand) -> Result<(), Notice> {
        use EditCommand::*;
        let analysis = &mut *self.analysis;
        let (node, is_previewing) = (analysis.cursor.node, analysis.cursor.preview.is_some());
        let is_at_move = analysis.move_shown().is_some();
        match command {
            Resume if analysis.own_id().is_some() => self.show(Some(&default()))?,
            Resume | New => self.open(into_analysis(Record::new()).into(), None)?,
            Open(opened) => self.open(*opened, None)?,
            OpenAt(opened, bottom, plies) => self.open_at(*opened, None, (bottom, plies))?,
            OpenFromCollection(game, opened, bottom, plies) => {
                self.open_at(*opened, Some(game), (bottom, plies))?;
            }
            OpenGame if self.session.is_placeholder() => self.apply(Resume)?,
            OpenGame => self.open_game()?,
            Close => self.close(),
            _ if matches!(analysis.subject, Subject::Nothing) => {}

            Go(revision, node) if revision == analysis.revision => {
                analysis.cursor = Cursor::new(&analysis.record, node, None);
            }
            Seek(seek) => analysis.cursor = analysis.cursor.after(seek, &analysis.record),
            Branch { is_next } => {
                let count = analysis.branches().max(1);
                analysis.cursor.branch =
                    (analysis.cursor.branch + if is_next { 1 } else { count - 1 }) % count;
            }
            Flip => analysis.bottom = !analysis.bottom,
            Preview { main_line, from, line, shown } if main_line == analysis.main_line_revision => {
                let node = Cursor::at_ply(&analysis.record, from).node;
                analysis.cursor = Cursor::new(&analysis.record, node, Some((line, shown)));
            }
            EndPreview => {
                if let Some(plies) = analysis.cursor.main_plies.filter(|_| is_previewing) {
                    analysis.cursor = Cursor::at_ply(&analysis.record, plies + 1);
                }
            }

            Explore(ply) if analysis.collection_game.is_some() && !is_previewing => {
                let mv = ply.in_position(analysis.cursor.position()).map_err(|it| Notice::illegal(&it))?;
                if self.edit_unsaved(Change::Edit, |record| edits::add_moves(record, node, &[mv]))? {
                    self.analysis.revision.advance();
                }
            }
            Play(ply) | Explore(ply) => {
                let mv = ply.in_position(analysis.cursor.position()).map_err(|it| Notice::illegal(&it))?;
                self.play(mv)?;
            }
            Typed(text) => self.take_typed(text)?,
            AddLine { from, moves, comment } if from == analysis.cursor.position().hash_key() => {
                let previewed = self.previewed();
                self.edit(Change::Edit, |record| {
                    let start = edits::add_moves(record, node, &previewed)?;
                    let end = edits::add_moves(record, start, &moves)?;
                    if record.node(end).comment().is_empty() {
                        record.set_comment(end, &comment);
                    }
                    Ok(start)
                })?;
                self.notices.show(Notice::info(say("line-added")));
            }
            Promote => self.edit(Change::Edit, |record| edits::promote(record, node))?,
            MakeMain => self.edit(Change::Edit, |record| edits::make_main(record, node))?,
            Mark(mark) if is_at_move => {
                self.edit(Change::Edit, |record| Ok(edits::toggle_mark(record, node, mark)))?;
            }
            Draw(target, shape) if target == node && !is_previewing => {
                let mut shapes = analysis.shapes();
                shape.toggle_in(&mut shapes);
                self.edit(Change::Edit, |record| Ok(edits::set_shapes(record, node, &shapes)))?;
            }
            Erase if !is_previewing => {
                self.edit(Change::Edit, |record| Ok(edits::set_shapes(record, node, &[])))?;
            }
            Details(details) => self.edit(Change::Edit, |record| details.write_to(record).map(|()| node))?,
            Keep if is_worth_keeping(&analysis.record) => {
                self.publish(Change::Keep);
                self.notices.show(Notice::info(say("game-kept")));
            }
            Keep => return Err(Notice::refusal(say("game-nothing-to-keep"))),
            Delete if is_at_move => {
                self.notices.show(Notice::info(say("analysis-deleted")));
                self.edit(Change::Edit, |record| Ok(edits::delete(record, node)))?;
            }
            Comment(target, words) if target == node && !is_previewing => {
                self.edit(Change::Typing, |record| Ok(edits::set_words(record, node, &words)))?;
            }
            KeepReview(review) if *review.line() == PlayedLine::of(&analysis.record) => {
                review.store(&mut analysis.record);
                analysis.review = Some(review);
                self.publish(Change::Edit);
            }
            Annotate(review) if *review.line() == PlayedLine::of(&analysis.record) => {
                let locale = self.strings.locale;
                self.edit(Change::Edit, |record| review.annotate(record, locale).map(|()| node))?;
                self.notices.show(Notice::info(say("review-annotated")));
            }
            Undo => {
                let present = analysis.state();
                let state = analysis.history.undo(present);
                self.restore(state.ok_or(Notice::refusal(say("analysis-nothing-to-undo")))?);
            }
            Redo => {
                let present = analysis.state();
                let state = analysis.history.redo(present);
                self.restore(state.ok_or(Notice::refusal(say("refused-nothing-to-redo")))?);
            }
            // These are for a record or a place that has changed since.
            Go(..)
            | Preview { .. }
            | AddLine { .. }
            | Mark(_)
            | Draw(..)
            | Erase
            | Delete
            | Comment(..)
            | KeepReview(_)
            | Annotate(_) => {}
        }
        Ok(())
    }

    /// Goes to the analysis board if the gate for aids lets the player, and has that counted.
    fn show(&mut self, elsewhere: Option<&chess_core::Position>) -> Result<(), Notice> {
        match self.session.aid_verdict(elsewhere) {
            AidVerdict::Refused => return Err(Notice::refusal(say("network-unaided"))),
            AidVerdict::Counted => {
                self.game.write(GameCommand::CountAid);
            }
            AidVerdict::Free => {}
        }
        self.go.write(Go::To(Screen::Analysis));
        Ok(())
    }

    fn open(&mut self, opened: Opened, collection_game: Option<CollectionGame>) -> Result<(), Notice> {
        self.show(Some(&opened.record.end().position()))?;
        self.notices.show_repairs_of(&opened.record);
        self.analysis.replace_with(Analysis { collection_game, ..Analysis::own(RecordId::fresh(), opened) });
        self.publish(Change::Edit);
        Ok(())
    }

    fn open_at(
        &mut self,
        opened: Opened,
        collection_game: Option<CollectionGame>,
        (bottom, plies): (chess_core::Color, usize),
    ) -> Result<(), Notice> {
        self.open(opened, collection_game)?;
        self.analysis.bottom = bottom;
        self.analysis.cursor = Cursor::at_ply(&self.analysis.record, plies);
        Ok(())
    }

    fn open_game(&mut self) -> Result<(), Notice> {
        let mut record = self.session.record().clone();
        if self.session.is_a_tree_of_lines() {
            // Nobody is playing it, so it moves here for good, with its file.
            GameDetails::change(&mut record, |details| details.is_analysis = true);
            let subject = Subject::Own { id: self.session.id(), origin: self.session.origin() };
            self.analysis.replace_with(Analysis {
                file: self.session.file().cloned(),
                ..Analysis::new(subject, record)
            });
            self.publish(Change::Edit);
            self.game.write(GameCommand::Close);
            self.go.write(Go::To(Screen::Analysis));
        } else {
            self.show(None)?;
            if !self.analysis.is_of_the_game() {
                self.analysis.replace_with(Analysis::new(Subject::Game(self.session.revision()), record));
            }
        }
        self.analysis.bottom = self.session.bottom();
        self.analysis.cursor = Cursor::at_ply(&self.analysis.record, self.session.viewed());
        Ok(())
    }

    fn close(&mut self) {
        self.analysis.replace_with(Analysis::default());
        self.go.write_batch([Screen::Retry, Screen::Analysis].map(Go::Forget));
    }

    /// Whether this is a game that has been played on or replaced since.
    fn is_outdated(&self, subject: &Subject) -> bool {
        matches!(*subject, Subject::Game(revision) if revision != self.session.revision())
    }

    /// The previewed moves that are made on the board.
    fn previewed(&self) -> Vec<Move> {
        self.analysis.cursor.preview.iter().flat_map(|(line, shown)| &line[..*shown]).copied().collect()
    }

    /// Any previewed moves before it are added too.
    fn play(&mut self, mv: Move) -> Result<(), Notice> {
        let (node, moves) = (self.analysis.cursor.node, [self.previewed(), vec![mv]].concat());
        self.edit(Change::Edit, |record| edits::add_moves(record, node, &moves))
    }

    /// A line that begins with an earlier move's number branches off there.
    fn take_typed(&mut self, text: String) -> Result<(), Notice> {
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
    fn edit(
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
    fn edit_unsaved(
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

    fn restore(&mut self, mut state: State) {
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
    fn publish(&mut self, change: Change) {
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
    fn state(&self) -> State {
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
