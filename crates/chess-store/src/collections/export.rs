//! Writing games as PGN.

use std::{
    io::{self, BufWriter, Write},
    path::Path,
};

use super::{
    Collection, CollectionError, GameId, Result,
    stored::{block, bytes::cut_short},
};
use crate::replacement_for;

impl Collection {
    /// Writes the games as PGN. `go_on` is told the share done. Gives how many were written, which leaves
    /// out any that have been deleted since.
    pub fn export(
        &self,
        ids: &[GameId],
        mut out: impl Write,
        mut go_on: impl FnMut(f32) -> bool,
    ) -> Result<usize> {
        let (mut done, mut written) = (0, 0);
        // A block at a time, so that a slow reader keeps nobody from the file.
        for neighbours in ids.chunk_by(|a, b| a.block() == b.block()) {
            if !go_on(done as f32 / ids.len() as f32) {
                return Err(CollectionError::Cancelled);
            }
            let (live, entries) = self.read(|db, cache| {
                let live: Vec<_> = neighbours.iter().filter(|&&id| cache.is_live(id)).collect();
                let entries = live.first().map(|id| block::load(db, id.block())).transpose()?;
                Ok((live, entries.unwrap_or_default()))
            })?;
            for id in &live {
                let record = entries.get(id.slot()).ok_or_else(cut_short)?.record()?;
                out.write_all((record.to_pgn() + "\n").as_bytes())?;
            }
            done += neighbours.len();
            written += live.len();
        }
        out.flush()?;
        Ok(written)
    }

    /// The same to a file, which is replaced whole or not at all.
    pub fn export_file(&self, ids: &[GameId], path: &Path, go_on: impl FnMut(f32) -> bool) -> Result<usize> {
        let own = self.path.as_ref().and_then(|own| own.canonicalize().ok());
        if own.is_some() && own == path.canonicalize().ok() {
            return Err(
                io::Error::new(io::ErrorKind::InvalidInput, "that file is the collection itself").into()
            );
        }
        let mut file = replacement_for(path)?;
        let written = self.export(ids, BufWriter::with_capacity(256 << 10, &mut file), go_on)?;
        file.commit()?;
        Ok(written)
    }
}
