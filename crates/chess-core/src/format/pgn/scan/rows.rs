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
    find_moves(line, |_, moves| {
        let probe = moves.rest.starts_with(['0', '1']).then(|| Probe::at(moves));
        probe.is_some_and(|probe| probe.first_number == Some(1) && probe.moves > 0 && probe.is_clean)
    })
}

/// Where the moves begin in a row with a colon and no numbers, if such rows are games in this text.
pub(super) fn bare_row(line: Cursor, layout: Layout) -> Option<Cursor> {
    let is_row = |label: &str, moves: Cursor| {
        let probe =
            label.ends_with(':').then(|| Probe::at(moves)).filter(|probe| probe.first_number.is_none());
        probe.is_some_and(|probe| {
            probe.moves > 1 || (probe.moves == 1 && probe.is_clean && layout == Layout::BareRows)
        })
    };
    match layout {
        Layout::Unknown => find_moves(line, is_row).filter(|_| !heads_usual_game(line)),
        Layout::BareRows => find_moves(line, is_row),
        Layout::Usual => None,
    }
}

fn find_moves(mut cursor: Cursor, is_row: impl Fn(&str, Cursor) -> bool) -> Option<Cursor> {
    let line = { cursor }.eat_line();
    let offset = label_ends(line).find(|&at| is_row(line[..at].trim_end(), Cursor::new(&line[at..])))?;
    // `B: e4` is also a way to write a capture.
    let is_lettered = matches!(line.as_bytes(), [letter, b':', b' ', ..] if letter.is_ascii_alphabetic());
    let is_label = !line.starts_with(['%', ';', '#'])
        && !looks_like_chess(&line[..offset])
        && (is_lettered || Probe::at(Cursor::new(line)).moves == 0);
    cursor.advance(offset);
    is_label.then_some(cursor)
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
