//! What is typed into the move box: a move, or any stretch of a score sheet with its marks, comments,
//! variations and result.

use chess_core::{Move, MoveError, Node, ReadErrorKind, ReadWarningKind, Record, Variant};
use chess_store::terms::side_key;

use super::Cursor;
use crate::base::{
    Notice,
    text::{Phrase, chess, say},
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
        (Err(_), Err(refusal)) if !is_one_word => Err(Notice::refusal(refusal)),
        (Err(error), _) => Err(Notice::not_a_move(&error, text, position)),
    }
}

/// What would be repaired in a file is refused here, where the player can correct it.
fn as_sheet(text: &str, cursor: &Cursor) -> Result<Record, Phrase> {
    let start = &cursor.path.positions[cursor.path.moves.len().saturating_sub(1)];
    let last = cursor.path.moves.last().map(|&mv| start.uci(mv)).unwrap_or_default();
    let variant = if start.variant() == Variant::Chess960 { "[Variant \"Chess960\"]\n" } else { "" };
    let refusal = |token: &str, cause| {
        say("typed-line-refused")
            .with("token", if token.is_empty() { text } else { token })
            .nest("cause", cause)
    };
    let sheet = Record::parse(format!("{variant}[FEN \"{}\"]\n\n{last} {text}\n", start.fen()))
        .map_err(|error| refusal(error.token(), cause_of_error(error.kind(), error.token())))?;
    // Nobody types a double forfeit here.
    match sheet.warnings().iter().find(|warning| *warning.kind() != ReadWarningKind::ZerosAsCastling) {
        Some(warning) => Err(refusal(warning.token(), cause_of_repair(warning.kind(), warning.token()))),
        None => Ok(sheet),
    }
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

fn cause_of_error(kind: &ReadErrorKind, token: &str) -> Phrase {
    match kind {
        ReadErrorKind::Move(cause) => chess::move_error(cause, token, None),
        ReadErrorKind::UnclosedComment => say("read-unclosed-comment"),
        ReadErrorKind::UnclosedVariation => say("read-unclosed-variation"),
        ReadErrorKind::StrayBracket => say("read-stray-bracket"),
        ReadErrorKind::WrongSide(mover) => say("read-wrong-side").with("side", side_key(*mover)),
        ReadErrorKind::MoveOrder | ReadErrorKind::SeveralGames => say("typed-out-of-step"),
        _ => say("read-unknown-token"),
    }
}

fn cause_of_repair(kind: &ReadWarningKind, token: &str) -> Phrase {
    use ReadWarningKind::*;
    match kind {
        BadVariation(cause) => chess::move_error(cause, token, None),
        UnclosedComment => say("read-unclosed-comment"),
        UnclosedVariation => say("read-unclosed-variation"),
        StrayBracket | UnplacedVariation => say("read-stray-bracket"),
        MoveNumber | MisnumberedVariation | MovedVariation | Reordered | NextGame => say("typed-out-of-step"),
        ResultAgainstBoard => say("typed-wrong-result"),
        _ => say("read-unknown-token"),
    }
}
