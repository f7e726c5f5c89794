//! Listing the files in `games/`. They are the truth; `index.ron` only saves reading them again.

use std::{
    cmp::Reverse,
    collections::HashMap,
    fs, io,
    ops::ControlFlow,
    path::PathBuf,
    time::{Duration, Instant, SystemTime},
};

use chess_store::{
    DataFolder, Unreadable, Versioned, file_name,
    games::{Format, Source},
};
use serde::{Deserialize, Serialize};

use super::{GameFacts, ListedGame, Problem};
use crate::base::{
    profiles::Owner,
    text::{causes, say},
};

const BATCH_INTERVAL: Duration = Duration::from_millis(200);

/// When a file was written, and its length. Its facts hold while these do.
type Stamp = (Duration, u64);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Index(HashMap<String, (Stamp, GameFacts)>);

impl Versioned for Index {
    const NAME: &'static str = "index";
    const VERSION: u64 = 2;
}

#[derive(Default)]
pub(super) struct Batch {
    pub games: Vec<ListedGame>,
    pub damaged: Vec<Problem>,
}

/// Hands over every game of the owner, in batches: those of the index first, and then the rest as they are read,
/// the latest first. There is at least one batch.
pub(super) fn scan(folder: &DataFolder, owner: &Owner, mut take: impl FnMut(Batch) -> ControlFlow<()>) {
    let mut take = |mut batch: Batch| {
        batch.games.retain(|game| owner.among.is_game_of(&owner.profile, &game.facts.ownership));
        take(batch)
    };
    let mut batch = Batch::default();
    let mut files = saves_in(folder).unwrap_or_else(|error| {
        let title = say("library-unreadable").with("file", folder.games().display());
        batch.damaged.push(Problem { title, cause: causes::io(&error), file: None });
        Vec::new()
    });
    // An index that cannot be read holds nothing of the player's, and is made again.
    let Index(mut old) = Index::read(folder).unwrap_or_default();
    let (mut new, mut is_changed) = (Index::default(), false);
    files.sort_by_key(|&(_, stamp)| Reverse(stamp));
    files.retain(|(path, stamp)| {
        let name = file_name(path);
        let Some((_, facts)) = old.remove(&name).filter(|(indexed, _)| indexed == stamp) else { return true };
        batch.games.push(ListedGame::new(path.clone(), stamp.0, facts.clone()));
        new.0.insert(name, (*stamp, facts));
        false
    });

    let mut handed = Instant::now();
    for (path, stamp) in files {
        match Source::File(path.clone()).games().next().unwrap_or(Err(Unreadable::NoGame)) {
            Ok(record) => {
                let facts = GameFacts::of(&record);
                new.0.insert(file_name(&path), (stamp, facts.clone()));
                batch.games.push(ListedGame::new(path, stamp.0, facts));
                is_changed = true;
            }
            Err(cause) => batch.damaged.push(Problem::unreadable(path, &cause)),
        }
        if handed.elapsed() > BATCH_INTERVAL {
            handed = Instant::now();
            if take(std::mem::take(&mut batch)).is_break() {
                break;
            }
        }
    }
    // The caller may want no more, but there is none.
    let _ = take(batch);
    if is_changed || !old.is_empty() {
        // Without it the list is only slower.
        new.replace(folder).ok();
    }
}

fn saves_in(folder: &DataFolder) -> io::Result<Vec<(PathBuf, Stamp)>> {
    let entries = match fs::read_dir(folder.games()) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let stamp = |data: fs::Metadata| {
        Some((data.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH).ok()?, data.len()))
    };
    let saves = entries.flatten().map(|entry| entry.path());
    Ok(saves
        .filter(|path| Format::named_by(path) == Some(Format::Save))
        .map(|path| {
            let stamp = fs::metadata(&path).ok().and_then(stamp).unwrap_or_default();
            (path, stamp)
        })
        .collect())
}
