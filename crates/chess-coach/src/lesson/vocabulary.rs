//! The words that the course has explained so far.

use chess_text::{Locale, Phrase, Strings};
use serde::Deserialize;

/// Something that must not be named before the lesson that `teaches` it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Term {
    /// The squares' names, files and ranks.
    Squares,
    Check,
    Mate,
    Promotion,
    Castling,
    EnPassant,
    /// And the draw.
    Stalemate,
    Values,
    Trade,
    Fork,
    Pin,
    Skewer,
    Discovery,
    Notation,
    OpenFile,
}

/// How the coach's English sentences begin the words for a term.
const STEMS: [(Term, &[&str]); 12] = [
    (Term::Check, &["check"]),
    (Term::Mate, &["mate", "checkmate"]),
    (Term::Promotion, &["promot"]),
    (Term::Castling, &["castl"]),
    (Term::Stalemate, &["stalemate", "draw"]),
    (Term::Values, &["worth", "material"]),
    (Term::Trade, &["trade"]),
    (Term::Fork, &["fork"]),
    (Term::Pin, &["pin"]),
    (Term::Skewer, &["skewer"]),
    (Term::Discovery, &["discovered"]),
    (Term::OpenFile, &["file"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vocabulary(u32);

impl Vocabulary {
    /// For a player who is not following the course.
    pub const WHOLE: Vocabulary = Vocabulary(u32::MAX);

    /// What the lesson with this index and those before it teach.
    pub fn at(lesson: usize) -> Vocabulary {
        let terms = super::lessons().take(lesson + 1).flat_map(|lesson| &lesson.teaches);
        Vocabulary(terms.fold(0, |known, &term| known | 1 << term as u32))
    }

    pub fn has(self, term: Term) -> bool {
        self.0 & 1 << term as u32 != 0
    }

    /// Whether one of the coach's sentences names nothing that is yet to be taught. A translation
    /// names the same things as the English does.
    pub(super) fn covers(self, sentence: &Phrase) -> bool {
        let text = Strings::new(Locale::ENGLISH).whole(sentence).to_lowercase();
        let mut unknown = STEMS.iter().filter(|(term, _)| !self.has(*term)).flat_map(|(_, stems)| *stems);
        !unknown.any(|stem| text.split(|c: char| !c.is_alphabetic()).any(|word| word.starts_with(stem)))
    }
}
