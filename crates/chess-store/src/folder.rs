//! The data folder: where each file is, and the lock that running copies share.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use chess_core::Record;

use crate::{
    Unreadable,
    profiles::ProfileId,
    replace::{is_unfinished, read_if_present},
};

/// Where an imported game is written before it gets its name.
const IMPORT_DRAFT: &str = ".importing";

/// The folder as one profile sees it.
#[derive(Clone, Debug)]
pub struct DataFolder {
    root: PathBuf,
    profile: ProfileId,
}

impl DataFolder {
    /// As the first profile sees it.
    pub fn new(root: PathBuf) -> DataFolder {
        DataFolder { root, profile: ProfileId::first() }
    }

    /// The platform's folder for this user's data.
    pub fn standard() -> Option<DataFolder> {
        directories::ProjectDirs::from("", "", "Tura")
            .map(|folders| DataFolder::new(folders.data_dir().to_owned()))
    }

    pub fn for_profile(&self, profile: ProfileId) -> DataFolder {
        DataFolder { root: self.root.clone(), profile }
    }

    pub fn profile(&self) -> &ProfileId {
        &self.profile
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where the profile's own files are. The first's stay where release 0.1.0 had them.
    pub fn personal(&self) -> PathBuf {
        match self.profile.is_first() {
            true => self.root.clone(),
            false => self.root.join("profiles").join(self.profile.as_str()),
        }
    }

    pub fn autosave(&self) -> PathBuf {
        self.personal().join("autosave.ron")
    }

    pub fn games(&self) -> PathBuf {
        self.root.join("games")
    }

    pub fn game_file(&self, name: &str) -> PathBuf {
        self.games().join(format!("{name}.ron"))
    }

    pub fn reviews(&self) -> PathBuf {
        self.root.join("reviews")
    }

    pub fn puzzles(&self) -> PathBuf {
        self.root.join("puzzles")
    }

    pub fn collections(&self) -> PathBuf {
        self.root.join("collections")
    }

    pub(crate) fn trash(&self) -> PathBuf {
        self.root.join("deleted")
    }

    pub(crate) fn import_draft(&self) -> PathBuf {
        self.root.join(IMPORT_DRAFT)
    }

    /// Whether the autosave writes this file, so that Save should not.
    pub fn manages(&self, file: &Path) -> bool {
        let real = |path: &Path| path.canonicalize().ok();
        real(file).is_some_and(|file| {
            Some(&file) == real(&self.autosave()).as_ref() || file.parent() == real(&self.games()).as_deref()
        })
    }

    /// The game or the analysis last worked on, if there is one.
    pub fn read_autosave(&self) -> Result<Option<Record>, Unreadable> {
        Ok(read_if_present(&self.autosave())?.map(Record::parse).transpose()?)
    }

    /// Keeps other running copies from writing until the returned file is dropped.
    pub fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.games())?;
        fs::create_dir_all(self.personal())?;
        // Windows locks only a file that is open for reading or for plain writing.
        let file = File::options().create(true).write(true).truncate(false).open(self.root.join(".lock"))?;
        // Some network file systems have no locks, and saving matters more.
        file.lock().ok();
        Ok(file)
    }

    /// Removes what a killed copy of Tura left half written. Every writer holds the lock, so
    /// nothing that is found under it is still in use.
    pub fn clear_leftovers(&self) -> io::Result<()> {
        if !self.root.is_dir() {
            return Ok(());
        }
        let _lock = self.lock()?;
        let own = (!self.profile.is_first()).then(|| fs::read_dir(self.personal())).transpose()?;
        for entry in
            fs::read_dir(&self.root)?.chain(fs::read_dir(self.games())?).chain(own.into_iter().flatten())
        {
            let path = entry?.path();
            let name = file_name(&path);
            if name == IMPORT_DRAFT || is_unfinished(&name) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}

/// A path's last part, for messages.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

/// The time and a random number, for a file's name.
pub fn fresh_name() -> String {
    format!("{}-{:08x}", chrono::Local::now().format("%Y-%m-%d-%H%M%S"), fastrand::u32(..))
}
