//! The languages of the interface: one for each folder of `assets/locales`.

use std::{
    fmt,
    hash::{Hash, Hasher},
    path::Path,
    str::FromStr,
    sync::LazyLock,
};

use chess_core::Language;
use include_dir::{Dir, include_dir};

use crate::folder::Folder;

const ENGLISH_CODE: &str = "en";

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/locales");
static ENGLISH_FOLDER: LazyLock<Folder> =
    LazyLock::new(|| Folder::read(FILES.get_dir(ENGLISH_CODE).expect("English has a folder")));
static ALL: LazyLock<Vec<Locale>> = LazyLock::new(|| Locale::all_in(&FILES));

/// A language of the interface. The default is English.
#[derive(Clone, Copy, Default)]
pub struct Locale {
    /// `None` is English, so that it can be a constant.
    translation: Option<&'static Folder>,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no language `{0}`; the languages are {codes}", codes = known_codes())]
pub struct UnknownLocale(String);

fn known_codes() -> String {
    Locale::all().map(Locale::code).collect::<Vec<_>>().join(", ")
}

impl Locale {
    pub const ENGLISH: Locale = Locale { translation: None };

    /// English, and then the others by their `order` and their codes.
    pub fn all() -> impl ExactSizeIterator<Item = Locale> + Clone {
        ALL.iter().copied()
    }

    /// Like [`Locale::all`], for another folder of languages. What it reads is never freed.
    pub fn all_in(dir: &'static Dir<'static>) -> Vec<Locale> {
        let others = dir.dirs().filter(|dir| dir.path() != Path::new(ENGLISH_CODE));
        let mut folders: Vec<_> = others.map(Folder::read).collect();
        folders.sort_by_key(|folder| (folder.about.order, folder.code));
        let translations = folders.leak().iter().map(|folder| Locale { translation: Some(folder) });
        [Locale::ENGLISH].into_iter().chain(translations).collect()
    }

    /// The language whose folder has this name, such as `uk`.
    pub fn from_code(code: &str) -> Option<Locale> {
        Locale::all().find(|locale| locale.code().eq_ignore_ascii_case(code))
    }

    pub fn of_system() -> Locale {
        Locale::first_known(sys_locale::get_locales())
    }

    /// The first of these language tags, such as `uk-UA`, that Tura speaks; or else English.
    pub fn first_known(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Locale {
        let known = |tag: &str| {
            // POSIX writes `pt-BR` as `pt_BR.UTF-8@variant`.
            let tag = tag.split(['.', '@']).next()?.replace('_', "-");
            Locale::from_code(&tag).or_else(|| Locale::from_code(tag.split('-').next()?))
        };
        tags.into_iter().find_map(|tag| known(tag.as_ref())).unwrap_or_default()
    }

    pub fn code(self) -> &'static str {
        self.folder().code
    }

    /// Never translated, so that anyone can find their own.
    pub fn own_name(self) -> &'static str {
        &self.folder().about.name
    }

    /// Whose letters the pieces have.
    pub fn letters(self) -> Language {
        self.folder().letters()
    }

    /// Its own files with this extension, by path: the path inside its folder, and the text.
    pub fn files(self, extension: &str) -> Vec<(&'static Path, &'static str)> {
        self.folder().files(extension)
    }

    pub(crate) fn folder(self) -> &'static Folder {
        self.translation.unwrap_or_else(|| &ENGLISH_FOLDER)
    }
}

impl FromStr for Locale {
    type Err = UnknownLocale;

    fn from_str(code: &str) -> Result<Locale, UnknownLocale> {
        Locale::from_code(code).ok_or_else(|| UnknownLocale(code.to_owned()))
    }
}

impl PartialEq for Locale {
    fn eq(&self, other: &Locale) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Locale {}

impl Hash for Locale {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.code().hash(state);
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code())
    }
}
