//! The collections in the data folder. A collection's name is its file's.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{Collection, CollectionError, EXTENSION, Owner, Result, stored::file::create_empty};
use crate::{DataFolder, fresh_name, games::trash};

const MAX_NAME_CHARS: usize = 80;
/// A file system allows 255 bytes, and SQLite adds `-journal`.
const MAX_NAME_BYTES: usize = 230;

/// The collections in the data folder. All profiles share them.
#[derive(Clone, Debug)]
pub struct CollectionFolder {
    folder: DataFolder,
}

#[derive(Debug)]
pub struct CollectionInfo {
    pub name: String,
    pub path: PathBuf,
    pub bytes: u64,
    /// How many games it has, or why it cannot be opened.
    pub games: Result<usize>,
    pub owner: Option<Owner>,
}

/// A collection in `deleted/`, where it stays for 30 days.
#[derive(Clone, Debug)]
pub struct DeletedCollection {
    pub name: String,
    now: PathBuf,
}

impl CollectionFolder {
    pub fn of(folder: &DataFolder) -> CollectionFolder {
        CollectionFolder { folder: folder.clone() }
    }

    /// By name.
    pub fn list(&self) -> Result<Vec<CollectionInfo>> {
        let mut names = self.names()?;
        names.sort_by_cached_key(|name| super::query::sort_key(name).collect::<Vec<_>>());
        let describe = |name: String| {
            let path = self.path(&name)?;
            let collection = Collection::open(&path);
            let owner = collection.as_ref().ok().and_then(|it| it.owner().ok().flatten());
            let bytes = fs::metadata(&path).map_or(0, |file| file.len());
            Ok(CollectionInfo { name, path, bytes, games: collection.and_then(|it| it.count()), owner })
        };
        names.into_iter().map(describe).collect()
    }

    pub fn open(&self, name: &str) -> Result<Collection> {
        Collection::open(&self.path(name)?)
    }

    pub fn create(&self, name: &str) -> Result<Collection> {
        let _lock = self.folder.lock()?;
        let path = self.unused_path(name, None)?;
        if !create_empty(&path)? {
            return Err(CollectionError::NameTaken);
        }
        Collection::open_or_create(&path).inspect_err(|_| drop(fs::remove_file(&path)))
    }

    /// A good name like this one that is not taken, such as `Club games 2`.
    pub fn free_name(&self, wanted: &str) -> String {
        let plain: String = wanted.chars().map(|c| if is_forbidden(c) { ' ' } else { c }).collect();
        let short: String =
            plain[..plain.floor_char_boundary(MAX_NAME_BYTES - 8)].chars().take(MAX_NAME_CHARS - 8).collect();
        let stem = match short.trim_matches(|c: char| c == '.' || c.is_whitespace()) {
            "" => "1".to_owned(),
            stem if is_device(stem) => format!("_{stem}"),
            stem => stem.to_owned(),
        };
        let taken: Vec<_> = self.names().unwrap_or_default().iter().map(|name| name.to_lowercase()).collect();
        let mut names = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem} {number}")));
        names.find(|name| !taken.contains(&name.to_lowercase())).unwrap_or_default()
    }

    /// Drop the open `Collection` first, and open it again afterwards. So too for `delete`.
    pub fn rename(&self, name: &str, new_name: &str) -> Result<()> {
        let _lock = self.folder.lock()?;
        move_file(&self.path(name)?, &self.unused_path(new_name, Some(name))?)
    }

    pub fn delete(&self, name: &str) -> Result<DeletedCollection> {
        let _lock = self.folder.lock()?;
        let trash = self.folder.trash();
        fs::create_dir_all(&trash)?;
        let now = trash.join(format!("{}.{EXTENSION}", fresh_name()));
        move_file(&self.path(name)?, &now)?;
        trash::forget_old(&trash);
        Ok(DeletedCollection { name: name.to_owned(), now })
    }

    /// Gives the name that it has now, which differs if its own has been taken.
    pub fn restore(&self, DeletedCollection { name, now }: &DeletedCollection) -> Result<String> {
        let _lock = self.folder.lock()?;
        let name = if self.unused_path(name, None).is_ok() { name.clone() } else { self.free_name(name) };
        move_file(now, &self.unused_path(&name, None)?).map(|()| name)
    }

    /// Of a collection that may have been put there under any name.
    fn path(&self, name: &str) -> Result<PathBuf> {
        let file = format!("{name}.{EXTENSION}");
        let is_one_part = Path::new(&file).file_name().is_some_and(|part| part == file.as_str());
        is_one_part.then(|| self.folder.collections().join(file)).ok_or(CollectionError::BadName)
    }

    /// Names are good on every system, and some systems ignore case.
    fn unused_path(&self, name: &str, own_name: Option<&str>) -> Result<PathBuf> {
        let name = name.trim();
        let is_good = (1..=MAX_NAME_CHARS).contains(&name.chars().count())
            && name.len() <= MAX_NAME_BYTES
            && !(name.contains(is_forbidden) || name.starts_with('.') || is_device(name));
        if !is_good {
            return Err(CollectionError::BadName);
        }
        let is_same = |other: &String| other.to_lowercase() == name.to_lowercase() && own_name != Some(other);
        if self.names()?.iter().any(is_same) {
            return Err(CollectionError::NameTaken);
        }
        fs::create_dir_all(self.folder.collections())?;
        self.path(name)
    }

    fn names(&self) -> Result<Vec<String>> {
        let entries = match fs::read_dir(self.folder.collections()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let name = |file: &str| Some(file.strip_suffix(EXTENSION)?.strip_suffix('.')?.to_owned());
        let names = entries.flatten().filter_map(|entry| name(entry.file_name().to_str()?));
        // On some disks macOS keeps a hidden `._` file beside each real one.
        Ok(names.filter(|name| !name.starts_with('.')).collect())
    }
}

fn is_forbidden(c: char) -> bool {
    c.is_control() || "/\\:*?\"<>|".contains(c)
}

/// Windows keeps these names for itself, whatever follows a dot.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim().to_ascii_uppercase();
    matches!(
        stem.as_bytes(),
        b"CON" | b"PRN" | b"AUX" | b"NUL" | [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
    )
}

/// Opening it first undoes any change that a killed copy left half made, whose journal would stay behind.
fn move_file(from: &Path, to: &Path) -> Result<()> {
    let rename = || Ok(fs::rename(from, to)?);
    match Collection::open(from) {
        Ok(collection) => collection.alone(rename),
        Err(error @ (CollectionError::Missing | CollectionError::Busy)) => Err(error),
        Err(_) => rename(),
    }
}
