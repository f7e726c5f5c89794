//! Putting a record on the analysis board, and taking it off.

use bevy::prelude::*;
use chess_store::games::{Change, GameDetails, RecordId};

use super::{Analysis, Cursor, Subject, apply::AnalysisUpdate};
use crate::{
    base::{Go, Notice, Screen, text::say},
    game::{AidVerdict, Opened, files::CollectionGame, session::GameCommand},
};

impl AnalysisUpdate<'_> {
    /// Goes to the analysis board if the gate for aids lets the player, and has that counted.
    pub(super) fn show(&mut self, elsewhere: Option<&chess_core::Position>) -> Result<(), Notice> {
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

    pub(super) fn open(
        &mut self,
        opened: Opened,
        collection_game: Option<CollectionGame>,
    ) -> Result<(), Notice> {
        self.show(Some(&opened.record.end().position()))?;
        self.notices.show_repairs_of(&opened.record);
        self.analysis.replace_with(Analysis { collection_game, ..Analysis::own(RecordId::fresh(), opened) });
        self.publish(Change::Edit);
        Ok(())
    }

    pub(super) fn open_at(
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

    pub(super) fn open_game(&mut self) -> Result<(), Notice> {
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

    pub(super) fn close(&mut self) {
        self.analysis.replace_with(Analysis::default());
        self.go.write_batch([Screen::Retry, Screen::Analysis].map(Go::Forget));
    }

    /// Whether this is a game that has been played on or replaced since.
    pub(super) fn is_outdated(&self, subject: &Subject) -> bool {
        matches!(*subject, Subject::Game(revision) if revision != self.session.revision())
    }
}
