//! What people type above a game's moves: a position and its caption.

use super::probe::{
    Probe, is_board, is_board_char, is_numbered_like_moves, is_spelt_like_moves, names_square, starts_moves,
    starts_save,
};
use crate::{
    board::Square,
    format::pgn::{
        comment::{self, Extent},
        phrase::named_turn,
        span::Span,
        tag::starts_tag,
    },
    notation::{Cursor, is_blank, is_dash, side_label, turn_phrase},
    position::{Position, Setup},
};

/// The most that may stand before a FEN or the first move on its line.
pub(super) const MAX_LABEL_BYTES: usize = 100;

pub(super) struct FenLine {
    pub(super) fen: Span,
    /// What follows the FEN on its line: EPD's operations, or a remark.
    pub(super) note: Span,
    /// Whether the moves follow on the same line.
    pub(super) runs_on: bool,
}

/// Whether this line is a FEN, well formed or not, after any label.
pub(super) fn starts_fen_line(cursor: Cursor) -> bool {
    find_board(cursor).is_some()
}

fn find_board(mut line: Cursor) -> Option<Cursor> {
    if line.eat('[') {
        return is_board({ line }.eat_while(is_board_char)).then_some(line);
    }
    if line.rest.starts_with(['%', ';', '#', '{']) {
        return None;
    }
    let mut ahead = line;
    while ahead.since(line).len() <= MAX_LABEL_BYTES {
        let start = ahead;
        let word = ahead.eat_while(is_board_char);
        let label = start.since(line);
        let stands_apart = label.chars().next_back().is_none_or(|c| is_blank(c) || ":=\"'“«`(".contains(c));
        if stands_apart && is_board(word) {
            return Some(start);
        }
        if names_square(word) || !ahead.eat_if(|c| !matches!(c, '\n' | '{' | '[')) {
            break;
        }
    }
    None
}

/// Takes a FEN's line, or as much of it as comes before moves.
pub(super) fn take_fen_line(cursor: &mut Cursor) -> Option<FenLine> {
    let board = find_board(*cursor)?;
    let mut end = board;
    let line = end.eat_line();
    let mut after = board;
    let fields = take_fen_fields(&mut after);
    let fen = Span::between(board, after);
    let is_set_off = after
        .eat_while(|c| c != '\n' && (is_blank(c) || ";,|\"'”»`)]".contains(c)))
        .contains(|c| !is_blank(c));

    let rest = Cursor::new(end.since(after));
    let moves_at = match rest.rest.strip_prefix("moves ") {
        Some(moves) => Some(rest.rest.len() - moves.len()),
        None if starts_moves(rest) => Some(0),
        None => moves_after_label(rest.rest).filter(|found| found.is_labelled).map(|found| found.offset),
    };
    if let Some(offset) = moves_at {
        *cursor = after;
        cursor.advance(offset);
        return Some(FenLine { fen, note: fen.start(), runs_on: true });
    }
    // What is no operation of EPD's is the caption's first line.
    if fields >= 3 && !line.contains(';') && moves_after_label(rest.rest).is_some() {
        *cursor = after;
        return Some(FenLine { fen, note: fen.start(), runs_on: false });
    }
    *cursor = end;
    let (whole, note) = (Span::new(board, line.len()), Span::between(after, end));
    // After a few fields, other words may be a FEN gone wrong, which must be refused.
    let is_note =
        is_set_off || fields >= 3 || rest.rest.starts_with(['(', '{']) || named_turn(rest.rest).is_some();
    let holds_counters = (line.contains("hmvc") || line.contains("fmvn")) && Position::from_fen(line).is_ok();
    Some(match (is_note, holds_counters) {
        (true, false) => FenLine { fen, note, runs_on: false },
        (true, true) => FenLine { fen: whole, note, runs_on: false },
        (false, _) => FenLine { fen: whole, note: fen.start(), runs_on: false },
    })
}

