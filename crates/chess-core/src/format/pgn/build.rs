//! Plays a scanned game's tokens into a record.

use super::{
    comment, lex,
    scan::{GameText, Tag, Token},
    span::Span,
};
use crate::{
    board::Color,
    format::{ReadErrorKind, error::Fault},
    game::GameResult,
    notation::{Cursor, Evidence, Language, MoveReader, PieceListError, WrittenMove},
    position::{Position, Setup, Variant},
    record::{NodeId, Record, Text, variant_named},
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
    if played.is_err() && is_undecided && is_among_cyrillic() {
        played = play(game, text, start, MoveReader::new(Language::Russian)).or(played);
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

fn play(game: &GameText, text: &str, start: Position, reader: MoveReader) -> Result<Record, Fault> {
    let mut record = Record::from_position(start);
    record.reserve(game.move_count.min(game.tokens.len()), game.tags.len());
    let line = Line {
        last: NodeId::ROOT,
        position: start,
        before_last: start,
        has_move: false,
        takes_comment: true,
    };
    let mut builder = Builder {
        record,
        line,
        outer: Vec::new(),
        pending_comment: Text::default(),
        pending_marks: Vec::new(),
    };
    let numbering_is_true = game.first_number.is_some_and(|(number, ..)| number == start.move_number());

    for &(token, span) in &game.tokens {
        match token {
            Token::Move(written) => builder.add_move(reader, written, span, text)?,
            Token::Comment => builder.add_comment(span.of(text)),
            Token::Mark(mark) if builder.line.has_move || builder.outer.is_empty() => {
                builder.record.add_mark(builder.line.last, mark)
            }
            Token::Mark(mark) => builder.pending_marks.push(mark),
            Token::Open if builder.line.has_move => builder.open_variation(),
            Token::Open => return Err(span.fault(ReadErrorKind::StrayBracket, text)),
            Token::Close => builder.close_variation(),
            Token::Checkpoint(number)
                if numbering_is_true && number > builder.line.position.move_number() =>
            {
                return Err(span.fault(ReadErrorKind::UnclosedComment, text));
            }
            Token::Checkpoint(_) => {}
        }
    }
    builder.flush_pending();
    Ok(builder.record)
}

#[derive(Clone, Copy)]
struct Line {
    /// The line's last move, or the node that it branches from.
    last: NodeId,
    position: Position,
    before_last: Position,
    has_move: bool,
    /// Whether a comment here follows `last`, rather than preceding the next move.
    takes_comment: bool,
}

struct Builder {
    record: Record,
    line: Line,
    /// The lines that the open variations interrupt.
    outer: Vec<Line>,
    pending_comment: Text,
    pending_marks: Vec<u8>,
}

impl Builder {
    #[inline(always)]
    fn add_move(
        &mut self,
        reader: MoveReader,
        written: WrittenMove,
        span: Span,
        text: &str,
    ) -> Result<(), Fault> {
        let line = &mut self.line;
        let fault = |kind| span.fault(kind, text).in_position(&line.position);
        let mv =
            reader.resolve(&line.position, written).map_err(|error| fault(ReadErrorKind::Move(error)))?;
        line.last = self.record.attach(line.last, mv).map_err(|error| fault(ReadErrorKind::Record(error)))?;
        line.before_last = line.position;
        line.position.advance(mv);
        (line.has_move, line.takes_comment) = (true, true);

        if !self.pending_comment.is_empty() || !self.pending_marks.is_empty() {
            self.record.set_comment_before(line.last, &std::mem::take(&mut self.pending_comment));
            self.flush_pending();
        }
        Ok(())
    }

    #[inline(always)]
    fn add_comment(&mut self, body: &str) {
        let place = if self.line.takes_comment {
            self.record.comment_mut(self.line.last)
        } else {
            &mut self.pending_comment
        };
        comment::append(place, body);
    }

    fn open_variation(&mut self) {
        self.flush_pending();
        self.outer.push(self.line);
        let branch = self.record.node(self.line.last).parent().map_or(NodeId::ROOT, |parent| parent.id());
        self.line = Line {
            last: branch,
            position: self.line.before_last,
            has_move: false,
            takes_comment: false,
            ..self.line
        };
    }

    fn close_variation(&mut self) {
        let had_move = self.line.has_move;
        if had_move {
            self.flush_pending();
        }
        if let Some(outer) = self.outer.pop() {
            self.line = Line { takes_comment: outer.takes_comment && !had_move, ..outer };
        }
        self.flush_pending();
    }

    /// Gives the last move whatever was waiting for a move that did not come.
    fn flush_pending(&mut self) {
        if !self.pending_comment.is_empty() {
            comment::append(
                self.record.comment_mut(self.line.last),
                &std::mem::take(&mut self.pending_comment),
            );
        }
        for mark in self.pending_marks.drain(..) {
            self.record.add_mark(self.line.last, mark);
        }
    }
}
