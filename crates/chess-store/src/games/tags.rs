//! What a record's tags say, as people write them.

use chess_core::{Color, Record};

/// The tag for the name of an analysis. A Lichess study names its chapters with the same.
pub const TITLE_TAG: &str = "ChapterName";

pub fn title_of(record: &Record) -> Option<&str> {
    record.tag(TITLE_TAG).map(str::trim).filter(|title| !title.is_empty())
}

pub fn player_name(record: &Record, side: Color) -> Option<&str> {
    let tag = if side == Color::White { "White" } else { "Black" };
    // Some saves name a nameless player after the side.
    known_tag(record, tag).filter(|name| *name != tag)
}

pub fn date_of(record: &Record) -> Option<String> {
    let is_dated = |text: &&str| text.starts_with(|first: char| first.is_ascii_digit());
    let text = ["Date", "UTCDate"].into_iter().filter_map(|tag| known_tag(record, tag)).find(is_dated)?;
    let mut parts: Vec<_> = text.split(['.', '-', '/']).collect();
    // Typed by hand, the year often comes last.
    if parts.last().is_some_and(|part| part.len() == 4) {
        parts.reverse();
    }
    Some(parts.iter().map(|part| format!("{part:0>2}")).collect::<Vec<_>>().join("-"))
}

/// PGN writes an unknown value with question marks.
pub fn known_tag<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    let value = record.tag(name)?.trim();
    let value = if value.ends_with('?') { value.trim_end_matches(['?', '.', ' ']) } else { value };
    (!value.is_empty()).then_some(value)
}
