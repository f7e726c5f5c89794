//! Lines of prose that say something of a game: its players, its result, the side to move.

use std::iter;

use super::{
    probe::{looks_like_chess, starts_moves},
    rows::numbered_row,
    start::{starts_piece_list, starts_position, starts_prose},
};
use crate::{
    format::pgn::{
        lex::Ending,
        phrase::{labelled_result, named_turn},
        span::Span,
    },
    notation::{Cursor, is_blank, side_label},
};

const MAX_LINES: usize = 20;

/// Lines such as `White: Ada` and `Result: 1-0`, above a game's moves.
#[derive(Default)]
pub(super) struct Heading {
    /// Names, by side.
    pub(super) players: [Option<Span>; 2],
    pub(super) result: Option<(Ending, Span)>,
    /// The other lines among them.
    pub(super) remarks: Vec<Span>,
}

/// Takes a heading, if the game's moves follow it. Only a result reaches across other lines.
pub(super) fn take_heading(cursor: &mut Cursor) -> Option<Heading> {
    cursor.attempt(|ahead| {
        let mut heading = Heading::default();
        take_field(ahead, &mut heading)?;
        while take_field(ahead, &mut heading).is_some() || take_remark(ahead, &mut heading).is_some() {}
        if heading.result.is_some() {
            *ahead = numbered_row(*ahead).unwrap_or(*ahead);
        }
        (starts_moves(*ahead) && (heading.result.is_some() || heading.remarks.is_empty())).then_some(heading)
    })
}

pub(super) fn starts_heading(mut cursor: Cursor) -> bool {
    take_heading(&mut cursor).is_some()
}

fn take_field(cursor: &mut Cursor, heading: &mut Heading) -> Option<()> {
    cursor.attempt(|line| {
        let start = *line;
        if let Some(result) = labelled_result(line) {
            let span = Span::between(start, *line);
            (heading.result.is_none() && !looks_like_chess(line.eat_line())).then_some(())?;
            heading.result = Some((result, span));
        } else {
            let (side, _) = side_label(line).filter(|_| line.eat(':') && !starts_piece_list(start))?;
            let name = Span::new(*line, line.eat_line().len());
            heading.players[side.index()].is_none().then_some(())?;
            heading.players[side.index()] = Some(name);
        }
        line.skip_blanks();
        Some(())
    })
}

fn take_remark(cursor: &mut Cursor, heading: &mut Heading) -> Option<()> {
    let line = prose(*cursor).next().filter(|line| !looks_like_chess(line.text))?;
    // A second field of a kind belongs to another game, and a comment to the moves.
    let is_field = take_field(&mut { *cursor }, &mut Heading::default()).is_some();
    (heading.remarks.len() < MAX_LINES && !is_field && !line.text.starts_with('{')).then_some(())?;
    heading.remarks.push(line.span);
    *cursor = line.next;
    Some(())
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    pub(super) span: Span,
    /// The start of the next line that is not blank.
    pub(super) next: Cursor<'a>,
    ends_paragraph: bool,
}

impl Line<'_> {
    fn names_turn(&self) -> bool {
        named_turn(self.text).is_some()
    }
}

/// The lines of prose that begin here.
fn prose(mut cursor: Cursor) -> impl Iterator<Item = Line> {
    cursor.skip_blanks();
    let next_line = move || {
        let start = Some(cursor).filter(|&start| starts_prose(start))?;
        let text = cursor.eat_line();
        let ends_paragraph = skips_blank_line(&mut cursor);
        Some(Line { text, span: Span::new(start, text.len()), next: cursor, ends_paragraph })
    };
    iter::from_fn(next_line).take(MAX_LINES)
}

/// Skips blanks, and tells whether a blank line was among them.
pub(super) fn skips_blank_line(cursor: &mut Cursor) -> bool {
    cursor.eat_while(is_blank).matches('\n').nth(1).is_some()
}

/// Takes a line that names the side to move, and the prose between it and a position below.
pub(super) fn take_turn_above<'a>(cursor: &mut Cursor<'a>) -> Option<Line<'a>> {
    // Spares each game of a PGN file the search.
    (!cursor.rest.starts_with('[')).then(|| named_turn(cursor.rest))??;
    let mut lines = prose(*cursor);
    let caption = lines.next()?;
    let last = lines.take_while(|line| !line.names_turn() && !looks_like_chess(line.text)).last();
    *cursor = Some(last.unwrap_or(caption).next).filter(|&next| starts_position(next))?;
    Some(caption)
}

pub(super) struct Remarks<'a> {
    pub(super) lines: Vec<Line<'a>>,
    /// Whether the side to move that they name could as well be the next position's.
    pub(super) may_be_next: bool,
}

/// The prose under a position with no moves, without the heading of the next. Blank lines part the
/// two, and otherwise each position has one line on the side to move, above it or below.
pub(super) fn remarks_below(mut cursor: Cursor, is_turn_named: bool) -> Remarks {
    let is_apart_above = skips_blank_line(&mut cursor);
    let mut lines: Vec<_> = prose(cursor).collect();
    let Some(&last) = lines.last().filter(|last| starts_position(last.next)) else {
        return Remarks { lines, may_be_next: false };
    };
    let mut paragraphs = (1..=lines.len()).filter(|&count| lines[count - 1].ends_paragraph);
    let by_paragraph = match (is_apart_above, last.ends_paragraph) {
        (false, _) => paragraphs.next(),
        (true, false) => Some(paragraphs.next_back().unwrap_or(0)),
        (true, true) => None,
    };
    let by_turn = lines.iter().position(Line::names_turn).map(|at| at + usize::from(!is_turn_named));
    let mut under_next = last.next;
    under_next.eat_line();
    let may_be_next = by_paragraph.is_none()
        && !is_turn_named
        && lines.iter().filter(|line| line.names_turn()).count() == 1
        && !prose(under_next).any(|line| line.names_turn());
    lines.truncate(by_paragraph.or(by_turn).unwrap_or(lines.len()));
    Remarks { lines, may_be_next }
}
