//! The position from which a game starts.

use super::line::play_in_own_language;
use crate::{
    board::Color,
    format::{
        ReadErrorKind,
        error::Fault,
        pgn::{
            game_text::{GameText, TokenKind, TypedStart},
            phrase,
            span::Span,
        },
    },
    notation::{FenError, PieceListError},
    position::{Position, Setup, Variant},
    record::{ReadWarningKind, variant_named},
};

pub(super) fn position(game: &mut GameText, is_among_cyrillic: &dyn Fn() -> bool) -> Result<Position, Fault> {
    let start = given_position(game, is_among_cyrillic)?;
    if let Some(turn) = game.named_turn.filter(|turn| turn.is_in_doubt || turn.side != start.turn()) {
        game.warn(ReadWarningKind::Turn(start.turn()), turn.span);
    }
    Ok(start)
}

fn given_position(game: &mut GameText, is_among_cyrillic: &dyn Fn() -> bool) -> Result<Position, Fault> {
    let text = game.text;
    let variant = match game.tag("Variant") {
        Some(tag) => variant_named(&tag.value)
            .ok_or_else(|| tag.span.fault(ReadErrorKind::UnsupportedVariant, text))?,
        None => Variant::Standard,
    };
    if let Some(tag) = game.tag("FEN").filter(|tag| !tag.value.trim().is_empty()) {
        let position = read_fen(game, &tag.value, variant)
            .map_err(|error| tag.span.fault(ReadErrorKind::Fen(error), text))?;
        if let Some(TypedStart::FenAboveTags(span)) = game.typed_start
            && read_fen(game, span.of(text), variant) != Ok(position)
        {
            game.warn(ReadWarningKind::Skipped, span);
        }
        return Ok(position);
    }
    match game.typed_start {
        Some(TypedStart::Fen(span)) => read_fen(game, span.of(text), variant)
            .map_err(|error| span.fault(ReadErrorKind::Fen(error), text)),
        Some(TypedStart::FenAboveTags(span)) => above_tags(game, span, variant, is_among_cyrillic),
        Some(TypedStart::PieceList(span)) => listed_position(game, span.of(text))
            .map_err(|error| span.fault(ReadErrorKind::PieceList(error), text)),
        None => usual_start(game, variant),
    }
}

fn usual_start(game: &GameText, variant: Variant) -> Result<Position, Fault> {
    match game.first_number() {
        Some((number, span)) if number.value > 1 => Err(span.fault(ReadErrorKind::MissingStart, game.text)),
        _ if variant == Variant::Standard => Ok(Position::new()),
        _ => Ok(Position::from_fen_in(&Position::new().fen(), variant).unwrap_or_default()),
    }
}

/// A FEN above the tags is the start if the moves can be played from it.
fn above_tags(
    game: &mut GameText,
    span: Span,
    variant: Variant,
    is_among_cyrillic: &dyn Fn() -> bool,
) -> Result<Position, Fault> {
    let fits = |start: &Position| play_in_own_language(game, &game.tokens, start, is_among_cyrillic).is_ok();
    let found = read_fen(game, span.of(game.text), variant).ok().filter(fits);
    game.warn(if found.is_some() { ReadWarningKind::StartAboveTags } else { ReadWarningKind::Skipped }, span);
    found.map_or_else(|| usual_start(game, variant), Ok)
}

/// A FEN that is only a board leaves the turn to the caption or the first number.
fn read_fen(game: &GameText, fen: &str, variant: Variant) -> Result<Position, FenError> {
    let is_bare = fen.trim().chars().all(|c| c.is_alphanumeric() || c == '/');
    let turn = if is_bare && is_black_first(game) { " b" } else { "" };
    match variant {
        Variant::Standard => Position::from_fen(&[fen, turn].concat()),
        known => Position::from_fen_in(&[fen, turn].concat(), known),
    }
}

fn is_black_first(game: &GameText) -> bool {
    let mut comments = game.tokens.iter().take_while(|token| matches!(token.kind, TokenKind::Comment));
    let in_comment = || comments.find_map(|comment| phrase::named_turn(comment.span.of(game.text)));
    game.named_turn.map(|turn| turn.side).or_else(in_comment) == Some(Color::Black)
        || game.first_number().is_some_and(|(number, _)| number.is_for_black)
}

fn listed_position(game: &GameText, list: &str) -> Result<Position, PieceListError> {
    let mut setup = Setup::from_piece_list(list)?;
    if let Some((number, _)) = game.first_number() {
        setup.set_move_number(number.value);
    }
    if is_black_first(game) {
        setup.set_turn(Color::Black);
    }
    setup.to_position().map_err(PieceListError::Setup)
}
