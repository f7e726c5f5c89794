//! Saved games: what Tura keeps with each, and the files in `games/`.

mod autosave;
mod details;
mod format;
mod game_file;
mod identity;
mod import;
mod notes;
mod source;
mod summary;
mod tags;
pub mod trash;

pub use autosave::{AutosaveEvent, Autosaver, Change, RecordId, Snapshot, waiting_game};
pub use details::{Aids, GameDetails};
pub(crate) use details::{has_time_control, is_safe_name};
pub use format::{Format, save_text};
pub use identity::{fingerprint, identity};
pub use import::add_imported;
pub use notes::{has_variations, is_worth_keeping};
pub use source::Source;
pub(crate) use source::as_text;
pub use summary::Summary;
pub use tags::{TITLE_TAG, date_of, known_tag, player_name, title_of};
