//! The file of imported puzzles: a header, rows of text, an index sorted by rating, and the themes.
//!
//! `docs/stored-files.md` gives the layout.

mod themes;
mod writer;

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom},
    ops::Range,
    path::Path,
};

use fastrand::Rng;

pub(super) use writer::Writer;

use self::themes::Themes;
use super::{Error, Puzzle, error::damaged, row::Row};

const FILE_NAME: &str = "imported.puzzles";
const MAGIC: [u8; 8] = *b"TuraPuzz";
const VERSION: u64 = 2;
const HEADER_SIZE: u64 = 32;
const ENTRY_SIZE: usize = 12;
/// The entries read at a time.
const BLOCK: u64 = 4_096;

#[derive(Clone, Copy)]
struct Entry {
    offset: u64,
    rating: u16,
    theme_set: u32,
}

impl Entry {
    /// The set's high half lies where version 1 has the top of a longer offset, which is always 0.
    fn to_bytes(self) -> [u8; ENTRY_SIZE] {
        let [a, b, c, d, e, f, ..] = self.offset.to_le_bytes();
        let ([i, j], [k, l, g, h]) = (self.rating.to_le_bytes(), self.theme_set.to_le_bytes());
        [a, b, c, d, e, f, g, h, i, j, k, l]
    }

    fn from_bytes([a, b, c, d, e, f, g, h, i, j, k, l]: [u8; ENTRY_SIZE]) -> Entry {
        Entry {
            offset: u64::from_le_bytes([a, b, c, d, e, f, 0, 0]),
            rating: u16::from_le_bytes([i, j]),
            theme_set: u32::from_le_bytes([k, l, g, h]),
        }
    }
}

pub(super) fn read_row(line: &[u8]) -> Option<Row<'_>> {
    let mut fields = str::from_utf8(line).ok()?.split('\t');
    let mut next = || fields.next();
    Some(Row { id: next()?, fen: next()?, moves: next()?, rating: next()?.parse().ok()?, themes: next()? })
}

pub(super) struct Store {
    file: File,
    pub count: u64,
    pub themes: Themes,
    pub is_outdated: bool,
    index_start: u64,
}

impl Store {
    /// `None` if nothing has been imported.
    pub fn open(folder: &Path) -> Result<Option<Store>, Error> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let mut file = match File::open(folder.join(FILE_NAME)) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
            file => file?,
        };
        let mut header = Vec::new();
        (&file).take(HEADER_SIZE).read_to_end(&mut header)?;
        let words = header.strip_prefix(&MAGIC).unwrap_or_default().as_chunks().0;
        let words: Vec<u64> = words.iter().copied().map(u64::from_le_bytes).collect();
        let length = file.metadata()?.len();
        let damage = || Error::from(damaged(format!("{FILE_NAME} is damaged")));
        let (version, count, index_start) = match words[..] {
            [version, ..] if version > VERSION => return Err(Error::Newer(version)),
            [version @ (1..), count, index_start @ (HEADER_SIZE..)] => (version, count, index_start),
            _ => return Err(damage()),
        };
        let index_end = count.saturating_mul(ENTRY_SIZE as u64).saturating_add(index_start);
        let themes = if version == 1 {
            (index_end == length).then(Themes::of_version_1)
        } else {
            let mut bytes = Vec::new();
            file.seek(SeekFrom::Start(index_end.min(length)))?;
            file.read_to_end(&mut bytes)?;
            Themes::read(&bytes, count)
        };
        Ok(Some(Store {
            file,
            count,
            themes: themes.ok_or_else(damage)?,
            is_outdated: version < VERSION,
            index_start,
        }))
    }

    pub fn size_of_rows(&self) -> u64 {
        self.index_start - HEADER_SIZE
    }

    /// Lines for [`read_row`].
    pub fn rows(&mut self) -> io::Result<impl Read> {
        self.file.seek(SeekFrom::Start(HEADER_SIZE))?;
        Ok((&self.file).take(self.size_of_rows()))
    }

    /// The first wanted puzzle on either side of each of some random places among these ratings.
    pub fn draw(
        &mut self,
        ratings: Range<u16>,
        theme: Option<&str>,
        is_wanted: impl Fn(&str) -> bool,
        places: usize,
        rng: &mut Rng,
    ) -> io::Result<Vec<Puzzle>> {
        /// Leaves a choice even to a player whose rating is beyond all puzzles.
        const SLACK: u64 = 32;
        let sets = match theme.map(|theme| self.themes.sets_with(theme)) {
            Some(None) => return Ok(Vec::new()),
            sets => sets.flatten(),
        };
        let has_theme = |set: u32| sets.as_ref().is_none_or(|sets| sets.get(set as usize) == Some(&true));
        let (low, high) = (self.count_below(ratings.start)?, self.count_below(ratings.end)?);
        let mut found = Vec::new();
        for _ in 0..places {
            let start = rng.u64(low.min(high).saturating_sub(SLACK)..=(high + SLACK).min(self.count));
            let harder = self.first_among(start..self.count, false, &has_theme, &is_wanted)?;
            let easier = self.first_among(0..start, true, &has_theme, &is_wanted)?;
            // A search that ran to an end of the index is too slow to repeat.
            let is_scarce = harder.is_none() || easier.is_none();
            found.extend(harder.into_iter().chain(easier));
            if is_scarce && self.count > BLOCK {
                break;
            }
        }
        Ok(found)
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
        has_theme: &dyn Fn(u32) -> bool,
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
            for entry in entries.into_iter().filter(|entry| has_theme(entry.theme_set)) {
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
