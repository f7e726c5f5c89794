//! The file of imported puzzles: a header, rows of text, and an index sorted by rating.
//!
//! `docs/formats.md` gives the layout.

mod writer;

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom},
    ops::Range,
    path::Path,
};

use fastrand::Rng;

pub(super) use writer::Writer;

use super::{Error, Puzzle, THEMES, error::damaged, row::Row};

const FILE_NAME: &str = "imported.puzzles";
const MAGIC: [u8; 8] = *b"TuraPuzz";
const VERSION: u64 = 1;
const HEADER_SIZE: u64 = 32;
const ENTRY_SIZE: usize = 12;
/// The entries read at a time.
const BLOCK: u64 = 4_096;

#[derive(Clone, Copy)]
struct Entry {
    offset: u64,
    rating: u16,
    themes: u16,
}

impl Entry {
    fn to_bytes(self) -> [u8; ENTRY_SIZE] {
        let [a, b, c, d, e, f, g, h] = self.offset.to_le_bytes();
        let ([i, j], [k, l]) = (self.rating.to_le_bytes(), self.themes.to_le_bytes());
        [a, b, c, d, e, f, g, h, i, j, k, l]
    }

    fn from_bytes([offset @ .., i, j, k, l]: [u8; ENTRY_SIZE]) -> Entry {
        let [rating, themes] = [[i, j], [k, l]].map(u16::from_le_bytes);
        Entry { offset: u64::from_le_bytes(offset), rating, themes }
    }
}

fn theme_bit(theme: &str) -> Option<u16> {
    THEMES.iter().position(|&it| it == theme).map(|index| 1 << index)
}

pub(super) fn read_row(line: &[u8]) -> Option<Row<'_>> {
    let mut fields = str::from_utf8(line).ok()?.split('\t');
    let mut next = || fields.next();
    Some(Row { id: next()?, fen: next()?, moves: next()?, rating: next()?.parse().ok()?, themes: next()? })
}

pub(super) struct Store {
    file: File,
    pub count: u64,
    index_start: u64,
}

impl Store {
    /// `None` if nothing has been imported.
    pub fn open(folder: &Path) -> Result<Option<Store>, Error> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let file = match File::open(folder.join(FILE_NAME)) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
            file => file?,
        };
        let mut header = Vec::new();
        (&file).take(HEADER_SIZE).read_to_end(&mut header)?;
        let words = header.strip_prefix(&MAGIC).unwrap_or_default().as_chunks().0;
        let words: Vec<u64> = words.iter().copied().map(u64::from_le_bytes).collect();
        let length = file.metadata()?.len();
        match words[..] {
            [version, ..] if version > VERSION => Err(Error::Newer(version)),
            [VERSION, count, index_start @ (HEADER_SIZE..)]
                if count.saturating_mul(ENTRY_SIZE as u64).saturating_add(index_start) == length =>
            {
                Ok(Some(Store { file, count, index_start }))
            }
            _ => Err(damaged(format!("{FILE_NAME} is damaged")).into()),
        }
    }

    pub fn size_of_rows(&self) -> u64 {
        self.index_start - HEADER_SIZE
    }

    /// Lines for [`read_row`].
    pub fn rows(&mut self) -> io::Result<impl Read> {
        self.file.seek(SeekFrom::Start(HEADER_SIZE))?;
        Ok((&self.file).take(self.size_of_rows()))
    }

    /// The first wanted puzzle on either side of a random place among these ratings.
    pub fn around(
        &mut self,
        ratings: Range<u16>,
        theme: Option<&str>,
        is_wanted: impl Fn(&str) -> bool,
        rng: &mut Rng,
    ) -> io::Result<Vec<Puzzle>> {
        /// Leaves a choice even to a player whose rating is beyond all puzzles.
        const SLACK: u64 = 32;
        let Some(themes) = theme.map_or(Some(0), theme_bit) else { return Ok(Vec::new()) };
        let (low, high) = (self.count_below(ratings.start)?, self.count_below(ratings.end)?);
        let start = rng.u64(low.min(high).saturating_sub(SLACK)..=(high + SLACK).min(self.count));
        let harder = self.first_among(start..self.count, false, themes, &is_wanted)?;
        let easier = self.first_among(0..start, true, themes, &is_wanted)?;
        Ok(harder.into_iter().chain(easier).collect())
    }

    fn count_below(&mut self, rating: u16) -> io::Result<u64> {
        let (mut low, mut high) = (0, self.count);
        while low < high {
            let middle = low.midpoint(high);
            if self.entries(middle..middle + 1)?[0].rating < rating {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        Ok(low)
    }

    fn first_among(
        &mut self,
        mut rest: Range<u64>,
        is_backwards: bool,
        themes: u16,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> io::Result<Option<Puzzle>> {
        while !rest.is_empty() {
            let length = BLOCK.min(rest.end - rest.start);
            let entries = if is_backwards {
                rest.end -= length;
                self.entries(rest.end..rest.end + length)?.into_iter().rev().collect()
            } else {
                rest.start += length;
                self.entries(rest.start - length..rest.start)?
            };
            for entry in entries.into_iter().filter(|entry| entry.themes & themes == themes) {
                let line = self.line_at(entry.offset)?;
                let row = read_row(&line).filter(|row| is_wanted(row.id));
                if let Some(puzzle) = row.and_then(|row| row.to_puzzle()) {
                    return Ok(Some(puzzle));
                }
            }
        }
        Ok(None)
    }

    fn entries(&mut self, range: Range<u64>) -> io::Result<Vec<Entry>> {
        let mut bytes = vec![[0; ENTRY_SIZE]; (range.end - range.start) as usize];
        self.file.seek(SeekFrom::Start(self.index_start + range.start * ENTRY_SIZE as u64))?;
        self.file.read_exact(bytes.as_flattened_mut())?;
        Ok(bytes.into_iter().map(Entry::from_bytes).collect())
    }

    fn line_at(&mut self, offset: u64) -> io::Result<Vec<u8>> {
        self.file.seek(SeekFrom::Start(offset.min(self.index_start)))?;
        let rest = (&self.file).take(self.index_start.saturating_sub(offset));
        BufReader::with_capacity(512, rest).split(b'\n').next().unwrap_or(Ok(Vec::new()))
    }
}
