/// Any of the dashes that word processors put for a hyphen.
#[inline]
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// White space, and the invisible characters that come along with text copied from the web.
#[inline]
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The unread rest of a text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub(crate) rest: &'a str,
}

impl<'a> Cursor<'a> {
    #[inline]
    pub(crate) fn new(text: &'a str) -> Cursor<'a> {
        Cursor { rest: text }
    }

    #[inline]
    pub(crate) fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Takes one character if `read` gives it a meaning.
    #[inline(always)]
    pub(crate) fn take<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut chars = self.rest.chars();
        let value = read(chars.next()?)?;
        self.rest = chars.as_str();
        Some(value)
    }

    #[inline(always)]
    pub(crate) fn eat_if(&mut self, wanted: impl FnOnce(char) -> bool) -> bool {
        self.take(|c| wanted(c).then_some(())).is_some()
    }

    #[inline(always)]
    pub(crate) fn eat(&mut self, wanted: char) -> bool {
        self.eat_if(|c| c == wanted)
    }

    #[inline(always)]
    pub(crate) fn eat_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let start = *self;
        while self.eat_if(&wanted) {}
        self.since(start)
    }

    /// Skips blanks, line ends included, and tells whether there were any.
    #[inline(always)]
    pub(crate) fn skip_blanks(&mut self) -> bool {
        !self.eat_while(is_blank).is_empty()
    }

    /// Takes a phrase given in lower case, in any case, with any dash for `-` and any blanks for
    /// a space.
    #[inline(always)]
    pub(crate) fn eat_phrase(&mut self, phrase: &str) -> bool {
        // Phrases are tried by the dozen, and the first byte rules out nearly all.
        let is_ruled_out = match (self.rest.as_bytes(), phrase.as_bytes()) {
            ([found, ..], [wanted, ..]) => found.is_ascii_graphic() && found.to_ascii_lowercase() != *wanted,
            _ => false,
        };
        !is_ruled_out && self.match_phrase(phrase)
    }

    #[inline(never)]
    fn match_phrase(&mut self, phrase: &str) -> bool {
        self.attempt(|ahead| {
            let matches = |wanted| match wanted {
                '-' => ahead.eat_if(is_dash),
                ' ' => ahead.skip_blanks(),
                _ => ahead.eat_if(|c| {
                    if c.is_ascii() {
                        c.to_ascii_lowercase() == wanted
                    } else {
                        c.to_lowercase().eq([wanted])
                    }
                }),
            };
            phrase.chars().all(matches).then_some(())
        })
        .is_some()
    }

    /// Runs `read`, and goes back to where it began if it finds nothing.
    #[inline(always)]
    pub(crate) fn attempt<T>(&mut self, read: impl FnOnce(&mut Cursor<'a>) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = read(&mut ahead)?;
        *self = ahead;
        Some(value)
    }

    /// The text passed since an earlier copy of this cursor.
    #[inline]
    pub(crate) fn since(&self, earlier: Cursor<'a>) -> &'a str {
        &earlier.rest[..earlier.rest.len() - self.rest.len()]
    }

    #[inline]
    pub(crate) fn advance(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
    }

    /// Takes what is left of the line, without its end.
    pub(crate) fn eat_line(&mut self) -> &'a str {
        let (line, rest) = self.rest.split_at(self.rest.find('\n').unwrap_or(self.rest.len()));
        self.rest = rest;
        line
    }

    /// Whether the next character could not continue a word.
    #[inline]
    pub(crate) fn at_word_end(&self) -> bool {
        !self.peek().is_some_and(|c| c.is_alphabetic() || c.is_ascii_digit())
    }
}
