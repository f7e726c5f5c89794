//! Finds games in text, and the tags and tokens of each, with no knowledge of the rules.
//!
//! Each module uses only those listed after it: `movetext`, `header`, `brackets`, `plain`,
//! `ahead`, `between`, `heading`, `rows`, `start`, `probe`.

mod ahead;
mod between;
mod brackets;
mod header;
mod heading;
mod movetext;
mod plain;
mod probe;
mod rows;
mod start;

pub(in crate::format) use between::is_table;
pub(super) use between::{Found, skip_between_games};

use super::{
    game_text::{GameText, Token, TokenKind},
    span::Span,
};
use crate::{format::ReadErrorKind, notation::Cursor, record::ReadWarningKind};

/// Scans the game with which its text begins, and returns the place after it.
pub(super) fn game<'a>(game: &mut GameText<'a>) -> Cursor<'a> {
    let mut cursor = Cursor::new(game.text);
    let header = header::scan(game, &mut cursor);
    if header.has_movetext {
        cursor = movetext::scan(game, cursor);
    }
    if let Some(&Token { kind: TokenKind::Comment, span }) = game.tokens.first()
        && game.typed_start.is_none()
        && game.tag("FEN").is_none()
        && probe::holds_board(span.of(game.text))
    {
        game.warn(ReadWarningKind::Caption, span);
    }
    // A repair is made to save moves. With none, the flaw is all there is.
    if let Some(span) = header.bad_tag.filter(|_| game.move_count == 0) {
        game.fail(ReadErrorKind::BadTag, span);
    }
    if cursor.rest.len() == game.text.len() {
        game.fail(ReadErrorKind::UnknownToken, Span::new(cursor, cursor.eat_line().len()));
    }
    cursor
}
