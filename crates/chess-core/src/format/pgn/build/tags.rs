//! A game's tags.

use super::result::{Claims, NOTE_TAG, read_tag};
use crate::{
    format::{
        ReadErrorKind,
        error::Fault,
        pgn::{
            game_text::{GameText, Tag},
            lex::Ending,
            span::Span,
        },
    },
    limits::MAX_TAGS,
    position::Variant,
    record::Record,
};

/// Returns what the `Result` tags say.
pub(super) fn keep(game: &GameText, record: &mut Record) -> Result<Claims, Fault> {
    let text = game.text;
    let add = |record: &mut Record, name, value, span: Span| {
        record.add_read_tag(name, value).map_err(|error| span.fault(ReadErrorKind::Record(error), text))
    };
    record.reserve_tags(game.tags.len());
    let mut needs_checks = game.may_repeat_tags || game.tags.len() > MAX_TAGS;
    let mut claims = Claims::default();
    for Tag { name, value, span } in &game.tags {
        match *name {
            "FEN" | "SetUp" => {}
            "Variant" if record.start().variant() != Variant::Standard => {}
            "Result" => {
                let (ending, is_whole) = read_tag(value);
                claims.add(ending, *span);
                if !is_whole || matches!(ending, Ending::Odd(..)) {
                    add(record, NOTE_TAG, value, *span)?;
                    needs_checks = true;
                }
            }
            _ if needs_checks => add(record, name, value, *span)?,
            _ => record.push_checked_tag(name, value),
        }
    }
    for (name, span) in ["White", "Black"].into_iter().zip(game.players) {
        if let Some(span) = span {
            add(record, name, span.of(text).trim(), span)?;
        }
    }
    Ok(claims)
}
