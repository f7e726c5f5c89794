//! Putting games into blocks.

use std::collections::{BTreeMap, HashSet, btree_map};

use fnv::FnvBuildHasher;
use rusqlite::Connection;
use zstd::bulk::Compressor;

use super::{
    BLOCK, Collection, GameId, Result,
    openings::Namer,
    search::Probe,
    stored::{
        block::{self, Entry, Table},
        bytes::cut_short,
        head::Head,
        line::Line,
        names::Register,
        packed::Packed,
    },
};

/// Higher levels gain little on a block's few kilobytes.
const ZSTD_LEVEL: i32 = 1;

/// What is remembered from one transaction to the next. After an error it must be dropped.
#[derive(Default)]
pub(super) struct Writer {
    register: Register,
    namer: Namer,
    prints: HashSet<u64, FnvBuildHasher>,
    /// The revision up to which `prints` has every game's.
    prints_revision: i64,
}

/// The changes of one transaction.
pub(super) struct Batch<'a> {
    pub db: &'a Connection,
    writer: &'a mut Writer,
    /// The changed blocks, and the games put into each.
    blocks: BTreeMap<usize, (Vec<Entry>, u64)>,
    next: GameId,
}

impl Writer {
    pub fn write<T>(
        &mut self,
        collection: &Collection,
        fill: impl FnOnce(&mut Batch) -> Result<T>,
    ) -> Result<T> {
        collection.write(|db, revision| self.write_in(db, revision, fill))
    }

    /// Gives each game's id, or `None` for a duplicate.
    pub fn add_new(&mut self, collection: &Collection, games: &[Packed]) -> Result<Vec<Option<GameId>>> {
        collection.write(|db, revision| {
            self.read_prints(db, revision - 1)?;
            let add = |batch: &mut Batch, game: &Packed| {
                batch.writer.prints.insert(game.fingerprint).then(|| batch.append(game)).transpose()
            };
            let ids: Vec<_> =
                self.write_in(db, revision, |batch| games.iter().map(|game| add(batch, game)).collect())?;
            if ids.iter().any(Option::is_some) {
                self.prints_revision = revision;
            }
            Ok(ids)
        })
    }

    pub fn write_in<T>(
        &mut self,
        db: &Connection,
        revision: i64,
        fill: impl FnOnce(&mut Batch) -> Result<T>,
    ) -> Result<T> {
        self.register.catch_up(db)?;
        let mut batch = Batch { db, next: next_id(db)?, writer: self, blocks: BTreeMap::new() };
        let outcome = fill(&mut batch)?;
        let mut compressor = Compressor::new(ZSTD_LEVEL)?;
        let mut update = db.prepare_cached(
            "INSERT INTO blocks (id, revision, live) VALUES (?1, ?2, ?3)
             ON CONFLICT (id) DO UPDATE SET revision = ?2, live = live | ?3, deleted = deleted & ~?3",
        )?;
        for (id, (entries, put)) in batch.blocks {
            block::store(db, id, &entries, &mut compressor)?;
            update.execute((id as i64, revision, put as i64))?;
        }
        self.register.store(db).map(|()| outcome)
    }

    fn read_prints(&mut self, db: &Connection, revision: i64) -> Result<()> {
        if self.prints_revision == revision {
            return Ok(());
        }
        let states = block::states(db)?;
        self.prints.reserve((states.len() * BLOCK).saturating_sub(self.prints.len()));
        for (id, state) in
            states.iter().enumerate().filter(|(_, state)| state.revision > self.prints_revision)
        {
            Table::Prints.read(db, id, |bytes| {
                let live = block::prints(bytes)
                    .take(BLOCK)
                    .enumerate()
                    .filter(|(slot, _)| state.live >> slot & 1 != 0);
                self.prints.extend(live.map(|(_, fingerprint)| fingerprint));
                Ok(())
            })?;
        }
        self.prints_revision = revision;
        Ok(())
    }
}

fn next_id(db: &Connection) -> Result<GameId> {
    let last: Option<u32> = db.query_row("SELECT max(id) FROM blocks", [], |row| row.get(0))?;
    let Some(last) = last.map(|last| last as usize) else { return Ok(GameId(0)) };
    Table::Prints.read(db, last, |bytes| Ok(GameId::at(last, block::prints(bytes).len())))
}

impl Batch<'_> {
    pub fn append(&mut self, game: &Packed) -> Result<GameId> {
        let (id, entry) = (self.next, self.entry_for(game)?);
        if id.slot() == 0 {
            self.blocks.insert(id.block(), (Vec::with_capacity(BLOCK), 0));
        }
        let (entries, put) = self.block(id)?;
        entries.push(entry);
        *put |= id.bit();
        self.next.0 += 1;
        Ok(id)
    }

    /// A deleted game comes back by this too.
    pub fn replace(&mut self, id: GameId, game: &Packed) -> Result<()> {
        let entry = self.entry_for(game)?;
        *self.entry(id)? = entry;
        self.block(id)?.1 |= id.bit();
        Ok(())
    }

    pub fn entry(&mut self, id: GameId) -> Result<&mut Entry> {
        self.block(id)?.0.get_mut(id.slot()).ok_or_else(cut_short)
    }

    fn block(&mut self, id: GameId) -> Result<&mut (Vec<Entry>, u64)> {
        Ok(match self.blocks.entry(id.block()) {
            btree_map::Entry::Occupied(loaded) => loaded.into_mut(),
            btree_map::Entry::Vacant(place) => place.insert((block::load(self.db, id.block())?, 0)),
        })
    }

    fn entry_for(&mut self, game: &Packed) -> Result<Entry> {
        let (Writer { register, namer, .. }, line) = (&mut *self.writer, Line::read(game.line())?);
        let [white, black, event] = game.names().map(|name| register.id(name));
        let opening = namer.opening(&line, register);
        Ok(Entry {
            head: Head { players: [white, black], event, opening, numbers: game.numbers },
            probe: Probe::of(&line),
            fingerprint: game.fingerprint,
            line: game.line().to_vec(),
            notes: game.notes().to_vec(),
        })
    }
}
