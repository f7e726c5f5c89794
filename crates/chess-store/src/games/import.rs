//! Adding a game from elsewhere to My games.

use std::{fs, io};

use chess_core::Record;

use super::{GameDetails, fingerprint, save_text};
use crate::{DataFolder, fresh_name};

/// Gives a game its file. Returns false if another running copy has just done so.
pub fn add_imported(mut record: Record, folder: &DataFolder) -> io::Result<bool> {
    let _lock = folder.lock()?;
    let print = fingerprint(&record);
    let mut id = format!("imported-{print:016x}");
    if !folder.profile().is_first() {
        id = format!("{id}-{}", folder.profile().as_str());
    }
    if let Ok(bytes) = fs::read(folder.game_file(&id)) {
        if Record::parse(bytes).is_ok_and(|kept| fingerprint(&kept) == print) {
            return Ok(false);
        }
        id = fresh_name();
    }
    GameDetails::change(&mut record, |details| {
        details.id = Some(id.clone());
        details.is_imported = true;
        details.profile = Some(folder.profile().clone());
    });
    // Waiting for the disk after each game would take minutes, and the source is still there.
    fs::write(folder.import_draft(), save_text(&record)?)?;
    fs::rename(folder.import_draft(), folder.game_file(&id)).map(|()| true)
}
