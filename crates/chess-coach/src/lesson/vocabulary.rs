//! The words that the course has explained so far.

use chess_core::{IllegalReason, Square};
use chess_text::{Locale, Phrase, Strings};
use serde::Deserialize;

use crate::Refusal;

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
}

/// How English words for a term begin.
const STEMS: [(Term, &[&str]); 13] = [
    (Term::Squares, &["file", "rank"]),
    (Term::Check, &["check"]),
    (Term::Mate, &["mate", "checkmate"]),
    (Term::Promotion, &["promot"]),
    (Term::Castling, &["castl"]),
    (Term::EnPassant, &["passant"]),
    (Term::Stalemate, &["stalemate", "draw"]),
    (Term::Values, &["worth", "material"]),
    (Term::Trade, &["trade"]),
    (Term::Fork, &["fork"]),
    (Term::Pin, &["pin"]),
    (Term::Skewer, &["skewer"]),
    (Term::Discovery, &["discovered"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vocabulary(u32);

impl Vocabulary {
    /// What the lesson with this index and those before it teach.
    pub fn at(lesson: usize) -> Vocabulary {
        let terms = super::lessons().take(lesson + 1).flat_map(|lesson| &lesson.teaches);
        Vocabulary(terms.fold(0, |known, &term| known | 1 << term as u32))
    }

    pub fn has(self, term: Term) -> bool {
        self.0 & 1 << term as u32 != 0
    }

    /// A term that an English text names before it is taught. A translation names the same things.
    pub fn untaught_in(self, text: &str) -> Option<Term> {
        let is_square = |word: &str| word.parse::<Square>().is_ok();
        let is_move = |word: &str| (1..=2).any(|start| word.get(start..).is_some_and(is_square));
        let terms_of = |word: &str| {
            let lower = word.to_lowercase();
            let named = STEMS.iter().filter(|(_, stems)| stems.iter().any(|stem| lower.starts_with(stem)));
            let written = [is_square(word).then_some(Term::Squares), is_move(word).then_some(Term::Notation)];
            named.map(|&(term, _)| term).chain(written.into_iter().flatten()).collect::<Vec<_>>()
        };
        text.split(|c: char| !c.is_alphanumeric()).flat_map(terms_of).find(|&term| !self.has(term))
    }

    /// A refusal as it can be told so far: with no square's name, and no word of castling.
    pub fn retell(self, refusal: Refusal) -> Refusal {
        use IllegalReason::*;
        match refusal.reason {
            CastlingMoved | CastlingBlocked | CastlingInCheck | CastlingThroughCheck | CastlingIntoCheck
                if !self.has(Term::Castling) =>
            {
                Refusal { reason: WrongPattern, blame: None, culprit: None, ..refusal }
            }
            _ => Refusal { blame: refusal.blame.filter(|_| self.has(Term::Squares)), ..refusal },
        }
    }

    pub(super) fn covers(self, sentence: &Phrase) -> bool {
        self.untaught_in(&Strings::new(Locale::ENGLISH).whole(sentence)).is_none()
    }
}
