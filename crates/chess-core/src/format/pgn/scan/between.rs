//! What lies between games: headings, remarks and rules, told from the start of a game.

use super::{
    heading::{starts_heading, take_turn_above},
    probe::{
        Probe, holds_board, is_numbered_like_moves, is_spelt_like_moves, looks_like_chess, names_square,
        starts_moves, starts_save,
    },
    rows::{bare_row, numbered_row},
    start::{starts_fen_line, starts_position},
};
use crate::{
    format::pgn::{
        comment::{self, Extent},
        game_text::Layout,
        lex,
        span::Span,
        tag::starts_tag,
    },
    notation::{Cursor, is_blank},
};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::format::pgn) enum Found {
    Game,
    /// The label of a row with no move numbers. Its game comes next.
    RowLabel,
    Remark,
    /// A remark that looks like chess, which is not dropped in silence.
    Chess(Span),
    /// A comment that does not close before the text ends.
    OpenComment,
}

/// Skips one piece of text that belongs to no game, unless a game starts here.
pub(in crate::format::pgn) fn skip_between_games(cursor: &mut Cursor, layout: Layout) -> Found {
    if cursor.skip_blanks() {
        return Found::Remark;
    }
    if starts_tag(cursor.rest) || starts_position(*cursor) || take_turn_above(&mut { *cursor }).is_some() {
        return Found::Game;
    }
    if starts_heading(*cursor) || is_spelt_like_moves(*cursor) || starts_save(*cursor) {
        return Found::Game;
    }
    if let Some(moves) = bare_row(*cursor, layout) {
        *cursor = moves;
        return Found::RowLabel;
    }
    let mut after_comments = *cursor;
    while after_comments.eat('{') {
        let extent = comment::extent(after_comments.rest);
        match extent {
            Extent::Closed(end) | Extent::Doubtful(end) => after_comments.advance(end + 1),
            Extent::Unclosed(end) | Extent::Unfinished(end) => {
                // No brace before the last one closes either.
                after_comments.advance(after_comments.rest[..end].rfind('{').map_or(0, |at| at + 1));
                *cursor = after_comments;
                return if matches!(extent, Extent::Unfinished(_)) {
                    Found::OpenComment
                } else {
                    Found::Remark
                };
            }
        }
        after_comments.skip_blanks();
    }
    if starts_moves(after_comments) || is_numbered_like_moves(after_comments) {
        return Found::Game;
    }
    let start = *cursor;
    if cursor.eat('{') {
        *cursor = after_comments;
    } else {
        skip_heading(cursor);
    }
    let skipped = cursor.since(start).trim_end();
    // A comment is meant to be passed over, but not a position in it.
    let is_chess = if skipped.starts_with(['{', '%', ';']) { holds_board } else { looks_like_chess };
    if is_chess(skipped) { Found::Chess(Span::new(start, skipped.len())) } else { Found::Remark }
}

/// Skips a line, or as much of it as comes before a game.
fn skip_heading(cursor: &mut Cursor) {
    let line = { *cursor }.eat_line();
    let is_remark = line.starts_with(['%', ';']);
    let game_in_line = line.match_indices(['[', '1']).map(|(at, _)| at).find(|&at| {
        let rest = &cursor.rest[at..];
        at > 0
            && !is_remark
            && (starts_tag(rest) || (line[..at].ends_with(is_blank) && starts_game_after_heading(rest)))
    });
    cursor.advance(game_in_line.unwrap_or(line.len()));
}

/// Whether the moves in a line such as `Game 3: 1. e4 e5` are a game, and not part of a heading.
fn starts_game_after_heading(text: &str) -> bool {
    let mut probe = Probe::at(Cursor::new(text));
    probe.end.skip_blanks();
    probe.first_number == Some(1) && probe.moves >= 2 && probe.is_clean && !starts_tag(probe.end.rest)
}

/// Where the next game begins or the text ends, if all before it is prose, with nothing that could be
/// a move or a result.
pub(super) fn after_closing_remark(mut cursor: Cursor, layout: Layout) -> Option<Cursor> {
    const MAX_LINES: usize = 20;
    for passed in 0..MAX_LINES {
        cursor.skip_blanks();
        let probe = Probe::at(cursor);
        let is_row = || numbered_row(cursor).or_else(|| bare_row(cursor, layout)).is_some();
        if cursor.rest.is_empty()
            || starts_tag(cursor.rest)
            || (probe.is_movetext() && probe.first_number == Some(1))
            || starts_position(cursor)
            || starts_heading(cursor)
            || (passed > 0 && is_row())
        {
            return Some(cursor);
        }
        let is_chess = |word: &str| names_square(word) || lex::ending(&mut Cursor::new(word)).is_some();
        if probe.moves > 0 || cursor.eat_line().split(is_blank).any(is_chess) {
            break;
        }
    }
    None
}

/// Whether a text opens as a spreadsheet does, whose cells would pass for games here and there.
pub(in crate::format) fn is_table(opening: &str) -> bool {
    const ROWS: usize = 5;
    let rows = || opening.lines().filter(|line| !line.trim().is_empty());
    let has_columns = |separator| {
        let cuts = |row: &str| row.split('"').step_by(2).map(|bare| bare.matches(separator).count()).sum();
        let mut counts = rows().take(ROWS).map(cuts).peekable();
        let first: usize = counts.next().unwrap_or(0);
        first >= 2 && counts.peek().is_some() && counts.all(|count| count == first)
    };
    // A list of positions may have cells after each, but not before.
    let opens_game = |row: &str, separator| {
        let row = row.trim_start();
        let probe = Probe::at(Cursor::new(row));
        let first_cell = Cursor::new(row.split_once(separator).map_or(row, |(cell, _)| cell));
        starts_tag(row) || starts_fen_line(first_cell) || (probe.first_number == Some(1) && probe.moves > 0)
    };
    let is_plain =
        |row| starts_fen_line(row) || skip_between_games(&mut { row }, Layout::Usual) != Found::Game;
    [',', ';', '\t']
        .into_iter()
        .any(|separator| has_columns(separator) && !rows().any(|row| opens_game(row, separator)))
        && rows().next().map(Cursor::new).is_some_and(is_plain)
}
