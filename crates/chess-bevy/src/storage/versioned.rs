//! A RON file of the data folder that carries its format's version, such as the settings.
//!
//! One that cannot be read is never overwritten: it is renamed, and the player is told.

use std::{fs, io, path::PathBuf};

use bevy::prelude::{App, Res, Startup};
use ron::{error::SpannedError, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Writer,
    folder::{DataFolder, write_atomically},
};
use crate::{
    session::fresh_name,
    text::{Phrase, causes, say},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    version: u64,
    content: T,
}

/// Read first, since a newer file may hold anything else.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// The content of such a file. [`Writer::update`](super::Writer::update) changes it.
pub trait Versioned: Default + Serialize + DeserializeOwned + 'static {
    /// The file's name without `.ron`.
    const NAME: &'static str;
    /// The version written. The type must also read the content of every earlier one.
    const VERSION: u64;

    fn path(folder: &DataFolder) -> PathBuf {
        folder.0.join(format!("{}.ron", Self::NAME))
    }

    /// The content, the default if there is no file, or why it cannot be read. Changes nothing.
    fn read(folder: &DataFolder) -> Result<Self, Phrase> {
        let bytes = match fs::read(Self::path(folder)) {
            Ok(bytes) => bytes,
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                return Ok(Self::default());
            }
            Err(error) => return Err(causes::io(&error)),
        };
        // Some editors on Windows add a byte order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let Header { version } = ron::de::from_bytes(bytes).map_err(damage)?;
        if version > Self::VERSION {
            return Err(say("file-newer").number("version", version));
        }
        ron::de::from_bytes(bytes).map(|file: Envelope<Self>| file.content).map_err(damage)
    }

    /// The content at launch. An unreadable file is set aside once the window is up, so that the
    /// message about it is seen.
    fn load(app: &mut App) -> Self {
        Self::read(app.world().resource()).unwrap_or_else(|_| {
            app.add_systems(Startup, |writer: Res<Writer>| writer.update(|_: &mut Self| {}));
            Self::default()
        })
    }

    /// Writes over whatever the file holds.
    fn replace(self, folder: &DataFolder) -> io::Result<()> {
        let envelope = Envelope { version: Self::VERSION, content: self };
        // Each item of a list in the content takes one line.
        let text = ron::ser::to_string_pretty(&envelope, PrettyConfig::new().depth_limit(3));
        write_atomically(&Self::path(folder), &(text.map_err(io::Error::other)? + "\n"))
    }
}

fn damage(error: SpannedError) -> Phrase {
    say("file-damaged").number("line", error.span.start.line).with("cause", causes::requoted(error.code))
}

/// Reads, changes and writes the file under the folder's lock, so that another running copy's
/// change is not lost in between. `on_set_aside` is told the new name of an unreadable file, and the cause.
pub(super) fn update<T: Versioned>(
    folder: &DataFolder,
    change: impl FnOnce(&mut T),
    on_set_aside: impl FnOnce(PathBuf, Phrase),
) -> io::Result<()> {
    let _lock = folder.lock()?;
    let mut content = match T::read(folder) {
        Ok(content) => content,
        Err(cause) => {
            let kept = folder.0.join(format!("{}-unreadable-{}.ron", T::NAME, fresh_name()));
            fs::rename(T::path(folder), &kept)?;
            on_set_aside(kept, cause);
            T::default()
        }
    };
    change(&mut content);
    content.replace(folder)
}
