//! What is typed into the move box: a move, or any stretch of a score sheet with its marks, comments,
//! variations and result.

use chess_core::{Move, MoveError, Node, ReadError, ReadErrorKind, Record, Variant};

use super::Cursor;
use crate::base::{
    Notice,
    text::{chess, say},
};

pub(super) enum Typed {
    Move(Move),
    /// A record that begins with the move shown, if there is one, so that a mark alone is that move's.
    Sheet(Box<Record>),
}

pub(super) fn read(text: &str, cursor: &Cursor) -> Result<Typed, Notice> {
    let (position, known) = (cursor.position(), cursor.path.moves.len().min(1));
    let is_one_word = !text.trim().contains(char::is_whitespace);
    match (position.parse_move(text), as_sheet(text, cursor)) {
        (Ok(mv), Ok(sheet)) if sheet.main_line().skip(known).map(Node::mv).eq([mv]) => {
            Ok(Typed::Sheet(Box::new(sheet)))
        }
        (Ok(mv), _) => Ok(Typed::Move(mv)),
        (Err(error @ MoveError::Illegal(_)), _) => Err(Notice::not_a_move(&error, text, position)),
        (Err(_), Ok(sheet)) if says_something(&sheet, known, text) => Ok(Typed::Sheet(Box::new(sheet))),
        (Err(_), Err(error)) if !is_one_word => Err(refusal(&error, text)),
        (Err(error), _) => Err(Notice::not_a_move(&error, text, position)),
    }
}

fn as_sheet(text: &str, cursor: &Cursor) -> Result<Record, ReadError> {
    let start = &cursor.path.positions[cursor.path.moves.len().saturating_sub(1)];
    let last = cursor.path.moves.last().map(|&mv| start.uci(mv)).unwrap_or_default();
    let variant = if start.variant() == Variant::Chess960 { "[Variant \"Chess960\"]\n" } else { "" };
    Record::parse(format!("{variant}[FEN \"{}\"]\n\n{last} {text}\n", start.fen()))
}

/// Words outside braces are a slip of the hand, and never a comment.
fn says_something(sheet: &Record, known: usize, text: &str) -> bool {
    let mut nodes = [sheet.root()].into_iter().chain(sheet.main_line());
    if nodes.any(|node| !node.comment().is_empty() || !node.comment_before().is_empty()) {
        return text.contains('{');
    }
    sheet.main_line().count() > known
        || sheet.root().children().count() > 1
        || sheet.main_line().any(|node| !node.marks().is_empty())
        || sheet.result().is_some()
}

fn refusal(error: &ReadError, text: &str) -> Notice {
    let token = if error.token().is_empty() { text } else { error.token() };
    let cause = match error.kind() {
        ReadErrorKind::Move(cause) => chess::move_error(cause, token, None),
        ReadErrorKind::UnclosedComment => say("read-unclosed-comment"),
        ReadErrorKind::UnclosedVariation => say("read-unclosed-variation"),
        ReadErrorKind::StrayBracket => say("read-stray-bracket"),
        _ => say("read-unknown-token"),
    };
    Notice::refusal(say("typed-line-refused").with("token", token).nest("cause", cause))
}
