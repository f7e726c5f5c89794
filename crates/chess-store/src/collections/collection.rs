//! An open collection, and its transactions.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use chess_core::Record;
use rusqlite::{Connection, TransactionBehavior};

use super::{
    CollectionError, GameId, Result,
    cache::Cache,
    stored::{block, bytes::cut_short, file},
};

/// An open collection. Clones share it and its memory, and may be used on any thread. Every call
/// blocks, and first catches up with what other running copies have written.
#[derive(Clone)]
pub struct Collection {
    pub(super) path: Option<Arc<PathBuf>>,
    open: Arc<Mutex<Open>>,
}

struct Open {
    db: Connection,
    cache: Cache,
}

impl Collection {
    /// Quick: the games are read when they are first asked about.
    pub fn open(path: &Path) -> Result<Collection> {
        Ok(Collection::of(file::open(path, false)?, Some(path)))
    }

    /// Makes it if there is no file, or an empty one.
    pub fn open_or_create(path: &Path) -> Result<Collection> {
        Ok(Collection::of(file::open(path, true)?, Some(path)))
    }

    pub fn in_memory() -> Result<Collection> {
        Ok(Collection::of(file::in_memory()?, None))
    }

    /// For a file that only mirrors others: one that cannot be opened is made anew.
    pub fn open_cache(path: &Path) -> Result<Collection> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let checked =
            Collection::open_or_create(path).and_then(|it| it.read(|db, cache| cache.heads(db)).map(|_| it));
        match checked {
            Err(
                CollectionError::NotACollection | CollectionError::Newer(_) | CollectionError::Damaged(_),
            ) => {
                fs::remove_file(path)?;
                Collection::open_or_create(path)
            }
            opened => opened,
        }
    }

    fn of(db: Connection, path: Option<&Path>) -> Collection {
        let open = Arc::new(Mutex::new(Open { db, cache: Cache::default() }));
        Collection { path: path.map(|path| Arc::new(path.to_owned())), open }
    }

    /// How many games it has. Quick.
    pub fn count(&self) -> Result<usize> {
        self.read(|_, cache| Ok(cache.states.iter().map(|state| state.live.count_ones() as usize).sum()))
    }

    /// A number that grows with each change, by any running copy. Quick.
    pub fn revision(&self) -> Result<u64> {
        Ok(file::revision(&self.lock().db)? as u64)
    }

    pub fn game(&self, id: GameId) -> Result<Record> {
        let entries = self.read(|db, cache| match cache.is_live(id) {
            true => block::load(db, id.block()),
            false => Err(CollectionError::NoSuchGame),
        })?;
        entries.get(id.slot()).ok_or_else(cut_short)?.record()
    }

    /// Nobody changes the file while `ask` runs.
    pub(super) fn read<T>(&self, ask: impl FnOnce(&Connection, &mut Cache) -> Result<T>) -> Result<T> {
        let Open { db, cache } = &mut *self.lock();
        let transaction = db.transaction()?;
        cache.catch_up(&transaction)?;
        ask(&transaction, cache)
    }

    /// All of `change` is kept, or none. It is given the revision that the file will have.
    pub(super) fn write<T>(&self, change: impl FnOnce(&Connection, i64) -> Result<T>) -> Result<T> {
        let db = &mut self.lock().db;
        let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let revision = file::revision(&transaction)?.saturating_add(1);
        let changes = transaction.total_changes();
        let outcome = change(&transaction, revision)?;
        if transaction.total_changes() != changes {
            transaction.execute("UPDATE state SET revision = ?", [revision])?;
        }
        transaction.commit()?;
        Ok(outcome)
    }

    /// Removes the file, unless some running copy has ever changed it. Drop any clones first.
    pub fn remove_if_unused(self) -> Result<()> {
        let Some(path) = self.path.clone() else { return Ok(()) };
        self.exclude_others()?;
        if self.revision()? > 0 {
            return Ok(());
        }
        self.close_after(|| Ok(fs::remove_file(path.as_path())?))
    }

    /// Waits for other running copies, and keeps them from the file while `act` runs.
    pub(super) fn alone<T>(self, act: impl FnOnce() -> Result<T>) -> Result<T> {
        match self.exclude_others() {
            Err(CollectionError::Busy) => Err(CollectionError::Busy),
            _ => self.close_after(act),
        }
    }

    /// It lasts until the collection is dropped.
    fn exclude_others(&self) -> Result<()> {
        Ok(self.lock().db.execute_batch("BEGIN EXCLUSIVE")?)
    }

    /// Windows moves and removes no file that SQLite has open, so there it is closed first.
    fn close_after<T>(self, act: impl FnOnce() -> Result<T>) -> Result<T> {
        if cfg!(windows) {
            drop(self);
        }
        act()
    }

    pub(super) fn forget_probes(&self) {
        self.lock().cache.forget_probes();
    }

    /// A panic cannot leave the file half changed, and the cache checks itself against the file.
    fn lock(&self) -> MutexGuard<'_, Open> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Collection").field("path", &self.path).finish_non_exhaustive()
    }
}
