use std::{fmt, ops::Deref};

use arrayvec::ArrayString;

/// Room for a clock and an evaluation command together, and for nearly every tag.
const SHORT_BYTES: usize = 40;

/// A string that needs no allocation while it is short. A game from a server has some hundred
/// short ones, and allocating them took a sixth of the time of reading it.
#[derive(Clone)]
pub(crate) enum Text {
    Short(ArrayString<SHORT_BYTES>),
    Long(String),
}

impl Text {
    #[inline]
    pub(crate) fn push_str(&mut self, more: &str) {
        match self {
            Text::Short(text) => {
                if text.try_push_str(more).is_err() {
                    *self = Text::Long([text, more].concat());
                }
            }
            Text::Long(text) => text.push_str(more),
        }
    }
}

impl Default for Text {
    #[inline]
    fn default() -> Text {
        Text::Short(ArrayString::new())
    }
}

impl From<&str> for Text {
    #[inline]
    fn from(text: &str) -> Text {
        ArrayString::from(text).map_or_else(|_| Text::Long(text.to_owned()), Text::Short)
    }
}

impl Deref for Text {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        match self {
            Text::Short(text) => text,
            Text::Long(text) => text,
        }
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Text) -> bool {
        **self == **other
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
