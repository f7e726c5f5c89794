//! What is typed into the move box: a move, or any stretch of a score sheet with its marks, comments,
//! variations and result.

use std::ops::Range;

use chess_core::{Color, Move, MoveError, Node, Position, ReadErrorKind, ReadWarningKind, Record, Variant};
use chess_text::side_key;

use super::Cursor;
use crate::base::{
    Notice,
    text::{Phrase, chess, say},
};

/// Each place of a slip that is tried reads the line again.
const MOST_PLACES: usize = 20;

pub(super) enum Typed {
    Move(Move),
    /// A record that begins with the move shown, if there is one, so that a mark alone is that move's.
    Sheet(Box<Record>),
}

/// Why a line is refused, and the word that is at fault.
struct Slip {
    token: String,
    cause: Phrase,
}

impl From<Slip> for Notice {
    fn from(Slip { token, cause }: Slip) -> Notice {
        Notice::refusal(say("typed-line-refused").with("token", &token).nest("cause", cause))
    }
}

/// How many half-moves before the position shown a line begins, by its first move number, and the
/// line without that number.
pub(super) fn start_of<'a>(text: &'a str, cursor: &Cursor) -> Result<(usize, &'a str), Notice> {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let moves = rest.trim_start_matches(['.', '…', ' ']);
    let dots = &rest[..rest.len() - moves.len()];
    let Some(number) = digits.parse::<u32>().ok().filter(|_| !dots.trim().is_empty()) else {
        return Ok((0, text));
    };
    let turn = if dots.trim() == "." { Color::White } else { Color::Black };
    let shown = cursor.position();
    // Black's move is often written with one dot.
    let first = moves.split_whitespace().next().unwrap_or_default();
    if number == shown.move_number() && turn == Color::White && shown.parse_move(first).is_ok() {
        return Ok((0, moves));
    }
    let is_named = |position: &Position| (position.move_number(), position.turn()) == (number, turn);
    match cursor.path.positions.iter().rev().position(is_named) {
        Some(steps) => Ok((steps, moves)),
        // A diagram from a book is set up without its move number.
        None if cursor.path.positions[0] != Position::new() => Ok((0, moves)),
        None => {
            Err(Slip { token: format!("{digits}{}", dots.trim()), cause: say("typed-out-of-step") }.into())
        }
    }
}

/// The characters of a refused line that need correcting.
pub(super) fn slip_in(text: &str, cursor: &Cursor) -> Range<usize> {
    let length = |text: &str| text.chars().count();
    let token = match as_sheet(text, cursor) {
        Err(slip) if text.contains(' ') => slip.token,
        _ => return 0..length(text),
    };
    // The same word may be right where it first stands.
    let places = || text.match_indices(&token).map(|(start, _)| start);
    let fails_there =
        |start: &usize| as_sheet(&text[..start + token.len()], cursor).is_err_and(|slip| slip.token == token);
    match places().take(MOST_PLACES).find(fails_there).or_else(|| places().next()) {
        Some(start) => length(&text[..start])..length(&text[..start + token.len()]),
        None => length(text)..length(text),
    }
}

pub(super) fn read(text: &str, cursor: &Cursor) -> Result<Typed, Notice> {
    let (position, known) = (cursor.position(), cursor.path.moves.len().min(1));
    let is_one_word = !text.trim().contains(char::is_whitespace);
    match (position.parse_move(text), as_sheet(text, cursor)) {
        (Ok(mv), Ok(sheet)) if sheet.main_line().skip(known).map(Node::mv).eq([mv]) => {
            Ok(Typed::Sheet(Box::new(sheet)))
        }
        (Ok(mv), _) => Ok(Typed::Move(mv)),
        (Err(_), Ok(sheet)) if says_something(&sheet, known, text) => Ok(Typed::Sheet(Box::new(sheet))),
        (Err(error @ MoveError::Illegal(_)), _) => Err(Notice::not_a_move(&error, text, position)),
        (Err(_), Err(slip)) if !is_one_word => Err(slip.into()),
        (Err(error), _) => Err(Notice::not_a_move(&error, text, position)),
    }
}

/// What would be repaired in a file is refused here, where the player can correct it.
fn as_sheet(text: &str, cursor: &Cursor) -> Result<Record, Slip> {
    let start = &cursor.path.positions[cursor.path.moves.len().saturating_sub(1)];
    let last = cursor.path.moves.last().map(|&mv| start.uci(mv)).unwrap_or_default();
    let variant = if start.variant() == Variant::Chess960 { "[Variant \"Chess960\"]\n" } else { "" };
    let refusal =
        |token: &str, cause| Slip { token: if token.is_empty() { text } else { token }.to_owned(), cause };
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
