//! What a move can be called.

use chess_text::{Phrase, say};
use serde::{Deserialize, Serialize};

/// From the most praise to the most blame, so that `>= Grade::Mistake` means what it seems to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Book,
    /// The only good move, which few players of this rating find.
    Great,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const FLAWS: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    /// The flaw, if any, of giving up this many points of winning chances.
    pub fn of(drop: f32) -> Option<Grade> {
        Grade::FLAWS.into_iter().rfind(|grade| drop >= grade.least_drop())
    }

    pub const fn least_drop(self) -> f32 {
        match self {
            Grade::Book | Grade::Great | Grade::Best | Grade::Good => 0.0,
            Grade::Inaccuracy => 5.0,
            Grade::Mistake => 10.0,
            Grade::Blunder => 15.0,
        }
    }

    /// PGN's numeric annotation glyph.
    pub fn mark(self) -> Option<u8> {
        match self {
            Grade::Book | Grade::Best | Grade::Good => None,
            Grade::Great => Some(1),
            Grade::Inaccuracy => Some(6),
            Grade::Mistake => Some(2),
            Grade::Blunder => Some(4),
        }
    }

    pub fn name(self) -> Phrase {
        say("move-grade").with("grade", self.id())
    }

    /// As JSON has it. It never changes.
    pub fn id(self) -> &'static str {
        match self {
            Grade::Book => "book",
            Grade::Great => "great",
            Grade::Best => "best",
            Grade::Good => "good",
            Grade::Inaccuracy => "inaccuracy",
            Grade::Mistake => "mistake",
            Grade::Blunder => "blunder",
        }
    }
}
