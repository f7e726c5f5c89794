//! What is held in memory. Each part is read when it is first needed, and then only where it has changed.

use std::sync::Arc;

use rusqlite::Connection;

use super::{
    BLOCK, GameId, Result,
    search::Probes,
    stored::{
        block::{self, BlockState, Table},
        bytes::cut_short,
        file,
        head::Head,
        names::NameTable,
    },
};

/// A value for each block, and the revision of each.
pub(super) struct PerBlock<T> {
    revisions: Vec<i64>,
    pub values: Vec<T>,
}

impl<T> Default for PerBlock<T> {
    fn default() -> PerBlock<T> {
        PerBlock { revisions: Vec::new(), values: Vec::new() }
    }
}

impl<T> PerBlock<T> {
    fn catch_up(&mut self, states: &[BlockState], mut read: impl FnMut(usize) -> Result<T>) -> Result<()> {
        for (block, state) in states.iter().enumerate() {
            match self.revisions.get(block) {
                Some(&known) if known == state.revision => {}
                Some(_) => {
                    self.values[block] = read(block)?;
                    self.revisions[block] = state.revision;
                }
                None => {
                    self.values.push(read(block)?);
                    self.revisions.push(state.revision);
                }
            }
        }
        Ok(())
    }
}

/// Every game's head as it was at one moment.
#[derive(Debug, Default)]
pub(super) struct Heads {
    pub blocks: Vec<Arc<[Head; BLOCK]>>,
    pub names: NameTable,
}

impl Heads {
    #[inline]
    pub fn of(&self, id: GameId) -> &Head {
        &self.blocks[id.block()][id.slot()]
    }
}

#[derive(Default)]
pub(super) struct Cache {
    revision: Option<i64>,
    pub states: Vec<BlockState>,
    names: NameTable,
    heads: PerBlock<Arc<[Head; BLOCK]>>,
    /// Of this revision.
    snapshot: Option<Arc<Heads>>,
    probes: PerBlock<Box<Probes>>,
}

impl Cache {
    /// Every use of the cache begins with this, inside the same transaction.
    pub fn catch_up(&mut self, db: &Connection) -> Result<()> {
        let revision = Some(file::revision(db)?);
        if revision < self.revision {
            // An older copy has been put in the file's place.
            *self = Cache::default();
        }
        if revision != self.revision {
            self.states = block::states(db)?;
            self.revision = revision;
            self.snapshot = None;
        }
        Ok(())
    }

    pub fn is_live(&self, id: GameId) -> bool {
        self.states.get(id.block()).is_some_and(|state| state.live & id.bit() != 0)
    }

    pub fn heads(&mut self, db: &Connection) -> Result<Arc<Heads>> {
        if let Some(snapshot) = &self.snapshot {
            return Ok(snapshot.clone());
        }
        self.names.catch_up(db)?;
        let last_name = self.names.count() as u32;
        let is_named =
            |head: &Head| head.players[0].max(head.players[1]).max(head.event).max(head.opening) <= last_name;
        self.heads.catch_up(&self.states, |block| {
            let mut heads = [Head::default(); BLOCK];
            Table::Heads.read(db, block, |bytes| {
                heads.iter_mut().zip(block::heads(bytes)).for_each(|(kept, head)| *kept = head);
                Ok(())
            })?;
            heads.iter().all(is_named).then(|| Arc::new(heads)).ok_or_else(cut_short)
        })?;
        let heads = Heads { blocks: self.heads.values.clone(), names: self.names.clone() };
        Ok(self.snapshot.insert(Arc::new(heads)).clone())
    }

    pub fn probes(&mut self, db: &Connection) -> Result<&[Box<Probes>]> {
        self.probes.catch_up(&self.states, |block| Table::Probes.read(db, block, Probes::read))?;
        Ok(&self.probes.values)
    }

    /// They are most of the memory, and quickly read again.
    pub fn forget_probes(&mut self) {
        self.probes = PerBlock::default();
    }
}
