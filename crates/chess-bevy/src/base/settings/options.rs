//! The settings that are one of a few values. Their names are written in the file.

use chess_core::Notation;
use serde::{Deserialize, Serialize};

use crate::base::text::Locale;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Interface {
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardTheme {
    Wood,
    Green,
    Blue,
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Animation {
    Off,
    Fast,
    Normal,
    Slow,
}

impl Animation {
    /// How long a piece takes to reach its square.
    pub fn seconds(self) -> f64 {
        match self {
            Animation::Off => 0.0,
            Animation::Fast => 0.1,
            Animation::Normal => 0.2,
            Animation::Slow => 0.45,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NotationStyle {
    Short,
    Long,
    Figurine,
}

impl NotationStyle {
    /// This style with a language's letters.
    pub fn in_locale(self, locale: Locale) -> Notation {
        match self {
            NotationStyle::Short => Notation::short(locale.letters()),
            NotationStyle::Long => Notation::long(locale.letters()),
            NotationStyle::Figurine => Notation::FIGURINE,
        }
    }
}
