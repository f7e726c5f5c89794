//! The languages of the interface, and the files that each is made of.

use chess_core::Language;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Locale {
    #[default]
    #[value(name = "en")]
    English,
    #[value(name = "uk")]
    Ukrainian,
    #[value(name = "ru")]
    Russian,
}

/// The named files of a locale's folder under `assets/locales`.
macro_rules! files {
    ($locale:expr, [$($file:literal),+]) => {
        match $locale {
            Locale::English => &[$(asset!("locales/en/", $file)),+],
            Locale::Ukrainian => &[$(asset!("locales/uk/", $file)),+],
            Locale::Russian => &[$(asset!("locales/ru/", $file)),+],
        }
    };
}

impl Locale {
    pub const ALL: [Locale; 3] = [Locale::English, Locale::Ukrainian, Locale::Russian];

    pub fn of_system() -> Locale {
        Locale::first_known(sys_locale::get_locales())
    }

    /// The first of these language tags, such as `uk-UA`, that Tura speaks; or else English.
    pub fn first_known(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Locale {
        let known = |tag: &str| {
            let language = tag.split(['-', '_', '.', '@']).next()?;
            Locale::ALL.into_iter().find(|locale| language.eq_ignore_ascii_case(locale.code()))
        };
        tags.into_iter().find_map(|tag| known(tag.as_ref())).unwrap_or_default()
    }

    pub fn code(self) -> &'static str {
        match self {
            Locale::English => "en",
            Locale::Ukrainian => "uk",
            Locale::Russian => "ru",
        }
    }

    /// Never translated, so that anyone can find their own.
    pub fn own_name(self) -> &'static str {
        match self {
            Locale::English => "English",
            Locale::Ukrainian => "Українська",
            Locale::Russian => "Русский",
        }
    }

    /// Whose letters the pieces have.
    pub fn language(self) -> Language {
        match self {
            Locale::English => Language::English,
            Locale::Ukrainian => Language::Ukrainian,
            Locale::Russian => Language::Russian,
        }
    }

    /// The text of its Fluent files.
    pub fn messages(self) -> &'static [&'static str] {
        files!(
            self,
            [
                "interface.ftl",
                "chess.ftl",
                "files.ftl",
                "board.ftl",
                "new-game.ftl",
                "settings.ftl",
                "library.ftl",
                "records.ftl",
                "learn.ftl",
                "thinking.ftl",
                "coach.ftl",
                "network.ftl",
                "openings.ftl"
            ]
        )
    }
}
