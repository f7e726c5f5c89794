//! Deleting a game, in a way that can be undone.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use chrono::{Local, NaiveDate};

use crate::{
    session::fresh_name,
    storage::{DataFolder, file_name},
    terms::SECTION,
};

const DAYS_KEPT: i64 = 30;

/// A game in `deleted/`, and the file that it was.
#[derive(Clone, Debug)]
pub(super) struct Deleted {
    pub was: PathBuf,
    now: PathBuf,
}

pub(super) fn delete(file: &Path, folder: &DataFolder) -> io::Result<Deleted> {
    let _lock = folder.lock()?;
    let bin = folder.0.join("deleted");
    fs::create_dir_all(&bin)?;
    let now = bin.join(format!("{}.ron", fresh_name()));
    fs::rename(file, &now)?;
    // The autosave is a copy, from which the game would come back.
    let autosave = folder.read_autosave().ok().flatten();
    if autosave.is_some_and(|it| it.extension(SECTION, "id").is_some_and(|id| folder.game_file(id) == file)) {
        fs::remove_file(folder.autosave())?;
    }
    forget_old(&bin);
    Ok(Deleted { was: file.to_owned(), now })
}

pub(super) fn restore(Deleted { was, now }: &Deleted, folder: &DataFolder) -> io::Result<()> {
    let _lock = folder.lock()?;
    // The name may have been taken since, by an import for one.
    fs::rename(now, if was.exists() { folder.game_file(&fresh_name()) } else { was.clone() })
}

/// A name in the bin begins with the day of the deletion.
fn forget_old(bin: &Path) {
    let today = Local::now().date_naive();
    for path in fs::read_dir(bin).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let day = NaiveDate::parse_and_remainder(&file_name(&path), "%Y-%m-%d").map(|(day, _)| day);
        if day.is_ok_and(|day| (today - day).num_days() > DAYS_KEPT) {
            fs::remove_file(path).ok();
        }
    }
}
