//! The names of players, events and openings, each kept once. They are only ever added to.

use std::{hash::BuildHasher, sync::Arc};

use fnv::FnvBuildHasher;
use hashbrown::HashTable;
use rusqlite::Connection;

use super::bytes::{Unread, cut_short, push_part, sealed, unsealed};
use crate::collections::Result;

/// A name's place among them, from 1.
pub type NameId = u32;
pub const UNKNOWN: NameId = 0;

/// Names in a row of the table.
const PAGE: usize = 256;

#[derive(Clone, Debug, Default)]
struct Page {
    text: String,
    ends: Vec<u32>,
}

impl Page {
    fn push(&mut self, name: &str) {
        self.text.push_str(name);
        self.ends.push(self.text.len() as u32);
        if self.ends.len() == PAGE {
            self.text.shrink_to_fit();
        }
    }

    fn get(&self, index: usize) -> Option<&str> {
        let end = *self.ends.get(index)? as usize;
        self.text.get(index.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..end)
    }

    fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len()).filter_map(|index| self.get(index))
    }
}

/// Cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct NameTable(Vec<Arc<Page>>);

impl NameTable {
    pub fn count(&self) -> usize {
        self.0.last().map_or(0, |last| (self.0.len() - 1) * PAGE + last.ends.len())
    }

    pub fn get(&self, id: NameId) -> Option<&str> {
        let index = (id as usize).checked_sub(1)?;
        self.0.get(index / PAGE)?.get(index % PAGE)
    }

    /// In the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|page| page.iter())
    }

    pub fn catch_up(&mut self, db: &Connection) -> Result<()> {
        self.0.truncate(self.count() / PAGE);
        let mut statement = db.prepare_cached("SELECT id, data FROM names WHERE id >= ? ORDER BY id")?;
        let mut rows = statement.query([self.0.len() as i64])?;
        while let Some(row) = rows.next()? {
            let mut unread = Unread(unsealed(row.get_ref(1)?.as_blob().map_err(|_| cut_short())?)?);
            let mut page = Page::default();
            while !unread.0.is_empty() {
                page.push(unread.text()?);
            }
            if row.get::<_, i64>(0)? * PAGE as i64 != self.count() as i64 || page.ends.len() > PAGE {
                return Err(cut_short());
            }
            self.0.push(Arc::new(page));
        }
        Ok(())
    }

    fn push(&mut self, name: &str) -> NameId {
        match self.0.last_mut().filter(|last| last.ends.len() < PAGE) {
            Some(last) => Arc::make_mut(last).push(name),
            None => self.0.push(Arc::new(Page { text: name.to_owned(), ends: vec![name.len() as u32] })),
        }
        self.count() as NameId
    }
}

/// Gives names their ids.
#[derive(Default)]
pub struct Register {
    names: NameTable,
    ids: HashTable<NameId>,
    /// How many of them the file has.
    stored: usize,
}

fn hash(name: &str) -> u64 {
    FnvBuildHasher::default().hash_one(name)
}

impl Register {
    pub fn catch_up(&mut self, db: &Connection) -> Result<()> {
        self.names.catch_up(db)?;
        let hash_of = |id: &NameId| hash(self.names.get(*id).unwrap_or_default());
        self.ids.reserve(self.names.count().saturating_sub(self.stored), hash_of);
        for id in self.stored as NameId + 1..=self.names.count() as NameId {
            self.ids.insert_unique(hash_of(&id), id, hash_of);
        }
        self.stored = self.names.count();
        Ok(())
    }

    pub fn id(&mut self, name: &str) -> NameId {
        if name.is_empty() {
            return UNKNOWN;
        }
        let own_hash = hash(name);
        if let Some(&id) = self.ids.find(own_hash, |&id| self.names.get(id) == Some(name)) {
            return id;
        }
        let id = self.names.push(name);
        self.ids.insert_unique(own_hash, id, |&id| hash(self.names.get(id).unwrap_or_default()));
        id
    }

    pub fn store(&mut self, db: &Connection) -> Result<()> {
        if self.stored == self.names.count() {
            return Ok(());
        }
        let mut statement = db.prepare_cached("INSERT OR REPLACE INTO names VALUES (?, ?)")?;
        for (id, page) in self.names.0.iter().enumerate().skip(self.stored / PAGE) {
            let mut bytes = Vec::new();
            page.iter().for_each(|name| push_part(&mut bytes, name.as_bytes()));
            statement.execute((id as i64, sealed(bytes)))?;
        }
        self.stored = self.names.count();
        Ok(())
    }
}
