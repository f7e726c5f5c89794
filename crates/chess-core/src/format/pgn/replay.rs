//! Plays a scanned game's tokens into a tree of moves.

use super::{
    comment,
    scan::{GameText, Token},
    span::Span,
};
use crate::{
    format::{ReadErrorKind, error::Fault},
    notation::{MoveReader, WrittenMove},
    position::Position,
    record::{NodeId, Record, Text},
};

pub(super) fn play(
    game: &GameText,
    text: &str,
    start: Position,
    reader: MoveReader,
) -> Result<Record, Fault> {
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
                builder.record.add_mark(builder.line.last, mark);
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
