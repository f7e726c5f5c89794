//! A new store, which replaces the old one whole or not at all.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufWriter, Seek, Write},
    path::{Path, PathBuf},
};

use super::{Entry, FILE_NAME, HEADER_SIZE, MAGIC, Row, VERSION, theme_bit};

/// Always the same, so that the next import reuses the space of one that crashed.
const DRAFT_NAME: &str = "imported.part";

pub(in crate::puzzle) struct Writer {
    folder: PathBuf,
    draft: BufWriter<File>,
    length: u64,
    index: Vec<Entry>,
    _lock: File,
}

impl Writer {
    /// Fails with `ResourceBusy` while another import into this folder runs.
    pub fn new(folder: &Path) -> io::Result<Writer> {
        fs::create_dir_all(folder)?;
        let lock =
            File::options().create(true).write(true).truncate(false).open(folder.join(".import-lock"))?;
        // Any other failure is a file system that has no locks.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        let mut draft = BufWriter::with_capacity(1 << 16, File::create(folder.join(DRAFT_NAME))?);
        draft.write_all(&[0; HEADER_SIZE as usize])?;
        Ok(Writer { folder: folder.to_owned(), draft, length: HEADER_SIZE, index: Vec::new(), _lock: lock })
    }

    pub fn add(&mut self, row: &Row) -> io::Result<()> {
        let Row { id, fen, moves, rating, themes } = *row;
        let line = format!("{id}\t{fen}\t{moves}\t{rating}\t{themes}\n");
        let themes = themes.split_whitespace().filter_map(theme_bit).fold(0, |bits, bit| bits | bit);
        self.index.push(Entry { offset: self.length, rating, themes });
        self.length += line.len() as u64;
        self.draft.write_all(line.as_bytes())
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.index.sort_unstable_by_key(|entry| (entry.rating, entry.offset));
        self.index.iter().try_for_each(|entry| self.draft.write_all(&entry.to_bytes()))?;
        let [version, count, index_start] =
            [VERSION, self.index.len() as u64, self.length].map(u64::to_le_bytes);
        self.draft.rewind()?;
        self.draft.write_all([MAGIC, version, count, index_start].as_flattened())?;
        self.draft.flush()?;
        self.draft.get_ref().sync_all()?;
        fs::rename(self.folder.join(DRAFT_NAME), self.folder.join(FILE_NAME))
    }

    /// Keeps a store that cannot be read under another name.
    pub fn set_old_aside(&self) -> io::Result<()> {
        fs::rename(self.folder.join(FILE_NAME), self.folder.join("unreadable.puzzles"))
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        fs::remove_file(self.folder.join(DRAFT_NAME)).ok();
    }
}
