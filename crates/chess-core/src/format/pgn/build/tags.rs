//! A game's tags and result.

use crate::{
    board::Color,
    format::{
        ReadErrorKind,
        error::Fault,
        pgn::{
            game_text::{GameText, Tag},
            lex::{self, Ending},
            span::Span,
        },
    },
    game::GameResult,
    limits::MAX_TAGS,
    notation::Cursor,
    position::{Position, Variant},
    record::{ReadWarningKind, Record},
};

/// Where an unusual result, such as a double forfeit's `0-0`, is kept.
const ODD_RESULT_TAG: &str = "ResultNote";

pub(super) fn keep(game: &mut GameText, end: &Position, record: &mut Record) -> Result<(), Fault> {
    let text = game.text;
    let add = |record: &mut Record, name, value, span: Span| {
        record.add_read_tag(name, value).map_err(|error| span.fault(ReadErrorKind::Record(error), text))
    };
    record.reserve_tags(game.tags.len());
    let mut needs_checks = game.may_repeat_tags || game.tags.len() > MAX_TAGS;
    let (mut tagged, mut rival) = (None, None);
    for Tag { name, value, span } in &game.tags {
        match *name {
            "FEN" | "SetUp" => {}
            "Variant" if record.start().variant() != Variant::Standard => {}
            "Result" => {
                let ending = tagged_ending(value);
                tagged = tagged.filter(|&(first, _)| first != Ending::Unfinished).or(Some((ending, *span)));
                if ending != Ending::Unfinished && tagged.is_some_and(|(first, _)| first != ending) {
                    rival = Some(*span);
                }
                if ending == Ending::Odd {
                    add(record, ODD_RESULT_TAG, value, *span)?;
                    needs_checks = true;
                }
            }
            _ if needs_checks => add(record, name, value, *span)?,
            _ => record.push_checked_tag(name, value),
        }
    }
    for (name, span) in ["White", "Black"].into_iter().zip(game.players) {
        if let Some(span) = span {
            add(record, name, span.of(text).trim(), span)?;
        }
    }
    if let Some((Ending::Odd, span)) = game.ending
        && record.tag(ODD_RESULT_TAG).is_none()
    {
        add(record, ODD_RESULT_TAG, span.of(text), span)?;
    }
    record.set_result(settle_result(game, tagged, end));
    if let Some((span, kept)) = rival.zip(record.result()) {
        game.warn(ReadWarningKind::ResultConflict(kept), span);
    }
    Ok(())
}

/// In a dispute a mate or stalemate on the board decides, and otherwise the tag.
fn settle_result(game: &mut GameText, tagged: Option<(Ending, Span)>, end: &Position) -> Option<GameResult> {
    let decided = |ending: Option<(Ending, Span)>| match ending? {
        (Ending::Result(result), span) => Some((result, span)),
        _ => None,
    };
    let (result, span) = decided(tagged).or(decided(game.ending))?;
    if let Some((closing, span)) = game.ending
        && closing != Ending::Unfinished
        && closing != Ending::Result(result)
    {
        let kept =
            end.result_on_board().filter(|&forced| closing == Ending::Result(forced)).unwrap_or(result);
        game.warn(ReadWarningKind::ResultConflict(kept), span);
        return Some(kept);
    }
    if end.is_checkmate() && result != GameResult::Win(!end.turn()) {
        game.warn(ReadWarningKind::ResultAgainstBoard, span);
    }
    Some(result)
}

fn tagged_ending(value: &str) -> Ending {
    let mut cursor = Cursor::new(value.trim());
    match cursor.rest {
        "" | "?" | "-" => Ending::Unfinished,
        "1-0" | "+/-" | "+-" => Ending::Result(GameResult::Win(Color::White)),
        "0-1" | "-/+" | "-+" => Ending::Result(GameResult::Win(Color::Black)),
        "=" => Ending::Result(GameResult::Draw),
        _ => lex::ending(&mut cursor).filter(|_| cursor.rest.is_empty()).unwrap_or(Ending::Odd),
    }
}
