//! Scans what comes before a game's moves: tags, and a position or players given without them.

use super::{
    comment::{self, Extent},
    preamble,
    scan::{GameText, Tag},
    span::Span,
    tag,
};
use crate::{
    format::ReadErrorKind,
    limits::MAX_TAGS,
    notation::{Cursor, Evidence, Language, is_blank, side_label},
    record::{KNOWN_TAGS, RecordError},
};

/// Returns false if the next game's tags follow, with no moves between.
pub(super) fn scan(game: &mut GameText, cursor: &mut Cursor, text: &str) -> bool {
    if !scan_tags(game, cursor, text) {
        return false;
    }
    let start = *cursor;
    if preamble::starts_piece_list(start) {
        if side_label(&mut { start }).is_some_and(|(_, language)| language != Language::English) {
            game.evidence |= Evidence::CYRILLIC;
        }
        game.piece_list = Some(Span::new(start, preamble::take_piece_list(cursor).len()));
    } else if preamble::starts_fen_line(start) && game.tags.iter().all(|tag| &*tag.name != "FEN") {
        preamble::skip_fen_label(cursor);
        let value = cursor.eat_line().into();
        game.tags.push(Tag { name: "FEN".into(), value, span: Span::between(start, *cursor) });
    } else if game.tags.is_empty() {
        game.players = preamble::take_players(cursor).unwrap_or_default();
    }
    true
}

fn scan_tags(game: &mut GameText, cursor: &mut Cursor, text: &str) -> bool {
    // The first tag after the latest blank line, and how many came before it.
    let mut paragraph = None;
    loop {
        let after_blank_line = cursor.eat_while(is_blank).bytes().filter(|&byte| byte == b'\n').count() > 1;
        let start = *cursor;
        match cursor.peek() {
            Some('[') if !cursor.rest.starts_with("[%") => {}
            Some('%' | ';' | '{') if skip_remark_among_tags(cursor) => continue,
            _ => return true,
        }
        let Some((name, value)) = cursor.attempt(tag::take_tag) else {
            game.fail(ReadErrorKind::BadTag, Span::new(start, cursor.eat_line().len()), text);
            continue;
        };
        if after_blank_line && name == "Event" && game.fault.is_some() {
            *cursor = start;
            return false;
        }
        if after_blank_line {
            paragraph = Some((start, game.tags.len()));
        }
        if let Some(earlier) = game.tags.iter().position(|tag| *tag.name == *name) {
            let is_copy = game.tags[earlier].value == value;
            let paragraph = paragraph.filter(|&(_, tags_before)| tags_before > earlier);
            let opens_games = earlier == 0 || matches!(name, "Event" | "FEN");
            let is_doubled_line = is_copy && earlier + 1 == game.tags.len() && !after_blank_line;
            let contradicts = paragraph.is_some() && KNOWN_TAGS.contains(&name) && !is_copy;
            if (opens_games && !is_doubled_line) || contradicts {
                let (next_game, tags_before) = paragraph.unwrap_or((start, game.tags.len()));
                game.tags.truncate(tags_before);
                *cursor = next_game;
                return false;
            }
            if is_copy {
                continue;
            }
        }
        let span = Span::between(start, *cursor);
        if game.tags.len() < MAX_TAGS + KNOWN_TAGS.len() {
            game.tags.push(Tag { name: name.into(), value, span });
        } else {
            game.fail(ReadErrorKind::Record(RecordError::TooManyTags), span, text);
            // Only the first name is still needed, to see where the next game begins.
            game.tags.truncate(1);
            paragraph = None;
        }
    }
}

/// Skips an escape line, or a comment that more tags follow. One that moves follow is the game's.
fn skip_remark_among_tags(cursor: &mut Cursor) -> bool {
    let skip = |ahead: &mut Cursor| {
        let is_escape = ahead.rest.starts_with('%');
        match ahead.eat('{').then(|| comment::extent(ahead.rest)) {
            None => drop(ahead.eat_line()),
            Some(Extent::Closed(end)) => ahead.advance(end + 1),
            Some(_) => return None,
        }
        (is_escape || tag::starts_tag(ahead.rest.trim_start())).then_some(())
    };
    cursor.attempt(skip).is_some()
}
