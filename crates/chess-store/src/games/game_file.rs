//! One record's file in `games/`, and the rules by which it is written.

use std::{fs, io, path::Path};

use chess_core::{Node, Record};

use super::{
    Change, GameDetails, Snapshot, identity::name_by_content, is_worth_keeping, notes::notes, save_text,
};
use crate::{DataFolder, fresh_name, profiles::ProfileId, user_files::has_remarks, write_atomically};

#[derive(Clone)]
pub(super) struct GameFile {
    pub name: String,
    profile: Option<ProfileId>,
    /// What the file holds, unless something else has written it or it is yet to be made.
    expected: Record,
    /// The game was imported, or was over when it was opened. Other moves then go to a copy.
    is_original: bool,
    /// The file was made for this record, and so may go once there is nothing in it.
    is_new: bool,
    /// The file of which this one is a copy.
    source: Option<Box<GameFile>>,
}

impl GameFile {
    /// The file of a record as it was started or opened.
    pub fn of(origin: &Record, folder: &DataFolder) -> GameFile {
        let details = GameDetails::of(origin);
        let profile = if details.id.is_some() { details.profile } else { Some(folder.profile().clone()) };
        let name = match details.id {
            Some(id) => id,
            None if origin.main_line().next().is_some() => name_by_content(origin),
            None => fresh_name(),
        };
        let mut expected = origin.clone();
        GameDetails::change(&mut expected, |details| {
            details.id = Some(name.clone());
            details.profile.clone_from(&profile);
            details.waiting_game = None;
        });
        let is_original = details.is_imported || is_over(origin);
        GameFile { name, profile, expected, is_original, is_new: false, source: None }
    }

    /// Brings the file up to date. Returns the record as it is saved, and whether the one before
    /// it was left in a file of its own for the sake of its notes.
    pub fn write(&mut self, snapshot: &Snapshot, folder: &DataFolder) -> io::Result<(Record, bool)> {
        self.return_to_source(&snapshot.record, folder)?;
        let drops_notes = !snapshot.change.can_be_undone() && self.has_notes_lacking_in(&snapshot.record);
        if drops_notes {
            self.create_if_missing(folder)?;
        }
        if drops_notes || (self.is_original && !is_same_game(&snapshot.record, &self.expected)) {
            self.go_on_in_a_copy(&snapshot.record, folder);
        }

        let path = folder.game_file(&self.name);
        if holds(&path, &self.expected) {
            self.update(&snapshot.record, folder)?;
        } else if self.needs_a_file(snapshot, &path) {
            if path.exists() {
                // Another running copy has played on, or this save is older than the file.
                self.name = fresh_name();
            }
            self.profile = Some(folder.profile().clone());
            self.put(&snapshot.record, folder)?;
            self.is_new = true;
        }
        Ok((self.stamped(&snapshot.record), drops_notes))
    }

    /// Gives an unfinished record a file, if it has none.
    pub fn keep_unfinished(&self, folder: &DataFolder) -> io::Result<()> {
        if is_worth_keeping(&self.expected) && self.expected.result().is_none() {
            self.create_if_missing(folder)?;
        }
        Ok(())
    }

    fn create_if_missing(&self, folder: &DataFolder) -> io::Result<()> {
        let path = folder.game_file(&self.name);
        if path.exists() { Ok(()) } else { write_atomically(&path, &save_text(&self.expected)?) }
    }

    fn update(&mut self, record: &Record, folder: &DataFolder) -> io::Result<()> {
        if self.is_new && !is_worth_keeping(record) {
            fs::remove_file(folder.game_file(&self.name))?;
            self.expected = self.stamped(record);
        } else if self.stamped(record) != self.expected {
            self.put(record, folder)?;
        }
        Ok(())
    }

    fn put(&mut self, record: &Record, folder: &DataFolder) -> io::Result<()> {
        let record = self.stamped(record);
        write_atomically(&folder.game_file(&self.name), &save_text(&record)?)?;
        self.expected = record;
        Ok(())
    }

    /// A finished game that is only being looked at needs none, nor does an earlier state of a game that has one.
    fn needs_a_file(&self, snapshot: &Snapshot, path: &Path) -> bool {
        let record = &snapshot.record;
        let is_wanted = match snapshot.change {
            _ if !says_the_same(record, &snapshot.origin) => true,
            Change::Keep => !read(path).is_some_and(|(_, held)| says_the_same(&held, record)),
            _ => !path.exists() && record.result().is_none(),
        };
        is_wanted && is_worth_keeping(record)
    }

    fn has_notes_lacking_in(&self, record: &Record) -> bool {
        let mut kept = notes(record);
        for source in std::iter::successors(self.source.as_ref(), |it| it.source.as_ref()) {
            kept.extend(notes(&source.expected));
        }
        !notes(&self.expected).is_subset(&kept)
    }

    fn go_on_in_a_copy(&mut self, record: &Record, folder: &DataFolder) {
        self.source = Some(Box::new(self.clone()));
        self.name = fresh_name();
        self.profile = Some(folder.profile().clone());
        self.is_original = false;
        self.expected = self.stamped(record);
    }

    /// A copy that redo has made the same as its source again is not needed.
    fn return_to_source(&mut self, record: &Record, folder: &DataFolder) -> io::Result<()> {
        let Some(source) = self.source.as_deref().filter(|it| says_the_same(&it.expected, record)) else {
            return Ok(());
        };
        let (source, path) = (source.clone(), folder.game_file(&self.name));
        if holds(&folder.game_file(&source.name), &source.expected) {
            if holds(&path, &self.expected) {
                fs::remove_file(path)?;
            }
            *self = source;
        }
        Ok(())
    }

    /// The record as this file has it.
    fn stamped(&self, record: &Record) -> Record {
        let mut record = record.clone();
        GameDetails::change(&mut record, |details| {
            details.id = Some(self.name.clone());
            details.profile.clone_from(&self.profile);
            details.is_imported &= self.is_original;
            details.waiting_game = None;
        });
        record
    }
}

/// An analysis is never over, even if its main line ends in mate.
fn is_over(record: &Record) -> bool {
    record.outcome().is_some() && !GameDetails::of(record).is_analysis
}

/// A name or a date that is corrected does not make it another game.
fn is_same_game(first: &Record, second: &Record) -> bool {
    (first.start(), first.result()) == (second.start(), second.result())
        && first.main_line().map(Node::mv).eq(second.main_line().map(Node::mv))
}

fn read(path: &Path) -> Option<(Vec<u8>, Record)> {
    let bytes = fs::read(path).ok()?;
    let record = Record::parse(&bytes).ok()?;
    Some((bytes, record))
}

/// Whether a file has this record, and nothing that was typed into it.
fn holds(path: &Path, record: &Record) -> bool {
    read(path).is_some_and(|(bytes, held)| held == *record && !has_remarks(&bytes, &held))
}

/// Whether two records differ at most in clocks, hints and the like.
fn says_the_same(first: &Record, second: &Record) -> bool {
    let mut second = second.clone();
    let [ours, theirs] = [first, &second].map(GameDetails::of);
    if ours != theirs {
        ours.write_to(&mut second);
    }
    *first == second
}
