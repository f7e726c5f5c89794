//! A short cut through what programs write: numbers in step, plain moves and simple comments. It
//! gives the tokens that `movetext` would, and leaves all else to it.

use super::ahead::Numbering;
use crate::{
    format::pgn::{
        bytes::{self, Octet},
        game_text::{GameText, Number, Token, TokenKind},
        lex::dotted_number,
        span::Span,
    },
    limits::MAX_MOVES,
    notation::{Cursor, PlainMove, WrittenMove, ends_move},
    position::Wing,
};

/// So few that no limit can be passed here.
const MAX_TOKENS: usize = MAX_MOVES / 2;

/// Returns how many comments it took.
#[inline(never)]
pub(super) fn take_tokens(game: &mut GameText, cursor: &mut Cursor, numbering: &mut Numbering) -> usize {
    cursor.skip_blanks();
    let (mut rest, mut evidence, mut moves, mut comments) = (cursor.rest.as_bytes(), game.evidence, 0, 0);
    let mut last_number = numbering.last;
    let mut tokens = std::mem::take(&mut game.tokens);
    while let Some(head) = rest.first_chunk::<16>().filter(|_| tokens.len() < MAX_TOKENS) {
        let mut push =
            |kind, start, length| tokens.push(Token { kind, span: Span::at(rest.len() - start, length) });
        let length = if head[0] == b'{' {
            let Some(length) = comment_length(&rest[1..]) else { break };
            push(TokenKind::Comment, 1, length);
            comments += 1;
            length + 2
        } else if head[0].is_ascii_digit() {
            let is_due = |&(value, ..): &(u32, _, _)| {
                (value > 1 && last_number.is_some_and(|last| value.wrapping_sub(last) <= 1))
                    || (value == 1 && game.move_count + moves == 0)
            };
            let Some((value, dots, length)) = dotted_number(head).filter(is_due) else { break };
            last_number = Some(value);
            push(TokenKind::Number(Number { value, is_for_black: dots > 1 }), 0, length);
            length
        } else {
            let length = Octet::first_of(head).below(b'!').trailing_zeros() as usize / 8;
            if let Some(mv) = PlainMove::read(head, length) {
                evidence |= mv.evidence();
                push(TokenKind::Move(WrittenMove::Plain(mv)), 0, length);
            } else if let [b'O', b'-', b'O', blank, next, after, ..] = *head
                && next != b'O'
                && ends_move([blank, next, after])
            {
                push(TokenKind::Move(WrittenMove::Castling(Wing::Kingside)), 0, length);
            } else {
                break;
            }
            moves += 1;
            length
        };
        rest = &rest[length..];
        if let [b' ' | b'\n', after @ ..] = rest {
            rest = after;
        }
    }
    (game.tokens, game.evidence, numbering.last) = (tokens, evidence, last_number);
    game.move_count += moves;
    cursor.advance(cursor.rest.len() - rest.len());
    comments
}

/// The place of the closing brace, if no sign before it needs a second look.
#[inline(always)]
fn comment_length(body: &[u8]) -> Option<usize> {
    bytes::find(body, |octet| octet.ascii_from(b'{')).filter(|&end| body[end] == b'}')
}
