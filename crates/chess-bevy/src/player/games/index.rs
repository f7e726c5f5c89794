//! Listing the files in `games/`. They are the truth; `index.ron` and the mirror only save
//! reading them again.

use std::{
    cmp::Reverse,
    collections::HashMap,
    fs, io,
    ops::ControlFlow,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use chess_store::{
    DataFolder, Unreadable, Versioned,
    collections::{Collection, GameId, Mirrored, Result},
    file_name,
    games::{Format, Source},
};
use serde::{Deserialize, Serialize};

use super::{GameFacts, ListedGame, Problem, mirror};
use crate::base::{
    profiles::Owner,
    text::{Phrase, causes, collections, say},
};

const BATCH_INTERVAL: Duration = Duration::from_millis(200);

/// When a file was written, and its length. Its facts hold while these do.
pub(super) type Stamp = (Duration, u64);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Index(HashMap<String, (Stamp, GameFacts)>);

impl Versioned for Index {
    const NAME: &'static str = "index";
    const VERSION: u64 = 3;
}

/// All that has been found so far.
#[derive(Clone, Default)]
pub(super) struct Listed {
    pub games: Vec<Arc<ListedGame>>,
    pub damaged: Vec<Problem>,
    pub mirror: Option<Collection>,
}

/// By date, the latest first.
pub(super) fn sort(games: &mut [Arc<ListedGame>]) {
    games.sort_by(|a, b| (&b.date, b.written, &b.file).cmp(&(&a.date, a.written, &a.file)));
}

/// Hands over the owner's games, at least once: those of the index first, and then more and more as
/// the rest are read, the latest first.
pub(super) fn scan(
    folder: &DataFolder,
    owner: &Owner,
    opened: Option<Collection>,
    mut take: impl FnMut(&Listed) -> ControlFlow<()>,
) {
    let mut scan_into = |mirror: Result<Collection>| Scan::run(folder, owner, mirror?, &mut take);
    // A full or read-only disk must not hide the games.
    let on_disk = opened.map_or_else(|| mirror::open(folder), Ok);
    if let Err(error) = scan_into(on_disk).or_else(|_| scan_into(Collection::in_memory())) {
        let damaged = vec![unlisted(folder, collections::cause(&error))];
        let _ = take(&Listed { damaged, ..Listed::default() });
    }
}

fn unlisted(folder: &DataFolder, cause: Phrase) -> Problem {
    Problem { title: say("library-unreadable").with("file", folder.games().display()), cause, file: None }
}

struct Scan<'a> {
    owner: &'a Owner,
    mirror: Collection,
    listed: Listed,
    /// The games that wait for their ids, and their copies.
    waiting: (Vec<ListedGame>, Vec<Mirrored>),
}

impl Scan<'_> {
    fn run(
        folder: &DataFolder,
        owner: &Owner,
        mirror: Collection,
        take: &mut impl FnMut(&Listed) -> ControlFlow<()>,
    ) -> Result<()> {
        // Before the folder is read, so that a game which is added meanwhile is not taken to be gone.
        let mut mirrored = mirror.mirrored()?;
        let listed = Listed { mirror: Some(mirror.clone()), ..Listed::default() };
        let mut scan = Scan { owner, mirror, listed, waiting: Default::default() };
        let mut files = saves_in(folder).unwrap_or_else(|error| {
            scan.listed.damaged.push(unlisted(folder, causes::io(&error)));
            Vec::new()
        });
        // An index that cannot be read holds nothing of the player's, and is made again.
        let Index(mut old) = Index::read(folder).unwrap_or_default();
        let (mut new, mut is_changed) = (Index::default(), false);
        files.sort_by_key(|&(_, stamp)| Reverse(stamp));
        files.retain(|(path, stamp)| {
            let name = file_name(path);
            let copy = mirrored.remove(&name).filter(|(_, copied)| *copied == mirror::stamp(*stamp));
            let indexed = old.remove(&name).filter(|(indexed, _)| indexed == stamp);
            let Some(((id, _), (_, facts))) = copy.zip(indexed) else { return true };
            scan.add(ListedGame::new(path.clone(), id, stamp.0, facts.clone()));
            new.0.insert(name, (*stamp, facts));
            false
        });
        if !mirrored.is_empty() {
            scan.mirror.delete(&mirrored.into_values().map(|(id, _)| id).collect::<Vec<_>>())?;
        }

        let mut handed = Instant::now();
        for (path, stamp) in files {
            match Source::File(path.clone()).games().next().unwrap_or(Err(Unreadable::NoGame)) {
                Ok(record) => {
                    let game = ListedGame::new(path, GameId(0), stamp.0, GameFacts::of(&record));
                    new.0.insert(file_name(&game.file), (stamp, game.facts.clone()));
                    scan.waiting.1.push(mirror::copy(record, &game, mirror::stamp(stamp)));
                    scan.waiting.0.push(game);
                    is_changed = true;
                }
                Err(cause) => scan.listed.damaged.push(Problem::unreadable(path, &cause)),
            }
            // Each batch has the whole list sorted and searched again, so a long one has fewer.
            if handed.elapsed() > BATCH_INTERVAL * (1 + scan.listed.games.len() as u32 / 5_000) {
                if take(scan.conclude()?).is_break() {
                    break;
                }
                handed = Instant::now();
            }
        }
        // The caller may want no more, but there is none.
        let _ = take(scan.conclude()?);
        // A few entries too many do no harm, and writing a long index keeps the folder locked.
        if is_changed || old.len() * 10 > new.0.len() {
            // Without it the list is only slower.
            new.replace(folder).ok();
        }
        Ok(())
    }

    fn add(&mut self, game: ListedGame) {
        if self.owner.among.is_game_of(&self.owner.profile, &game.facts.ownership) {
            self.listed.games.push(Arc::new(game));
        }
    }

    fn conclude(&mut self) -> Result<&Listed> {
        let (games, copies) = std::mem::take(&mut self.waiting);
        let ids = if copies.is_empty() { Vec::new() } else { self.mirror.mirror(&copies)? };
        for (game, id) in games.into_iter().zip(ids) {
            self.add(ListedGame { id, ..game });
        }
        sort(&mut self.listed.games);
        Ok(&self.listed)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_3_is_read() {
        let home = tempfile::tempdir().unwrap();
        let folder = DataFolder::new(home.path().to_owned());
        fs::write(Index::path(&folder), include_str!("../../../tests/fixtures/index-version-3.ron")).unwrap();
        let Index(games) = Index::read(&folder).unwrap();
        let events: Vec<_> = games.values().filter_map(|(_, facts)| facts.summary.event.as_deref()).collect();
        assert!(games.len() == 9 && events.contains(&"Opera game"), "{events:?}");
    }
}
