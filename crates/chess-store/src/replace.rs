//! Replacing a file whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    write_bytes_atomically(path, text.as_bytes())
}

pub fn write_bytes_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = replacement_for(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// A file that takes the place of `path` once it is committed.
pub fn replacement_for(path: &Path) -> io::Result<AtomicWriteFile> {
    // Renaming would replace a link with a file, and would ignore a file's write protection.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if fs::metadata(&path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    AtomicWriteFile::open(path)
}

/// Whether this is the name that a replacement has until it is committed: `.settings.ron.x7Kq2a`.
pub(crate) fn is_unfinished(name: &str) -> bool {
    let suffix = name.strip_prefix('.').and_then(|name| name.rsplit_once(".ron.")).map(|(_, suffix)| suffix);
    suffix.is_some_and(|it| it.len() == 6 && it.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

/// A file's bytes, or `None` if there is no such file.
pub(crate) fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(None)
        }
        read => read.map(Some),
    }
}
