//! Adding, replacing and deleting games.

use chess_core::Record;
use rusqlite::{Connection, OptionalExtension};

use super::{
    Collection, CollectionError, GameId, Result, slots,
    stored::{block::Entry, packed::Packed},
    writer::Writer,
};
use crate::games::trash::DAYS_KEPT;

/// So that erasing never makes a deletion slow. The rest go with later ones.
const BLOCKS_ERASED_AT_ONCE: i64 = 1_000;

impl Collection {
    /// Adds one game. Gives `None` for a duplicate.
    pub fn add(&self, record: &Record) -> Result<Option<GameId>> {
        Ok(Writer::default().add_new(self, &[Packed::of_saved(record)])?.pop().flatten())
    }

    /// Replaces a game, if it still is as `was`: what `game` gave, or what was last put here.
    pub fn replace(&self, id: GameId, was: &Record, now: &Record) -> Result<()> {
        Writer::default().write(self, |batch| {
            if sets(batch.db, id.block())?.0 & id.bit() == 0 {
                return Err(CollectionError::NoSuchGame);
            }
            if batch.entry(id)?.fingerprint != Packed::of_saved(was).fingerprint {
                return Err(CollectionError::GameChanged);
            }
            batch.replace(id, &Packed::of_saved(now))
        })
    }

    /// Gives the games that it deleted, for `restore`. They stay in the file for 30 days.
    pub fn delete(&self, ids: &[GameId]) -> Result<Vec<GameId>> {
        self.write(|db, revision| {
            erase_old(db, revision)?;
            let mut statement = db.prepare_cached(
                "UPDATE blocks SET live = live & ~?2, deleted = deleted | ?2, deleted_at = unixepoch() WHERE id = ?1",
            )?;
            let mut deleted = Vec::new();
            for (block, wanted) in by_block(ids) {
                let games = wanted & sets(db, block)?.0;
                if games != 0 {
                    statement.execute((block as i64, games as i64))?;
                    deleted.extend(slots(games).map(|slot| GameId::at(block, slot)));
                }
            }
            Ok(deleted)
        })
    }

    pub fn restore(&self, ids: &[GameId]) -> Result<()> {
        self.write(|db, _| {
            let mut statement = db.prepare_cached(
                "UPDATE blocks SET live = live | ?2, deleted = deleted & ~?2 WHERE id = ?1",
            )?;
            for (block, wanted) in by_block(ids) {
                let (live, deleted) = sets(db, block)?;
                if wanted & !(live | deleted) != 0 {
                    return Err(CollectionError::NoSuchGame);
                }
                statement.execute((block as i64, wanted as i64))?;
            }
            Ok(())
        })
    }
}

fn by_block(ids: &[GameId]) -> Vec<(usize, u64)> {
    let mut ids = ids.to_vec();
    ids.sort_unstable();
    let set_of = |ids: &[GameId]| (ids[0].block(), ids.iter().fold(0, |set, id| set | id.bit()));
    ids.chunk_by(|a, b| a.block() == b.block()).map(set_of).collect()
}

/// A block's live games, and its deleted ones that can be restored.
fn sets(db: &Connection, block: usize) -> Result<(u64, u64)> {
    let mut statement = db.prepare_cached("SELECT live, deleted FROM blocks WHERE id = ?")?;
    let sets = statement.query_row([block as i64], |row| <(i64, i64)>::try_from(row)).optional()?;
    Ok(sets.map_or((0, 0), |(live, deleted)| (live as u64, deleted as u64)))
}

/// Frees the room of games that were deleted long ago. Their slots stay, so that no id changes.
pub(super) fn erase_old(db: &Connection, revision: i64) -> Result<()> {
    let mut statement = db.prepare_cached(
        "SELECT id, deleted FROM blocks WHERE deleted != 0 AND deleted_at < unixepoch() - ? LIMIT ?",
    )?;
    let old = statement
        .query_map([DAYS_KEPT * 86_400, BLOCKS_ERASED_AT_ONCE], |row| <(u32, i64)>::try_from(row))?;
    let (old, mut writer) = (old.collect::<rusqlite::Result<Vec<_>>>()?, Writer::default());
    for blocks in old.chunks(64) {
        writer.write_in(db, revision, |batch| {
            for &(block, games) in blocks {
                for slot in slots(games as u64) {
                    *batch.entry(GameId::at(block as usize, slot))? = Entry::default();
                }
                db.execute("UPDATE blocks SET deleted = 0 WHERE id = ?", [block])?;
            }
            Ok(())
        })?;
    }
    Ok(())
}
