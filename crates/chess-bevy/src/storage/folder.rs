//! The data folder, and writing files safely.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use chess_core::Record;

use crate::text::{Phrase, causes};

#[derive(Resource, Clone, Debug)]
pub struct DataFolder(pub PathBuf);

impl DataFolder {
    /// The platform's folder for this user's data.
    pub fn standard() -> Option<DataFolder> {
        directories::ProjectDirs::from("", "", "Tura")
            .map(|folders| DataFolder(folders.data_dir().to_owned()))
    }

    pub fn autosave(&self) -> PathBuf {
        self.0.join("autosave.ron")
    }

    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    pub fn game_file(&self, id: &str) -> PathBuf {
        self.games().join(format!("{id}.ron"))
    }

    /// Whether the autosave writes this file, so that Save should not.
    pub(super) fn manages(&self, file: &Path) -> bool {
        let real = |path: &Path| path.canonicalize().ok();
        real(file).is_some_and(|file| {
            Some(&file) == real(&self.autosave()).as_ref() || file.parent() == real(&self.games()).as_deref()
        })
    }

    /// The game last played, if there is one.
    pub(crate) fn read_autosave(&self) -> Result<Option<Record>, Phrase> {
        match fs::read(self.autosave()) {
            Ok(bytes) => Record::parse(bytes).map(Some).map_err(|error| causes::read(&error)),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(None)
            }
            Err(error) => Err(causes::io(&error)),
        }
    }

    /// Keeps other running copies from writing until the returned file is dropped.
    pub(crate) fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.games())?;
        let file = File::options().create(true).append(true).open(self.0.join(".lock"))?;
        // Some network file systems have no locks, and saving matters more.
        file.lock().ok();
        Ok(file)
    }
}

/// Replaces a file whole or not at all.
pub(super) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let mut file = replacement_for(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// A file that takes the place of `path` once it is committed.
pub(crate) fn replacement_for(path: &Path) -> io::Result<AtomicWriteFile> {
    // Renaming would replace a link with a file, and would ignore a file's write protection.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if fs::metadata(&path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    AtomicWriteFile::open(path)
}

pub(super) fn write_save(path: &Path, record: &Record) -> io::Result<()> {
    write_atomically(path, &record.to_ron().map_err(io::Error::other)?)
}
