//! A block of games: a row in each of five tables, so that a question reads only what it needs.

use chess_core::Record;
use rusqlite::Connection;
use zstd::bulk::Compressor;

use super::{
    bytes::{Unread, cut_short, push_part, sealed, unsealed},
    head::Head,
    line::Line,
    notes,
};
use crate::collections::{BLOCK, CollectionError, Result, search::Probe};

#[derive(Clone, Copy)]
pub enum Table {
    Heads,
    Probes,
    /// Fingerprints, by which duplicates are known.
    Prints,
    Lines,
    Notes,
}

impl Table {
    /// The statements that read and write a row.
    fn statements(self) -> (&'static str, &'static str) {
        macro_rules! of {
            ($table:literal) => {
                (
                    concat!("SELECT data FROM ", $table, " WHERE id = ?"),
                    concat!("INSERT OR REPLACE INTO ", $table, " VALUES (?, ?)"),
                )
            };
        }
        match self {
            Table::Heads => of!("heads"),
            Table::Probes => of!("probes"),
            Table::Prints => of!("prints"),
            Table::Lines => of!("lines"),
            Table::Notes => of!("notes"),
        }
    }

    pub fn read<T>(self, db: &Connection, block: usize, take: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        let mut statement = db.prepare_cached(self.statements().0)?;
        let mut rows = statement.query([block as i64])?;
        let row = rows.next()?.ok_or_else(cut_short)?;
        take(unsealed(row.get_ref(0)?.as_blob().map_err(|_| cut_short())?)?)
    }

    fn write(self, db: &Connection, block: usize, bytes: Vec<u8>) -> Result<()> {
        db.prepare_cached(self.statements().1)?.execute((block as i64, sealed(bytes)))?;
        Ok(())
    }
}

/// A block's row in `blocks`.
#[derive(Clone, Copy, Debug)]
pub struct BlockState {
    /// The file's revision when the block's games were last written.
    pub revision: i64,
    /// Those that are not deleted.
    pub live: u64,
}

pub fn states(db: &Connection) -> Result<Vec<BlockState>> {
    let mut statement = db.prepare_cached("SELECT id, revision, live, not_live FROM blocks ORDER BY id")?;
    let (mut rows, mut states) = (statement.query([])?, Vec::new());
    while let Some(row) = rows.next()? {
        let (id, revision, live, not_live) = <(i64, i64, i64, i64)>::try_from(row)?;
        if id != states.len() as i64 || live != !not_live {
            return Err(cut_short());
        }
        states.push(BlockState { revision, live: live as u64 });
    }
    // The last rows could be lost with no other sign.
    let last: Option<i64> =
        db.prepare_cached("SELECT max(id) FROM prints")?.query_row([], |row| row.get(0))?;
    (last.unwrap_or(-1) == states.len() as i64 - 1).then_some(states).ok_or_else(cut_short)
}

pub fn heads(bytes: &[u8]) -> impl ExactSizeIterator<Item = Head> {
    bytes.as_chunks().0.iter().map(Head::read)
}

pub fn prints(bytes: &[u8]) -> impl ExactSizeIterator<Item = u64> {
    bytes.as_chunks().0.iter().map(|&fingerprint| u64::from_le_bytes(fingerprint))
}

/// A game, whole.
#[derive(Default)]
pub struct Entry {
    pub head: Head,
    pub probe: Probe,
    pub fingerprint: u64,
    pub line: Vec<u8>,
    pub notes: Vec<u8>,
}

impl Entry {
    pub fn record(&self) -> Result<Record> {
        let mut record = notes::read(&Line::read(&self.line)?, &self.notes)?;
        record.set_result(self.head.numbers.result());
        Ok(record)
    }
}

pub fn load(db: &Connection, block: usize) -> Result<Vec<Entry>> {
    let owned_parts =
        |bytes: &[u8]| Ok(Unread(bytes).parts()?.into_iter().map(<[u8]>::to_vec).collect::<Vec<_>>());
    let heads: Vec<_> = Table::Heads.read(db, block, |bytes| Ok(heads(bytes).collect()))?;
    let probes: Vec<_> = Table::Probes.read(db, block, |bytes| Ok(Probe::read_all(bytes).collect()))?;
    let prints: Vec<_> = Table::Prints.read(db, block, |bytes| Ok(prints(bytes).collect()))?;
    let lines = Table::Lines.read(db, block, owned_parts)?;
    let notes = Table::Notes.read(db, block, |bytes| {
        owned_parts(&zstd::decode_all(bytes).map_err(|error| CollectionError::Damaged(error.to_string()))?)
    })?;
    if heads.len() > BLOCK || [probes.len(), prints.len(), lines.len(), notes.len()] != [heads.len(); 4] {
        return Err(cut_short());
    }
    let parts = heads.into_iter().zip(probes).zip(prints).zip(lines).zip(notes);
    Ok(parts
        .map(|((((head, probe), fingerprint), line), notes)| Entry { head, probe, fingerprint, line, notes })
        .collect())
}

pub fn store(db: &Connection, block: usize, entries: &[Entry], compressor: &mut Compressor) -> Result<()> {
    let joined = |write: fn(&Entry, &mut Vec<u8>)| {
        let mut bytes = Vec::with_capacity(16 << 10);
        entries.iter().for_each(|entry| write(entry, &mut bytes));
        bytes
    };
    Table::Heads.write(db, block, joined(|entry, bytes| entry.head.write(bytes)))?;
    Table::Probes.write(db, block, joined(|entry, bytes| entry.probe.write(bytes)))?;
    Table::Prints.write(db, block, joined(|entry, bytes| bytes.extend(entry.fingerprint.to_le_bytes())))?;
    Table::Lines.write(db, block, joined(|entry, bytes| push_part(bytes, &entry.line)))?;
    Table::Notes.write(
        db,
        block,
        compressor.compress(&joined(|entry, bytes| push_part(bytes, &entry.notes)))?,
    )
}
