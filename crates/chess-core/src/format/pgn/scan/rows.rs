//! Games that are each a row with a label, such as `a) 1. e4 e6` or `Sicilian: e4 c5`.

use super::{
    probe::{Probe, looks_like_chess},
    start::{label_ends, starts_fen_line},
};
use crate::{
    format::pgn::{game_text::Layout, tag::starts_tag},
    notation::Cursor,
};

/// Where the moves begin in a row that numbers them from 1.
pub(super) fn numbered_row(line: Cursor) -> Option<Cursor> {
    find_moves(line, |_, probe| probe.first_number == Some(1) && probe.moves > 0 && probe.is_clean)
}

/// Where the moves begin in a row with a colon and no numbers, if such rows are games in this text.
pub(super) fn bare_row(line: Cursor, layout: Layout) -> Option<Cursor> {
    if layout == Layout::Usual {
        return None;
    }
    let is_row = |label: &str, probe: &Probe| {
        label.ends_with(':')
            && probe.first_number.is_none()
            && (probe.moves > 1 || (probe.moves == 1 && probe.is_clean && layout == Layout::BareRows))
    };
    find_moves(line, is_row).filter(|_| layout == Layout::BareRows || !heads_usual_game(line))
}

fn find_moves(mut cursor: Cursor, is_row: impl Fn(&str, &Probe) -> bool) -> Option<Cursor> {
    let line = { cursor }.eat_line();
    // `B: e4` is also a way to write a capture.
    let is_lettered = matches!(line.as_bytes(), [letter, b':', b' ', ..] if letter.is_ascii_alphabetic());
    if line.starts_with(['%', ';', '#']) || (Probe::at(Cursor::new(line)).moves > 0 && !is_lettered) {
        return None;
    }
    let offset = label_ends(line).find(|&offset| {
        let (label, moves) = line.split_at(offset);
        is_row(label.trim_end(), &Probe::at(Cursor::new(moves))) && !looks_like_chess(label)
    })?;
    cursor.advance(offset);
    Some(cursor)
}

/// Whether a row such as `Opening: e4 e5` may be only the heading of a game below it.
fn heads_usual_game(mut cursor: Cursor) -> bool {
    const MAX_LINES: usize = 20;
    (0..MAX_LINES).any(|_| {
        cursor.eat_line();
        cursor.skip_blanks();
        let probe = Probe::at(cursor);
        starts_tag(cursor.rest)
            || starts_fen_line(cursor)
            || (probe.first_number == Some(1) && probe.moves > 0)
    })
}
