//! The language in force, and phrases for what the libraries report.

pub mod causes;
pub mod chess;
pub mod collections;
pub mod exercise;
pub mod repairs;

use bevy::prelude::*;
pub use chess_text::{Locale, Phrase, say};

/// The messages of the current language.
#[derive(Resource, Deref, Clone, Default)]
pub struct Strings(chess_text::Strings);

impl Strings {
    pub fn new(locale: Locale) -> Strings {
        Strings(chess_text::Strings::new(locale))
    }
}
