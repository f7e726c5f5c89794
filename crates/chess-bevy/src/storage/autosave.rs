//! Writing each game to its own file, and a copy to `autosave.ron`.

use std::{fs, io, path::PathBuf};

use chess_core::Record;

use super::{
    IMPORTED,
    folder::{DataFolder, write_save},
};
use crate::{
    session::{Snapshot, fingerprint, fresh_name},
    terms::SECTION,
    text::Phrase,
};

pub(super) struct Autosaver {
    folder: DataFolder,
    current: Option<GameFile>,
}

struct GameFile {
    serial: u64,
    id: String,
    /// What the file holds, unless something else has written it.
    expected: Record,
    /// The game was imported, or was over when it was opened. Other moves then go to a copy.
    is_original: bool,
}

impl GameFile {
    /// Gives the record its id, and brings its file up to date.
    fn write(&mut self, record: &mut Record, may_create: bool, folder: &DataFolder) -> io::Result<()> {
        let path = folder.game_file(&self.id);
        let on_disk = fs::read(&path).ok().and_then(|bytes| Record::parse(bytes).ok());
        let leaves_original = self.is_original && fingerprint(record) != fingerprint(&self.expected);
        let is_ours = on_disk.as_ref() == Some(&self.expected) && !leaves_original;
        if !is_ours && path.exists() {
            // The file is an original, or another running copy has played on, or this save is older.
            self.id = fresh_name();
        }
        self.is_original &= !leaves_original;
        if !self.is_original {
            record.set_extension(SECTION, IMPORTED, None);
        }
        record.set_extension(SECTION, "id", Some(&self.id));
        let must_write = if is_ours { *record != self.expected } else { may_create };
        if must_write {
            write_save(&folder.game_file(&self.id), record)?;
            self.expected = record.clone();
        }
        Ok(())
    }
}

impl Autosaver {
    pub(super) fn new(folder: DataFolder) -> Autosaver {
        Autosaver { folder, current: None }
    }

    /// Saves the game. `on_set_aside` is told the new name of an `autosave.ron` that could not be
    /// read, and the cause.
    pub(super) fn save(
        &mut self,
        snapshot: Snapshot,
        on_set_aside: impl FnOnce(PathBuf, Phrase),
    ) -> io::Result<()> {
        let Snapshot { serial, mut record, origin } = snapshot;
        let _lock = self.folder.lock()?;
        self.current.take_if(|file| file.serial != serial);
        let file = self.current.get_or_insert_with(|| {
            let (id, expected) = identified((*origin).clone());
            let is_original = expected.outcome().is_some() || expected.extension(SECTION, IMPORTED).is_some();
            GameFile { serial, id, expected, is_original }
        });
        // A game with no moves, or a finished one that is only being looked at, is not worth a file.
        let deserves_a_file = has_moves(&record) && (record.outcome().is_none() || record != *origin);
        file.write(&mut record, deserves_a_file, &self.folder)?;

        let id = file.id.clone();
        self.keep_previous_autosave(&id, on_set_aside)?;
        write_save(&self.folder.autosave(), &record)
    }

    /// Makes sure that overwriting `autosave.ron` loses nothing.
    fn keep_previous_autosave(
        &self,
        current_id: &str,
        on_set_aside: impl FnOnce(PathBuf, Phrase),
    ) -> io::Result<()> {
        match self.folder.read_autosave() {
            Ok(Some(previous)) if has_moves(&previous) && previous.outcome().is_none() => {
                let (id, previous) = identified(previous);
                let path = self.folder.game_file(&id);
                if id != current_id && !path.exists() {
                    write_save(&path, &previous)?;
                }
            }
            Ok(_) => {}
            Err(cause) => {
                let kept = self.folder.0.join(format!("autosave-unreadable-{}.ron", fresh_name()));
                fs::rename(self.folder.autosave(), &kept)?;
                on_set_aside(kept, cause);
            }
        }
        Ok(())
    }
}

fn has_moves(record: &Record) -> bool {
    record.main_line().next().is_some()
}

/// The name of the record's file, and the record with that name in it.
fn identified(mut record: Record) -> (String, Record) {
    // The id comes from a file that anyone may have written, and becomes part of a path.
    let is_safe = |id: &&str| {
        (1..=64).contains(&id.len()) && id.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-')
    };
    let id = match record.extension(SECTION, "id").filter(is_safe) {
        Some(id) => id.to_owned(),
        // Named by content, so that opening a game twice keeps it once.
        None if has_moves(&record) => format!("opened-{:016x}", fingerprint(&record)),
        None => fresh_name(),
    };
    record.set_extension(SECTION, "id", Some(&id));
    (id, record)
}
