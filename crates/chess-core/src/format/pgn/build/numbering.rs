//! What a line's move numbers say about the order of its moves, and about whose they are.

use std::iter;

use crate::{
    board::Color,
    format::pgn::{
        game_text::{Number, Token, TokenKind, own_tokens},
        span::Span,
    },
    notation::WrittenMove,
};

/// A move with a number before it.
#[derive(Clone, Copy)]
pub(super) struct Numbered {
    number: Number,
    /// The place of the number among the tokens.
    index: usize,
    /// How many of the line's moves come before it.
    pub(super) ply: usize,
    number_span: Span,
    pub(super) move_span: Span,
}

impl Numbered {
    pub(super) fn span(&self) -> Span {
        self.number_span.through(self.move_span)
    }

    /// Whether the number gives the move to the side that is not to move. Black's move may repeat
    /// the number of White's, with no dots.
    fn names_other_side(&self, previous: Option<u32>, mover: Color) -> bool {
        match mover {
            Color::White => self.number.is_for_black,
            Color::Black => !self.number.is_for_black && previous != Some(self.number.value),
        }
    }
}

#[inline]
fn numbered_moves(tokens: &[Token]) -> impl Iterator<Item = Numbered> {
    let (mut tokens, mut ply) = (own_tokens(tokens), 0);
    iter::from_fn(move || {
        let mut waiting = None;
        loop {
            let (index, token) = tokens.next()?;
            if let TokenKind::Number(number) = token.kind {
                waiting = Some((number, index, token.span));
            } else if token.kind.is_move() {
                ply += 1;
                if let Some((number, index, number_span)) = waiting {
                    return Some(Numbered {
                        number,
                        index,
                        ply: ply - 1,
                        number_span,
                        move_span: token.span,
                    });
                }
            }
        }
    })
}

fn mover(first: Color, ply: usize) -> Color {
    if ply.is_multiple_of(2) { first } else { !first }
}

/// The moves whose numbers are not those that follow from the number before.
pub(super) fn slips(tokens: &[Token], turn: Color) -> impl Iterator<Item = Numbered> {
    let mut previous: Option<(u32, usize)> = None;
    numbered_moves(tokens).filter(move |found| {
        let (value, count) = (found.number.value, (found.ply + turn.index()) / 2);
        let before = previous.replace((value, count)).filter(|&(was, _)| was != Number::DOTS.value);
        found.names_other_side(before.map(|(value, _)| value), mover(turn, found.ply))
            || before.is_some_and(|(was, at)| u64::from(was) + (count - at) as u64 != u64::from(value))
    })
}

/// The line with its moves in the order of their numbers, if that is another order.
pub(super) fn sorted(tokens: &[Token]) -> Option<Vec<Token>> {
    let numbered: Vec<_> = numbered_moves(tokens).collect();
    if numbered.is_sorted_by_key(|found| found.number) {
        return None;
    }
    let ends = numbered.iter().skip(1).map(|next| next.index).chain([tokens.len()]);
    let mut rows: Vec<_> =
        numbered.iter().zip(ends).map(|(found, end)| (found.number, &tokens[found.index..end])).collect();
    rows.sort_by_key(|&(number, _)| number);
    let opening = &tokens[..numbered[0].index];
    Some(opening.iter().chain(rows.into_iter().flat_map(|(_, row)| row)).copied().collect())
}

/// Whether the first row leaps ahead, and the second begins with the number that it left out.
pub(super) fn is_in_columns(tokens: &[Token], text: &str) -> bool {
    let mut rows = numbered_moves(tokens).filter(|found| !found.number.is_for_black);
    let Some(first) = rows.next() else { return false };
    let (mut last, mut columns) = (first, 1);
    for found in rows {
        if last.number_span.gap_to(found.number_span).of(text).contains('\n') {
            return columns > 1 && found.number.value.checked_sub(first.number.value) == Some(1);
        }
        if found.number.value <= last.number.value.saturating_add(1) {
            return false;
        }
        (last, columns) = (found, columns + 1);
    }
    false
}

/// The line with a pass wherever the numbers say that a side's move is missing, and the first
/// move that this gives to the other side.
pub(super) fn with_missing_moves(tokens: &[Token], mut turn: Color) -> Option<(Vec<Token>, Numbered)> {
    let (mut line, mut first, mut previous, mut copied) = (Vec::new(), None, None, 0);
    for found in numbered_moves(tokens) {
        if found.names_other_side(previous.replace(found.number.value), mover(turn, found.ply)) {
            line.extend_from_slice(&tokens[copied..found.index]);
            line.push(Token { kind: TokenKind::Move(WrittenMove::Null), span: found.number_span });
            (copied, turn) = (found.index, !turn);
            first.get_or_insert(found);
        }
    }
    line.extend_from_slice(&tokens[copied..]);
    Some((line, first?))
}
