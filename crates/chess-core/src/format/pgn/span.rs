use crate::{
    format::{ReadErrorKind, error::Fault},
    notation::Cursor,
};

/// A stretch of the text, measured from the text's end as a [`Cursor`] knows it.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    remaining: u32,
    length: u32,
}

impl Span {
    #[inline]
    pub(super) fn new(start: Cursor, length: usize) -> Span {
        Span { remaining: start.rest.len() as u32, length: length as u32 }
    }

    #[inline]
    pub(super) fn between(start: Cursor, end: Cursor) -> Span {
        Span::new(start, start.rest.len() - end.rest.len())
    }

    #[inline]
    pub(super) fn of(self, text: &str) -> &str {
        &text[text.len() - self.remaining as usize..][..self.length as usize]
    }

    pub(super) fn fault(self, kind: ReadErrorKind, text: &str) -> Fault {
        Fault::new(kind, self.remaining as usize, self.of(text))
    }
}
