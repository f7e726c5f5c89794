//! What tells one game from another.

use chess_core::Record;

use super::{GameDetails, date_of, known_tag};

/// What tells a game from all others, given its record as it was started or opened.
pub fn identity(origin: &Record) -> String {
    let details = GameDetails::of(origin);
    details.begun.or(details.id).unwrap_or_else(|| name_by_content(origin))
}

/// For a game that was opened with no name of its own, so that opening it twice keeps it once.
pub(super) fn name_by_content(origin: &Record) -> String {
    format!("opened-{:016x}", fingerprint(origin))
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
    crate::stable_hash(&text.chain(moves).collect::<Vec<_>>())
}
