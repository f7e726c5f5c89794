//! Deleting games, in a way that can be undone.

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

/// Gives the games that it deleted, and the file at which it had to stop.
pub fn delete(files: &[PathBuf], folder: &DataFolder) -> (Vec<Deleted>, Option<(PathBuf, io::Error)>) {
    let mut deleted = Vec::new();
    let failure = move_to_trash(files, folder, &mut deleted).err();
    let stopped_at = files.get(deleted.len()).or(files.last()).cloned().unwrap_or_default();
    (deleted, failure.map(|error| (stopped_at, error)))
}

fn move_to_trash(files: &[PathBuf], folder: &DataFolder, deleted: &mut Vec<Deleted>) -> io::Result<()> {
    let _lock = folder.lock()?;
    let (trash, name) = (folder.trash(), fresh_name());
    fs::create_dir_all(&trash)?;
    forget_old(&trash);
    // The autosave is a copy, from which its game would come back.
    let autosaved = folder.read_autosave().ok().flatten().and_then(|it| GameDetails::of(&it).id);
    let autosaved = autosaved.map(|id| folder.game_file(&id));
    for (index, file) in files.iter().enumerate() {
        let now = trash.join(format!("{name}-{index}.ron"));
        fs::rename(file, &now)?;
        deleted.push(Deleted { was: file.clone(), now });
        if autosaved.as_ref() == Some(file) {
            fs::remove_file(folder.autosave())?;
        }
    }
    Ok(())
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
