//! What the files of lessons and help have in common.

use chess_text::{Locale, Strings};
use include_dir::{Dir, File};
use ron::extensions::Extensions;
use serde::{Deserialize, de::DeserializeOwned};

/// A lesson's words. Its file holds a message's id, and each language's folder the message.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Text {
    pub(crate) id: String,
}

impl Text {
    /// In English if the language lacks it.
    pub fn get(&self, locale: Locale) -> String {
        Strings::new(locale).by_id(&self.id).unwrap_or_else(|| self.id.clone())
    }
}

/// Reads RON in which `Some` may be left out. An error names the line.
pub(crate) fn from_ron<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(text).map_err(|error| format!("line {}: {}", error.span.start.line, error.code))
}

/// Reads an embedded file, which the tests have read before.
pub(crate) fn embedded<T: DeserializeOwned>(file: &File) -> T {
    from_ron(text_of(file)).unwrap_or_else(|error| panic!("{}: {error}", file.path().display()))
}

pub(crate) fn text_of<'a>(file: &'a File) -> &'a str {
    file.contents_utf8().unwrap_or_else(|| panic!("{} is not UTF-8", file.path().display()))
}

/// A folder's files with this extension, by name.
pub(crate) fn files_of(folder: &Dir<'static>, extension: &str) -> Vec<&'static File<'static>> {
    let mut files: Vec<_> =
        folder.files().filter(|file| file.path().extension().is_some_and(|it| it == extension)).collect();
    files.sort_by_key(|file| file.path());
    files
}
