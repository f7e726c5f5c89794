//! Writing each open record to its own file, and the latest one to `autosave.ron` too.

use std::{
    collections::{HashMap, HashSet},
    fs, io,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use chess_core::Record;

use super::{GameDetails, game_file::GameFile, save_text};
use crate::{DataFolder, Unreadable, fresh_name, write_atomically};

fn next_number() -> u64 {
    static COUNTER: AtomicU64 = AtomicU64::new(1);
    COUNTER.fetch_add(1, Ordering::Relaxed)
}

/// Tells one opened game or analysis from every other while Tura runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecordId(u64);

impl RecordId {
    pub fn fresh() -> RecordId {
        RecordId(next_number())
    }
}

/// What has changed a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Anything that happens in a game. It never removes a note from the disk.
    Play,
    /// A command of the analysis board, which undo reverses.
    Edit,
    /// Such a command that more are about to follow, as the keys of a comment do.
    Typing,
    /// Nothing has, but the record is to be in My games even if it was only looked at.
    Keep,
}

impl Change {
    pub fn can_be_undone(self) -> bool {
        matches!(self, Change::Edit | Change::Typing)
    }
}

/// A record as it stood after one change.
#[derive(Clone)]
pub struct Snapshot {
    pub id: RecordId,
    pub record: Record,
    /// The record as it was when it was started or opened.
    pub origin: Arc<Record>,
    pub change: Change,
    order: u64,
}

impl Snapshot {
    pub fn new(id: RecordId, record: Record, origin: Arc<Record>, change: Change) -> Snapshot {
        Snapshot { id, record, origin, change, order: next_number() }
    }
}

pub enum AutosaveEvent {
    /// The record's file in `games/` is this one, if it needs any.
    Filed(RecordId, PathBuf),
    /// Notes would have gone with the moves taken back, so the game goes on in a copy.
    NotesKept,
    /// `autosave.ron` could not be read, and now has this name.
    SetAside(PathBuf, Unreadable),
}

pub struct Autosaver {
    folder: DataFolder,
    files: HashMap<RecordId, GameFile>,
    /// The game and the analysis that are open.
    game: Option<RecordId>,
    analysis: Option<RecordId>,
    /// The records whose last write failed, and will be tried again.
    failed: HashSet<RecordId>,
    /// The order of the latest snapshot.
    latest: u64,
    /// What `autosave.ron` holds, unless something else has written it.
    last_written: Option<Record>,
}

impl Autosaver {
    pub fn new(folder: DataFolder) -> Autosaver {
        Autosaver {
            folder,
            files: HashMap::new(),
            game: None,
            analysis: None,
            failed: HashSet::new(),
            latest: 0,
            last_written: None,
        }
    }

    /// Takes note of a record that was read back at launch, and returns its file.
    pub fn resume(&mut self, id: RecordId, record: &Record) -> PathBuf {
        self.make_current(id, record);
        let file = self.files.entry(id).or_insert_with(|| GameFile::of(record, &self.folder));
        self.folder.game_file(&file.name)
    }

    /// After an error it may be called again with the same snapshot.
    pub fn save(&mut self, snapshot: &Snapshot, mut on_event: impl FnMut(AutosaveEvent)) -> io::Result<()> {
        // A game that is only being kept does not take the place of the copy that has just been made of it.
        let is_left_for_a_copy =
            snapshot.change == Change::Keep && self.game == Some(snapshot.id) && self.analysis.is_some();
        let is_latest = snapshot.order >= self.latest && !is_left_for_a_copy;
        if is_latest {
            self.latest = snapshot.order;
            self.make_current(snapshot.id, &snapshot.record);
        }
        self.failed.insert(snapshot.id);
        let _lock = self.folder.lock()?;
        let file =
            self.files.entry(snapshot.id).or_insert_with(|| GameFile::of(&snapshot.origin, &self.folder));
        let (record, has_kept_notes) = file.write(snapshot, &self.folder)?;
        on_event(AutosaveEvent::Filed(snapshot.id, self.folder.game_file(&file.name)));
        if has_kept_notes {
            on_event(AutosaveEvent::NotesKept);
        }
        if is_latest {
            self.write_latest(record, on_event)?;
        }
        self.failed.remove(&snapshot.id);
        self.files
            .retain(|id, _| [self.game, self.analysis].contains(&Some(*id)) || self.failed.contains(id));
        Ok(())
    }

    fn make_current(&mut self, id: RecordId, record: &Record) {
        if GameDetails::of(record).is_analysis {
            self.analysis = Some(id);
            self.game.take_if(|game| *game == id);
        } else {
            self.game = Some(id);
        }
    }

    fn write_latest(
        &mut self,
        mut record: Record,
        mut on_event: impl FnMut(AutosaveEvent),
    ) -> io::Result<()> {
        match self.folder.read_autosave() {
            Ok(None) => {}
            Ok(Some(previous)) if self.last_written.as_ref() == Some(&previous) => {}
            // It was there at launch, or is another running copy's, and may have no file of its own.
            Ok(Some(previous)) => GameFile::of(&previous, &self.folder).keep_unfinished(&self.folder)?,
            Err(cause) => {
                let kept = self.folder.personal().join(format!("autosave-unreadable-{}.ron", fresh_name()));
                fs::rename(self.folder.autosave(), &kept)?;
                on_event(AutosaveEvent::SetAside(kept, cause));
            }
        }
        let game = self.game.and_then(|id| self.files.get(&id));
        GameDetails::change(&mut record, |details| {
            details.waiting_game = game.filter(|_| details.is_analysis).map(|file| file.name.clone());
        });
        write_atomically(&self.folder.autosave(), &save_text(&record)?)?;
        self.last_written = Some(record);
        Ok(())
    }
}

/// The game that waited while this analysis was open, if its file is still there.
pub fn waiting_game(analysis: &Record, folder: &DataFolder) -> Option<Record> {
    let file = folder.game_file(&GameDetails::of(analysis).waiting_game?);
    Record::parse(fs::read(file).ok()?).ok().filter(|game| !GameDetails::of(game).is_analysis)
}
