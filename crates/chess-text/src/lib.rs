//! Every word that Tura shows, in each language under `assets/locales`. It makes no API promise.
//!
//! Logic makes a [`Phrase`] with [`say`], and [`Strings`] words it when it is shown.

mod folder;
mod locale;
mod phrase;
mod strings;

pub use locale::{Locale, UnknownLocale};
pub use phrase::{Argument, Phrase, say, side_key};
pub use strings::Strings;
