//! Settles the main line. Move numbers are evidence: where they are out of step, the line is also
//! played as they would have it, and it is refused if that gives a second game.

use super::{
    line::{Line, Played, play_in_own_language},
    numbering, result,
};
use crate::{
    board::Color,
    format::{
        ReadErrorKind,
        error::Fault,
        pgn::{
            game_text::{ClosingZeros, GameText, Token},
            lex::DOUBLE_FORFEIT,
        },
    },
    position::Position,
    record::ReadWarningKind,
};

pub(super) fn settle(
    game: &mut GameText,
    start: Position,
    is_among_cyrillic: &dyn Fn() -> bool,
) -> Result<Line, Fault> {
    let play =
        |game: &GameText, tokens: &[Token]| play_in_own_language(game, tokens, &start, is_among_cyrillic);
    let mut as_written = play(game, &game.tokens);
    if game.closing_zeros.is_some_and(|zeros| take_zeros_as_result(game, zeros, &as_written)) {
        as_written = play(game, &game.tokens);
    }
    let is_exact = as_written.as_ref().is_ok_and(|line| line.is_numbered_exactly);
    let Some(slip) = (!is_exact).then(|| numbering::slips(&game.tokens, start.turn()).next()).flatten()
    else {
        return as_written.map_err(|stumble| stumble.fault(game.text));
    };

    if let Some(doubt) = game.doubt.take()
        && numbering::slips(&game.tokens, start.turn()).any(|slip| !slip.move_span.begins_before(doubt.since))
    {
        return Err(doubt.fault);
    }

    if let Some(sorted) = numbering::sorted(&game.tokens) {
        let is_in_columns = numbering::is_in_columns(&game.tokens, game.text);
        let is_in_step = numbering::slips(&sorted, start.turn()).next().is_none();
        match play(game, &sorted) {
            Ok(line) if is_in_columns || (is_in_step && as_written.is_err()) => {
                game.tokens = sorted;
                game.warn(ReadWarningKind::Reordered, slip.span());
                return Ok(line);
            }
            Ok(_) if is_in_step => return Err(slip.span().fault(ReadErrorKind::MoveOrder, game.text)),
            Err(stumble) if is_in_columns => return Err(stumble.fault(game.text)),
            _ => {}
        }
    }

    if let Some((with_passes, first)) = numbering::with_missing_moves(&game.tokens, start.turn())
        && play(game, &with_passes).is_ok()
    {
        let mover = if first.ply.is_multiple_of(2) { start.turn() } else { !start.turn() };
        return Err(first.span().fault(ReadErrorKind::WrongSide(mover), game.text));
    }

    game.warn(ReadWarningKind::MoveNumber, slip.span());
    as_written.map_err(|stumble| stumble.fault(game.text))
}

/// A closing `0-0` may be a double forfeit if it lacks the number that White's moves have, or stands
/// apart. It is one if it cannot be played, and also if a tag then promises a result.
#[cold]
fn take_zeros_as_result(game: &mut GameText, zeros: ClosingZeros, played: &Played) -> bool {
    let is_alone = game.move_count == 1;
    let looks_like_result = |mover| {
        (mover == Color::White && game.first_number().is_some()) || (zeros.follows_blank_line && !is_alone)
    };
    match played {
        Ok(line) if looks_like_result(!line.end.turn()) => {
            game.warn(ReadWarningKind::ZerosAsCastling, zeros.span);
        }
        Err(stumble) if stumble.span == zeros.span => {
            let mover = stumble.position.turn();
            if looks_like_result(mover) || (is_alone && mover == Color::White) || result::is_stated(game) {
                game.tokens.retain(|token| token.span != zeros.span);
                game.ending = Some((DOUBLE_FORFEIT, zeros.span));
                return true;
            }
        }
        _ => {}
    }
    false
}
