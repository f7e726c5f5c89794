//! A new store, which replaces the old one whole or not at all.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufRead, BufReader, BufWriter, Seek, Write},
    path::{Path, PathBuf},
};

use super::{ENTRY_SIZE, Entry, FILE_NAME, HEADER_SIZE, MAGIC, Row, VERSION, read_row, themes::ThemeCounter};

/// Always the same, so that the next import reuses the space of one that crashed.
const DRAFT_NAME: &str = "imported.part";

pub(in crate::puzzle) struct Writer {
    folder: PathBuf,
    draft: BufWriter<File>,
    length: u64,
    count: usize,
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
        Ok(Writer { folder: folder.to_owned(), draft, length: HEADER_SIZE, count: 0, _lock: lock })
    }

    pub fn add(&mut self, row: &Row) -> io::Result<()> {
        let Row { id, fen, moves, rating, themes } = *row;
        let line = format!("{id}\t{fen}\t{moves}\t{rating}\t{themes}\n");
        self.count += 1;
        self.length += line.len() as u64;
        self.draft.write_all(line.as_bytes())
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.draft.flush()?;
        let mut counter = ThemeCounter::default();
        self.index(&mut counter)?.iter().try_for_each(|entry| self.draft.write_all(entry))?;
        counter.themes.write(&mut self.draft)?;
        let [version, count, index_start] = [VERSION, self.count as u64, self.length].map(u64::to_le_bytes);
        self.draft.rewind()?;
        self.draft.write_all([MAGIC, version, count, index_start].as_flattened())?;
        self.draft.flush()?;
        self.draft.get_ref().sync_all()?;
        fs::rename(self.folder.join(DRAFT_NAME), self.folder.join(FILE_NAME))
    }

    /// Made last, from the rows written, so that it never shares the memory with their ids.
    fn index(&self, counter: &mut ThemeCounter) -> io::Result<Vec<[u8; ENTRY_SIZE]>> {
        let mut rows = BufReader::with_capacity(1 << 16, File::open(self.folder.join(DRAFT_NAME))?);
        rows.seek_relative(HEADER_SIZE as i64)?;
        let (mut index, mut offset) = (Vec::with_capacity(self.count), HEADER_SIZE);
        for line in rows.split(b'\n') {
            let line = line?;
            let row = read_row(&line).ok_or(io::ErrorKind::InvalidData)?;
            index.push(Entry { offset, rating: row.rating, theme_set: counter.add(row.themes) }.to_bytes());
            offset += line.len() as u64 + 1;
        }
        index.sort_unstable_by_key(|&bytes| Entry::from_bytes(bytes).rating);
        Ok(index)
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
