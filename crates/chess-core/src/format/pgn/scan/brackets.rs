//! Mends a bracket that never closes, if the move numbers show how.

use crate::{
    format::{
        ReadErrorKind,
        pgn::{
            game_text::{GameText, Token, TokenKind, own_tokens},
            span::Span,
        },
    },
    record::ReadWarningKind,
};

#[cold]
pub(super) fn mend_unclosed(game: &mut GameText) {
    while game.fault.is_none() {
        let is_unclosed = |token: &Token| matches!(token.kind, TokenKind::Open(u32::MAX));
        let Some(open) = game.tokens.iter().position(is_unclosed) else { return };
        let bracket = game.tokens[open].span;
        let inside = &game.tokens[open + 1..];
        let is_last =
            !inside.iter().any(|token| token.kind.is_move() || matches!(token.kind, TokenKind::Unknown));
        let resumes = || ply_due(&game.tokens[..open]).and_then(|due| main_line_resumes(inside, due));
        match (is_last && game.ending.is_some()).then_some(0).or_else(resumes) {
            None => game.fail(ReadErrorKind::UnclosedVariation, bracket),
            Some(0) => {
                game.tokens.remove(open);
                game.warn(ReadWarningKind::StrayBracket, bracket);
            }
            Some(length) => {
                let close = Token { kind: TokenKind::Close, span: inside[length].span.start() };
                game.tokens.insert(open + 1 + length, close);
                game.tokens[open].kind = TokenKind::Open(length as u32);
                game.warn(ReadWarningKind::UnclosedVariation, bracket);
            }
        }
        game.doubt(ReadErrorKind::UnclosedVariation, bracket, Span::whole(game.text));
    }
}

/// The half-move that would follow a line, by its numbers.
fn ply_due(line: &[Token]) -> Option<i64> {
    own_tokens(line).fold(None, |due, (_, token)| advance(due, token))
}

fn advance(due: Option<i64>, token: &Token) -> Option<i64> {
    match token.kind {
        TokenKind::Number(number) => Some(number.ply()),
        kind => due.map(|ply| ply + i64::from(kind.is_move())),
    }
}

/// The place of the first number that is due in the main line, and not in the variation.
fn main_line_resumes(inside: &[Token], due_outside: i64) -> Option<usize> {
    let mut due_inside = Some(due_outside - 1);
    for (index, token) in own_tokens(inside) {
        if let TokenKind::Number(number) = token.kind
            && number.ply() == due_outside
            && due_inside != Some(due_outside)
        {
            return Some(index);
        }
        due_inside = advance(due_inside, token);
    }
    None
}
