//! Makes a record of a scanned game: its start, the language of its moves, its tags and result.

use super::{
    lex,
    replay::play,
    scan::{GameText, Tag},
};
use crate::{
    board::Color,
    format::{ReadErrorKind, error::Fault},
    game::GameResult,
    notation::{Cursor, Evidence, Language, MoveReader, PieceListError},
    position::{Position, Setup, Variant},
    record::{Record, variant_named},
};

/// Where an unusual result, such as a double forfeit's `0-0`, is kept.
const ODD_RESULT_TAG: &str = "ResultNote";

pub(super) fn build(
    game: &mut GameText,
    text: &str,
    is_among_cyrillic: impl Fn() -> bool,
) -> Result<Record, Fault> {
    let start = starting_position(game, text)?;
    let mut played = play(game, text, start, MoveReader::from_evidence(game.evidence));

    // No piece letter but `K` gave the language away, so the words around the moves decide.
    let is_undecided = !game.evidence.has(Evidence::ENGLISH) && !game.evidence.has(Evidence::CYRILLIC);
    // Tags say that it is PGN, whose letters are English whatever the names are.
    if is_undecided && (played.is_err() || game.tags.is_empty()) && is_among_cyrillic() {
        played = match (played, play(game, text, start, MoveReader::new(Language::Russian))) {
            (Ok(_), Ok(_)) => play(game, text, start, MoveReader::from_evidence(Evidence::CYRILLIC_HABIT)),
            (english, russian) => russian.or(english),
        };
    }
    // An illegal move comes before whatever stopped the scan.
    let mut record = played?;
    if let Some(fault) = game.fault.take() {
        return Err(fault);
    }
    keep_tags(game, text, &mut record)?;
    Ok(record)
}

fn starting_position(game: &GameText, text: &str) -> Result<Position, Fault> {
    let tag = |name: &str| game.tags.iter().find(|tag| *tag.name == *name);
    let variant = match tag("Variant") {
        Some(tag) => variant_named(&tag.value)
            .ok_or_else(|| tag.span.fault(ReadErrorKind::UnsupportedVariant, text))?,
        None => Variant::Standard,
    };
    if let Some(Tag { value, span, .. }) = tag("FEN").filter(|tag| !tag.value.trim().is_empty()) {
        let position = match variant {
            Variant::Standard => Position::from_fen(value),
            known => Position::from_fen_in(value, known),
        };
        return position.map_err(|error| span.fault(ReadErrorKind::Fen(error), text));
    }
    if let Some(span) = game.piece_list {
        return listed_position(game, span.of(text))
            .map_err(|error| span.fault(ReadErrorKind::PieceList(error), text));
    }
    match game.first_number {
        Some((2.., _, span)) if game.move_count > 0 => Err(span.fault(ReadErrorKind::MissingStart, text)),
        _ if variant == Variant::Standard => Ok(Position::new()),
        _ => Ok(Position::from_fen_in(&Position::new().fen(), variant).unwrap_or_default()),
    }
}

fn listed_position(game: &GameText, list: &str) -> Result<Position, PieceListError> {
    let mut setup = Setup::from_piece_list(list)?;
    if let Some((number, is_black, _)) = game.first_number {
        setup.set_move_number(number);
        if is_black {
            setup.set_turn(Color::Black);
        }
    }
    setup.to_position().map_err(PieceListError::Setup)
}

fn keep_tags(game: &GameText, text: &str, record: &mut Record) -> Result<(), Fault> {
    let mut result = game.result.map(|(result, _)| result);
    for Tag { name, value, span } in &game.tags {
        let mut name = &**name;
        match name {
            "FEN" | "SetUp" => continue,
            "Variant" if record.start().variant() != Variant::Standard => continue,
            "Result" => match (tagged_result(value), game.result) {
                (Some(Some(tagged)), Some((closing, span))) if tagged != closing => {
                    return Err(span.fault(ReadErrorKind::ResultConflict, text));
                }
                (Some(tagged), _) => {
                    result = result.or(tagged);
                    continue;
                }
                (None, _) => name = ODD_RESULT_TAG,
            },
            _ => {}
        }
        record.add_read_tag(name, value).map_err(|error| span.fault(ReadErrorKind::Record(error), text))?;
    }
    for (name, span) in ["White", "Black"].into_iter().zip(game.players) {
        let Some(span) = span else { continue };
        let added = record.add_read_tag(name, span.of(text).trim());
        added.map_err(|error| span.fault(ReadErrorKind::Record(error), text))?;
    }
    record.set_result(result);
    Ok(())
}

fn tagged_result(value: &str) -> Option<Option<GameResult>> {
    let mut cursor = Cursor::new(value.trim());
    match cursor.rest {
        "" | "?" | "-" => Some(None),
        "+/-" | "+-" => Some(Some(GameResult::Win(Color::White))),
        "-/+" | "-+" => Some(Some(GameResult::Win(Color::Black))),
        "=" => Some(Some(GameResult::Draw)),
        _ => lex::result(&mut cursor).filter(|_| cursor.rest.is_empty()),
    }
}
