//! The files that the player opens and saves by name, anywhere on the disk.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
};

use chess_core::Record;

use crate::{replace::read_if_present, stable_hash, write_atomically};

/// A save as it was when it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenFile {
    pub path: PathBuf,
    digest: u64,
    has_remarks: bool,
}

impl SeenFile {
    pub(crate) fn new(path: &Path, bytes: &[u8], record: &Record) -> SeenFile {
        SeenFile {
            path: path.to_owned(),
            digest: stable_hash(bytes),
            has_remarks: has_remarks(bytes, record),
        }
    }
}

/// Whether a save has `//` or `/*` remarks, which writing its record again would drop.
pub(crate) fn has_remarks(bytes: &[u8], record: &Record) -> bool {
    let openers = |text: &[u8]| {
        let ascii: Vec<_> = text.iter().filter(|&&byte| byte != 0).collect();
        ascii.windows(2).filter(|pair| matches!(pair, [b'/', b'/' | b'*'])).count()
    };
    // Those within a comment or a tag are written again.
    let found = openers(bytes);
    found > 0 && found > record.to_ron().map_or(0, |text| openers(text.as_bytes()))
}

/// Why the player must be asked before a file is replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// Something else has written it since.
    Changed,
    /// It has remarks that were typed into it.
    HasRemarks,
}

/// What was last written to each file.
#[derive(Default)]
pub struct UserFiles(HashMap<PathBuf, u64>);

impl UserFiles {
    /// What replacing a file would lose. `opened` is the file from which the record was read. One
    /// that was neither read nor written is the file dialog's to ask about.
    pub fn objection(&self, path: &Path, opened: Option<&SeenFile>) -> io::Result<Option<Objection>> {
        let (opened, written) = (opened.filter(|it| it.path == path), self.0.get(path));
        if opened.is_none() && written.is_none() {
            return Ok(None);
        }
        let Some(digest) = read_if_present(path)?.map(|bytes| stable_hash(&bytes)) else { return Ok(None) };
        Ok(match opened.filter(|it| it.digest == digest) {
            _ if written == Some(&digest) => None,
            Some(unchanged) => unchanged.has_remarks.then_some(Objection::HasRemarks),
            None => Some(Objection::Changed),
        })
    }

    pub fn replace(&mut self, path: &Path, text: &str) -> io::Result<()> {
        write_atomically(path, text)?;
        self.0.insert(path.to_owned(), stable_hash(text.as_bytes()));
        Ok(())
    }
}
