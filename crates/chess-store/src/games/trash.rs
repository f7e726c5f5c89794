//! Deleting a game, in a way that can be undone.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use chrono::{Local, NaiveDate};

use super::GameDetails;
use crate::{DataFolder, file_name, fresh_name};

pub(crate) const DAYS_KEPT: i64 = 30;

/// A game in `deleted/`, and the file that it was.
#[derive(Clone, Debug)]
pub struct Deleted {
    pub was: PathBuf,
    now: PathBuf,
}

pub fn delete(file: &Path, folder: &DataFolder) -> io::Result<Deleted> {
    let _lock = folder.lock()?;
    let trash = folder.trash();
    fs::create_dir_all(&trash)?;
    let now = trash.join(format!("{}.ron", fresh_name()));
    fs::rename(file, &now)?;
    // The autosave is a copy, from which the game would come back.
    let autosave = folder.read_autosave().ok().flatten();
    if autosave.is_some_and(|it| GameDetails::of(&it).id.is_some_and(|id| folder.game_file(&id) == file)) {
        fs::remove_file(folder.autosave())?;
    }
    forget_old(&trash);
    Ok(Deleted { was: file.to_owned(), now })
}

pub fn restore(Deleted { was, now }: &Deleted, folder: &DataFolder) -> io::Result<()> {
    let _lock = folder.lock()?;
    // The name may have been taken since, by an import for one.
    fs::rename(now, if was.exists() { folder.game_file(&fresh_name()) } else { was.clone() })
}

/// A name in the trash begins with the day of the deletion.
pub(crate) fn forget_old(trash: &Path) {
    let today = Local::now().date_naive();
    for path in fs::read_dir(trash).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let day = NaiveDate::parse_and_remainder(&file_name(&path), "%Y-%m-%d").map(|(day, _)| day);
        if day.is_ok_and(|day| (today - day).num_days() > DAYS_KEPT) {
            fs::remove_file(path).ok();
        }
    }
}
