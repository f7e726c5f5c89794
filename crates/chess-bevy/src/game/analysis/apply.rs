//! The one system that changes the analysis.

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_coach::PlayedLine;
use chess_core::Record;
use chess_store::games::{Change, is_worth_keeping};

use super::{Analysis, Cursor, EditCommand, LineRefused, Subject, edits, into_analysis};
use crate::{
    base::{
        Go, Notice, Notices, Tone,
        text::{Strings, say},
    },
    game::{
        files::{CollectionGameChanged, RecordChanged},
        session::{GameCommand, Session},
    },
};

#[derive(SystemParam)]
pub(in crate::game) struct AnalysisUpdate<'w> {
    pub(super) analysis: ResMut<'w, Analysis>,
    pub(super) session: Res<'w, Session>,
    pub(super) notices: ResMut<'w, Notices>,
    strings: Res<'w, Strings>,
    pub(super) game: MessageWriter<'w, GameCommand>,
    pub(super) changes: MessageWriter<'w, RecordChanged>,
    pub(super) collection_changes: MessageWriter<'w, CollectionGameChanged>,
    pub(super) go: MessageWriter<'w, Go>,
    pub(super) refused: MessageWriter<'w, LineRefused>,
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
}
