//! What tells one game from another.

use chess_core::Record;

use crate::terms::{SECTION, date_of, known_tag};

/// The key under which a game keeps the name that it got at its start. Unlike its file's, that never changes.
pub(super) const BEGUN: &str = "begun";

/// Whether every move was made in Tura, by the players whom the record names.
pub fn was_begun_here(record: &Record) -> bool {
    record.extension(SECTION, BEGUN).is_some()
}

/// What tells a game from all others, given its record as it was started or opened.
pub fn identity(origin: &Record) -> String {
    let name = origin.extension(SECTION, BEGUN).or(origin.extension(SECTION, "id"));
    name.map_or_else(|| format!("opened-{:016x}", fingerprint(origin)), str::to_owned)
}

/// The same for two copies of a game, whatever their comments and other tags. It is stored.
pub fn fingerprint(record: &Record) -> u64 {
    let tags =
        ["White", "Black", "Event", "Site", "Round"].map(|tag| known_tag(record, tag).map(str::to_owned));
    let facts = [date_of(record), Some(record.start().fen()), record.result().map(|it| it.to_string())];
    let text = tags.into_iter().chain(facts).flat_map(|fact| (fact.unwrap_or_default() + "\n").into_bytes());
    let moves = record.main_line().map(|node| node.mv()).flat_map(|mv| {
        [mv.from().index(), mv.to().index(), mv.promotion().map_or(0, |kind| kind.index())]
            .map(|part| part as u8)
    });
    chess_coach::stable_hash(text.chain(moves))
}

/// The time and a random number, for a file's name.
pub(crate) fn fresh_name() -> String {
    format!("{}-{:08x}", chrono::Local::now().format("%Y-%m-%d-%H%M%S"), fastrand::u32(..))
}
