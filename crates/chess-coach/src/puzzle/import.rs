//! Merging a table of puzzles with those imported before.

use std::{
    collections::HashSet,
    fs::File,
    hash::{BuildHasher, RandomState},
    io::{self, BufReader, Read},
    path::Path,
};

use chess_ai::Stop;

use super::{
    Error, Puzzle,
    csv::Columns,
    lines::Lines,
    progress::Progress,
    row::Row,
    source,
    store::{self, Store, Writer},
};
use crate::motif;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The file's good rows, whether new or known already.
    pub puzzles: u64,
    pub skipped: u64,
    pub first_skipped_line: Option<u64>,
}

pub(super) fn import(
    folder: &Path,
    shipped: &[Puzzle],
    file: &Path,
    stop: &Stop,
    on_progress: &dyn Fn(f32),
) -> Result<Imported, Error> {
    let file = File::open(file)?;
    let mut writer = Writer::new(folder)?;
    let (mut old, is_old_damaged) = match Store::open(folder) {
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::InvalidData => (None, true),
        old => (old?, false),
    };
    let progress = Progress::new(stop, on_progress);
    // Copying a row is a small part of the work of reading and checking one.
    let share_of_old = if old.is_some() { 0.15 } else { 0.0 };
    let mut known = Ids::default();
    for puzzle in shipped {
        known.insert(&puzzle.id);
    }

    // The new rows go first, so that a later edition's ratings replace the earlier ones.
    let size = file.metadata()?.len();
    let imported = add_table(progress.watch(file, size, 1.0 - share_of_old), &mut writer, &mut known);
    let imported = imported.and_then(|imported| {
        if let Some(old) = &mut old {
            let size = old.size_of_rows();
            add_stored(progress.watch(old.rows()?, size, share_of_old), &mut writer, &mut known)?;
        }
        Ok(imported)
    });
    if stop.is_requested() {
        return Err(Error::Cancelled);
    }
    let imported = imported?;
    drop((old, known));
    if is_old_damaged {
        writer.set_old_aside()?;
    }
    writer.commit()?;
    on_progress(1.0);
    Ok(imported)
}

/// Writes the imported puzzles again, in the present version of the format.
pub(super) fn upgrade(folder: &Path, stop: &Stop) -> Result<(), Error> {
    let mut writer = Writer::new(folder)?;
    let Some(mut old) = Store::open(folder)? else { return Ok(()) };
    let progress = Progress::new(stop, &|_| {});
    add_stored(progress.watch(old.rows()?, 1, 0.0), &mut writer, &mut Ids::default())?;
    drop(old);
    Ok(writer.commit()?)
}

/// A row that names no theme gets those that Tura can tell.
fn add_row(row: Row, writer: &mut Writer) -> io::Result<()> {
    match row.themes.trim().is_empty().then(|| row.line()).flatten() {
        Some((position, moves)) => {
            writer.add(&Row { themes: &motif::themes(&position, &moves).join(" "), ..row })
        }
        None => writer.add(&row),
    }
}

fn add_table(file: impl Read, writer: &mut Writer, known: &mut Ids) -> Result<Imported, Error> {
    let mut lines = Lines::new(source::text(file)?);
    let columns = Columns::new(&String::from_utf8_lossy(lines.read()?.ok_or(Error::NoPuzzles)?.bytes))?;
    let mut imported = Imported::default();
    while let Some(line) = lines.read()? {
        let text = String::from_utf8_lossy(line.bytes);
        if let Some(row) = columns.row(&text).filter(|row| line.is_whole && row.line().is_some()) {
            imported.puzzles += 1;
            if known.insert(row.id) {
                add_row(row, writer)?;
            }
        } else {
            imported.skipped += 1;
            imported.first_skipped_line.get_or_insert(line.number);
        }
    }
    if imported.puzzles == 0 { Err(Error::NoPuzzles) } else { Ok(imported) }
}

fn add_stored(rows: impl Read, writer: &mut Writer, known: &mut Ids) -> io::Result<()> {
    let mut lines = Lines::new(BufReader::with_capacity(1 << 16, rows));
    while let Some(line) = lines.read()? {
        if let Some(row) = store::read_row(line.bytes).filter(|row| known.insert(row.id)) {
            add_row(row, writer)?;
        }
    }
    Ok(())
}

/// Only hashes, as five million strings would not fit in the memory allowed. Two ids of so many
/// share a hash about once in 700 imports, which leaves one puzzle out.
#[derive(Default)]
struct Ids {
    hasher: RandomState,
    /// In parts, because a set that grows holds its old and its new table at once.
    hashes: [HashSet<[u8; 6]>; 32],
}

impl Ids {
    /// Whether it is new.
    fn insert(&mut self, id: &str) -> bool {
        let [part, _, hash @ ..] = self.hasher.hash_one(id).to_le_bytes();
        self.hashes[usize::from(part) % self.hashes.len()].insert(hash)
    }
}
