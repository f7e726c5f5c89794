//! A RON file of the data folder that carries its format's version, such as the settings.

use std::{fs, io, path::PathBuf};

use ron::{error::SpannedError, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{DataFolder, Unreadable, fresh_name, replace::read_if_present, write_atomically};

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

/// The content of such a file.
pub trait Versioned: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The file's name without `.ron`.
    const NAME: &'static str;
    /// The version written. The type must also read the content of every earlier one.
    const VERSION: u64;
    /// Whether each profile has one of its own.
    const IS_PERSONAL: bool = false;

    fn path(folder: &DataFolder) -> PathBuf {
        let place = if Self::IS_PERSONAL { folder.personal() } else { folder.root().to_owned() };
        place.join(format!("{}.ron", Self::NAME))
    }

    /// The content, or the default if there is no file. It changes nothing.
    fn read(folder: &DataFolder) -> Result<Self, Unreadable> {
        read_content(folder).map(Option::unwrap_or_default)
    }

    /// Reads, changes and writes the file under the folder's lock, so that another running copy's
    /// change is not lost in between. A file that is gone starts from `known`, the content as the
    /// caller had it. So does an unreadable one, which is first renamed: `on_set_aside` is told the
    /// new name and the cause.
    fn update(
        folder: &DataFolder,
        known: &Self,
        change: impl FnOnce(&mut Self),
        on_set_aside: impl FnOnce(PathBuf, Unreadable),
    ) -> io::Result<()> {
        let _lock = folder.lock()?;
        let mut content = match read_content(folder) {
            Ok(content) => content.unwrap_or_else(|| known.clone()),
            Err(cause) => {
                let name = format!("{}-unreadable-{}.ron", Self::NAME, fresh_name());
                let kept = Self::path(folder).with_file_name(name);
                fs::rename(Self::path(folder), &kept)?;
                on_set_aside(kept, cause);
                known.clone()
            }
        };
        change(&mut content);
        write_content(folder, content)
    }

    /// Writes over whatever the file holds. This is only for what can be worked out again.
    fn replace(self, folder: &DataFolder) -> io::Result<()> {
        let _lock = folder.lock()?;
        write_content(folder, self)
    }
}

fn read_content<T: Versioned>(folder: &DataFolder) -> Result<Option<T>, Unreadable> {
    let Some(bytes) = read_if_present(&T::path(folder))? else { return Ok(None) };
    // Some editors on Windows add a byte order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let Header { version } = ron::de::from_bytes(bytes).map_err(damage)?;
    if version > T::VERSION {
        return Err(Unreadable::Newer(version));
    }
    ron::de::from_bytes(bytes).map(|file: Envelope<T>| Some(file.content)).map_err(damage)
}

fn write_content<T: Versioned>(folder: &DataFolder, content: T) -> io::Result<()> {
    // Each item of a list in the content takes one line.
    let style = PrettyConfig::new().depth_limit(3);
    let text = ron::ser::to_string_pretty(&Envelope { version: T::VERSION, content }, style);
    write_atomically(&T::path(folder), &(text.map_err(io::Error::other)? + "\n"))
}

fn damage(error: SpannedError) -> Unreadable {
    Unreadable::Damaged { line: error.span.start.line, cause: error.code.to_string() }
}
