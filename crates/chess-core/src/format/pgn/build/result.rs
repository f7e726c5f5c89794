//! A game's result. In a dispute a mate or stalemate on the board decides, and otherwise the tag, the
//! words around the moves, or the score that closes them, in that order.

use crate::{
    board::Color,
    format::{
        ReadErrorKind,
        error::Fault,
        pgn::{
            game_text::GameText,
            lex::{self, Ending},
            span::Span,
        },
    },
    game::GameResult,
    notation::Cursor,
    position::Position,
    record::{ReadWarningKind, Record},
};

/// Where an unusual result, such as a double forfeit's `0-0`, is kept.
pub(super) const NOTE_TAG: &str = "ResultNote";

/// The first result that a game states, and the first that differs from it.
#[derive(Default)]
pub(super) struct Claims {
    first: Option<(Ending, Span)>,
    rival: Option<(Ending, Span)>,
}

impl Claims {
    #[inline]
    pub(super) fn add(&mut self, ending: Ending, span: Span) {
        if ending != Ending::Unfinished && self.first.get_or_insert((ending, span)).0 != ending {
            self.rival.get_or_insert((ending, span));
        }
    }
}

/// `claims` holds those of the tags.
pub(super) fn keep(
    game: &mut GameText,
    mut claims: Claims,
    end: &Position,
    record: &mut Record,
) -> Result<(), Fault> {
    for &(ending, span) in game.typed_results.iter().chain(&game.ending) {
        match ending {
            // Whose resignation it is, is a guess that any other result outweighs.
            Ending::Resignation => {}
            Ending::Odd(..) if record.tag(NOTE_TAG).is_none() => {
                let score = span.of(game.text).trim_start_matches(|c: char| c.is_alphabetic() && c != 'O');
                let added = record.add_read_tag(NOTE_TAG, score.trim_start_matches([':', ' ']));
                added.map_err(|error| span.fault(ReadErrorKind::Record(error), game.text))?;
                claims.add(ending, span);
            }
            _ => claims.add(ending, span),
        }
    }
    let resignation = game.ending.filter(|&(ending, _)| ending == Ending::Resignation);
    let by_resignation = || resignation.map(|(_, span)| (Ending::Result(GameResult::Win(!end.turn())), span));
    let Some((first, span)) = claims.first.or_else(by_resignation) else { return Ok(()) };

    let is_on_board = |&rival: &Ending| end.result_on_board().map(Ending::Result) == Some(rival);
    let result = match claims.rival.map(|(rival, _)| rival).filter(is_on_board).unwrap_or(first) {
        Ending::Result(result) => Some(result),
        _ => None,
    };
    record.set_result(result);
    if let Some((_, rival)) = claims.rival {
        game.warn(result.map_or(ReadWarningKind::ArbitersScore, ReadWarningKind::ResultConflict), rival);
    } else if result.is_some_and(|result| end.is_checkmate() && result != GameResult::Win(!end.turn())) {
        game.warn(ReadWarningKind::ResultAgainstBoard, span);
    }
    Ok(())
}

/// Whether a tag or a heading gives the game a result.
pub(super) fn is_stated(game: &GameText) -> bool {
    !game.typed_results.is_empty()
        || game.tag("Result").is_some_and(|tag| read_tag(&tag.value).0 != Ending::Unfinished)
}

/// The result with which a `Result` tag begins, and whether that is all of it.
#[inline]
pub(super) fn read_tag(value: &str) -> (Ending, bool) {
    let mut cursor = Cursor::new(value.trim());
    match cursor.rest {
        "" | "?" | "-" => (Ending::Unfinished, true),
        "1-0" | "+/-" | "+-" => (Ending::Result(GameResult::Win(Color::White)), true),
        "0-1" | "-/+" | "-+" => (Ending::Result(GameResult::Win(Color::Black)), true),
        "=" => (Ending::Result(GameResult::Draw), true),
        _ => lex::ending(&mut cursor)
            .map_or((Ending::Unfinished, false), |ending| (ending, cursor.rest.is_empty())),
    }
}
