use crate::{
    format::{
        ReadErrorKind,
        error::{Fault, Repair},
    },
    notation::Cursor,
    record::ReadWarningKind,
};

/// A stretch of the text, measured from the text's end as a [`Cursor`] knows it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Span {
    remaining: u32,
    length: u32,
}

impl Span {
    #[inline]
    pub(super) fn new(start: Cursor, length: usize) -> Span {
        Span::at(start.rest.len(), length)
    }

    #[inline]
    pub(super) fn at(remaining: usize, length: usize) -> Span {
        Span { remaining: remaining as u32, length: length as u32 }
    }

    #[inline]
    pub(super) fn between(start: Cursor, end: Cursor) -> Span {
        Span::new(start, start.rest.len() - end.rest.len())
    }

    pub(super) fn whole(text: &str) -> Span {
        Span::new(Cursor::new(text), text.len())
    }

    /// The empty stretch at its start.
    pub(super) fn start(self) -> Span {
        Span { length: 0, ..self }
    }

    /// From its start to the end of a later one.
    pub(super) fn through(self, last: Span) -> Span {
        Span { length: self.remaining - last.remaining + last.length, ..self }
    }

    /// What lies between it and a later one.
    pub(super) fn gap_to(self, next: Span) -> Span {
        let remaining = self.remaining - self.length;
        Span { remaining, length: remaining - next.remaining }
    }

    pub(super) fn begins_before(self, other: Span) -> bool {
        self.remaining > other.remaining
    }

    #[inline]
    pub(super) fn of(self, text: &str) -> &str {
        let start = text.len() - self.remaining as usize;
        &text[start..start + self.length as usize]
    }

    pub(super) fn fault(self, kind: ReadErrorKind, text: &str) -> Fault {
        Fault::new(kind, self.remaining as usize, self.of(text))
    }

    pub(super) fn repair(self, kind: ReadWarningKind, text: &str) -> Repair {
        Repair::new(kind, self.remaining as usize, self.of(text))
    }
}