/// Takes the board and the fields that fit their places, and counts those.
fn take_fen_fields(cursor: &mut Cursor) -> usize {
    let is_counter = |field: &str| field.chars().all(|c| c.is_ascii_digit());
    let fits: [fn(&str) -> bool; 5] = [
        |field| matches!(field, "w" | "b" | "W" | "B"),
        |field| field.chars().all(|c| matches!(c.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h') || is_dash(c)),
        |field| field.parse::<Square>().is_ok() || field.chars().all(is_dash),
        is_counter,
        is_counter,
    ];
    cursor.eat_while(is_board_char);
    let mut take = |fits: &fn(&str) -> bool| {
        cursor.attempt(|ahead| {
            let gap = ahead.eat_while(|c| c != '\n' && (is_blank(c) || c == '_'));
            let field = ahead.eat_while(|c| c.is_alphanumeric() || is_dash(c) || c == '.');
            (!gap.is_empty() && !field.is_empty() && fits(field)).then_some(())
        })
    };
    fits.iter().map_while(&mut take).count()
}

/// What comes after the lines of prose at a cursor, and where.
pub(super) enum AfterCaption<'a> {
    Moves(Cursor<'a>),
    Tags(Cursor<'a>),
    Nothing,
}

pub(super) fn after_caption(mut cursor: Cursor) -> AfterCaption {
    const MAX_LINES: usize = 500;
    // Moves that end a sentence may only be a remark on the ones below.
    let mut in_sentence: Option<(Cursor, Option<u32>)> = None;
    for _ in 0..MAX_LINES {
        cursor.skip_blanks();
        if starts_tag(cursor.rest) && in_sentence.is_none() {
            return AfterCaption::Tags(cursor);
        }
        if cursor.rest.is_empty() || starts_tag(cursor.rest) || starts_fen_line(cursor) || starts_save(cursor)
        {
            break;
        }
        let line = { cursor }.eat_line();
        if starts_movetext(cursor) || starts_moves(Cursor::new(line)) {
            let number = Probe::at(cursor).first_number;
            let earlier = in_sentence.filter(|&(_, earlier)| number.is_none() || earlier < number);
            return AfterCaption::Moves(earlier.map_or(cursor, |(moves, _)| moves));
        }
        if let Some(found) = moves_after_label(line) {
            let mut moves = cursor;
            moves.advance(found.offset);
            if found.is_labelled {
                return AfterCaption::Moves(moves);
            }
            in_sentence.get_or_insert((moves, Probe::at(moves).first_number));
        }
        cursor.advance(line.len());
    }
    in_sentence.map_or(AfterCaption::Nothing, |(moves, _)| AfterCaption::Moves(moves))
}

/// Whether moves begin here or after comments, in any notation.
fn starts_movetext(mut cursor: Cursor) -> bool {
    while cursor.eat('{') {
        let (Extent::Closed(end) | Extent::Doubtful(end)) = comment::extent(cursor.rest) else {
            return false;
        };
        cursor.advance(end + 1);
        cursor.skip_blanks();
    }
    cursor.eat_while(|c| matches!(c, '.' | '…'));
    starts_moves(cursor) || is_numbered_like_moves(cursor) || is_spelt_like_moves(cursor)
}

struct LabelledMoves {
    offset: usize,
    /// Whether a colon sets them off from the words before.
    is_labelled: bool,
    is_numbered: bool,
}

/// The places in a line at which moves could follow a label.
pub(super) fn label_ends(line: &str) -> impl Iterator<Item = usize> {
    let head = &line[..line.floor_char_boundary(MAX_LABEL_BYTES)];
    let starts = head.match_indices([' ', '\t', '\u{a0}', ':']).map(|(at, gap)| at + gap.len());
    starts.filter(|&at| !line[at..].starts_with(is_blank) && !line[..at].contains('{'))
}

/// The moves in a line such as `Solution: 1. Ra8#`.
fn moves_after_label(line: &str) -> Option<LabelledMoves> {
    label_ends(line).filter(|&at| !line[..at].contains('"')).find_map(|offset| {
        let is_labelled = line[..offset].trim_end().ends_with(':');
        let probe = Probe::at(Cursor::new(&line[offset..]));
        let is_moves = match (probe.first_number, is_labelled) {
            (Some(_), true) => probe.is_movetext(),
            (Some(_), false) | (None, true) => probe.moves > 0 && probe.is_clean,
            (None, false) => false,
        };
        let found = LabelledMoves { offset, is_labelled, is_numbered: probe.first_number.is_some() };
        (is_moves && !names_square(&line[..offset])).then_some(found)
    })
}

/// Whether this line is a FEN or the start of a piece list.
pub(super) fn starts_position(cursor: Cursor) -> bool {
    starts_piece_list(cursor) || starts_fen_line(cursor)
}

/// Whether this line is neither a position, nor tags, nor moves, with a label or without.
pub(super) fn starts_prose(cursor: Cursor) -> bool {
    let line = { cursor }.eat_line();
    let opens_more = line.contains('[') || line.rfind('{') > line.rfind('}');
    !(line.is_empty()
        || opens_more
        || starts_position(cursor)
        || starts_movetext(cursor)
        || starts_save(cursor)
        || moves_after_label(line).is_some())
}

/// Whether this line is a side's list of pieces, rather than a player's name.
pub(super) fn starts_piece_list(mut cursor: Cursor) -> bool {
    let start = cursor;
    let is_label = cursor.peek().is_some_and(char::is_alphabetic) && side_label(&mut cursor).is_some();
    cursor.eat_while(|c| is_blank(c) || c == ':');
    let first_piece = cursor.eat_while(|c| !matches!(c, ',' | ';' | '.' | '\n')).trim_end();
    is_label
        && first_piece.starts_with(['K', 'К', '♔', '♚'])
        && Setup::from_piece_list(cursor.since(start))
            .is_ok_and(|setup| Square::all().any(|s| setup.piece_at(s).is_some()))
}

/// Takes the lines of a piece list: up to the moves, a tag or a line of prose.
pub(super) fn take_piece_list<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    let start = *cursor;
    loop {
        let line = { *cursor }.eat_line();
        let moves_at = line.match_indices("1.").map(|(at, _)| at).find(|&at| line[..at].ends_with(is_blank));
        cursor.advance(moves_at.unwrap_or(line.len()));
        let mut next = *cursor;
        next.skip_blanks();
        let first_word = { next }.eat_while(|c| !is_blank(c));
        let goes_on = turn_phrase(&mut { next }).is_some()
            || side_label(&mut { next }).is_some()
            || (!line.trim_end().ends_with('.')
                && first_word.starts_with(char::is_alphabetic)
                && moves_after_label({ next }.eat_line()).is_none_or(|found| !found.is_numbered));
        if moves_at.is_some() || !goes_on {
            return cursor.since(start);
        }
        *cursor = next;
    }
}
