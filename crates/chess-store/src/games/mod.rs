//! Saved games: what Tura keeps with each, and the files in `games/`.

mod autosave;
mod details;
mod game_file;
mod identity;
mod import;
mod notes;
mod source;
mod summary;
mod tags;
pub mod trash;

pub use autosave::{AutosaveEvent, Autosaver, Change, RecordId, Snapshot, waiting_game};
pub(crate) use details::is_safe_name;
pub use details::{Aids, GameDetails};
pub use identity::{fingerprint, identity};
pub use import::add_imported;
pub use notes::{has_variations, is_worth_keeping};
pub(crate) use source::as_text;
pub use source::{Format, Source};
pub use summary::Summary;
pub use tags::{TITLE_TAG, date_of, known_tag, player_name, title_of};

pub fn save_text(record: &chess_core::Record) -> std::io::Result<String> {
    record.to_ron().map_err(std::io::Error::other)
}
