//! Piece and file letters in three languages, and the look-alikes that people type for them.

use std::ops::BitOrAssign;

use super::Cursor;
use crate::board::PieceKind;

/// A language whose piece letters are read and written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// K, Q, R, B, N.
    #[default]
    English,
    /// Кр, Ф, Т, С, К.
    Ukrainian,
    /// Кр, Ф, Л, С, К.
    Russian,
}

impl Language {
    /// A piece's letter, which is empty for a pawn.
    pub fn letter(self, kind: PieceKind) -> &'static str {
        let letters = match self {
            Language::English => ["", "N", "B", "R", "Q", "K"],
            Language::Ukrainian => ["", "К", "С", "Т", "Ф", "Кр"],
            Language::Russian => ["", "К", "С", "Л", "Ф", "Кр"],
        };
        letters[kind.index()]
    }
}

/// What the spelling of some moves says about their language.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Evidence(u8);

impl Evidence {
    pub(crate) const NONE: Evidence = Evidence(0);
    /// A piece letter that only English has.
    pub(crate) const ENGLISH: Evidence = Evidence(1);
    /// A piece letter that only Russian or Ukrainian has.
    pub(crate) const CYRILLIC: Evidence = Evidence(2);
    /// A habit of those two that proves nothing alone, such as a colon for a capture.
    pub(crate) const CYRILLIC_HABIT: Evidence = Evidence(4);

    pub(crate) fn has(self, other: Evidence) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOrAssign for Evidence {
    #[inline]
    fn bitor_assign(&mut self, other: Evidence) {
        self.0 |= other.0;
    }
}

/// A piece letter as written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Letter {
    Certain(PieceKind),
    /// A king in English, a knight in Russian and Ukrainian.
    LatinK,
    /// A knight, unless it strayed into an English text.
    CyrillicK,
}

#[inline(always)]
pub(super) fn take_letter(cursor: &mut Cursor, evidence: &mut Evidence) -> Option<Letter> {
    use {Letter::*, PieceKind::*};
    let (mut letter, mut said) = cursor.take(|c| {
        Some(match c {
            'N' => (Certain(Knight), Evidence::ENGLISH),
            'B' | 'В' => (Certain(Bishop), Evidence::ENGLISH),
            'R' => (Certain(Rook), Evidence::ENGLISH),
            'Q' => (Certain(Queen), Evidence::ENGLISH),
            'K' => (LatinK, Evidence::NONE),
            'К' => (CyrillicK, Evidence::CYRILLIC),
            'С' | 'C' => (Certain(Bishop), Evidence::CYRILLIC),
            'Л' | 'Т' | 'T' => (Certain(Rook), Evidence::CYRILLIC),
            'Ф' => (Certain(Queen), Evidence::CYRILLIC),
            'P' | '♙' | '♟' => (Certain(Pawn), Evidence::NONE),
            '♘' | '♞' => (Certain(Knight), Evidence::NONE),
            '♗' | '♝' => (Certain(Bishop), Evidence::NONE),
            '♖' | '♜' => (Certain(Rook), Evidence::NONE),
            '♕' | '♛' => (Certain(Queen), Evidence::NONE),
            '♔' | '♚' => (Certain(King), Evidence::NONE),
            _ => return None,
        })
    })?;
    if matches!(letter, LatinK | CyrillicK) && cursor.eat_if(|c| matches!(c, 'р' | 'p' | 'Р' | 'P')) {
        (letter, said) = (Certain(King), Evidence::CYRILLIC);
    }
    // Phones add a variation selector to figurines.
    cursor.eat_if(|c| matches!(c, '\u{fe0e}' | '\u{fe0f}'));
    *evidence |= said;
    Some(letter)
}

#[inline(always)]
pub(super) fn take_file(cursor: &mut Cursor, evidence: &mut Evidence) -> Option<u8> {
    cursor.take(|c| {
        let look_alike = match c {
            'a'..='h' => return Some(c as u8 - b'a'),
            'а' => 0,
            'в' => 1,
            'с' => 2,
            'е' => 4,
            _ => return None,
        };
        *evidence |= Evidence::CYRILLIC_HABIT;
        Some(look_alike)
    })
}

#[inline(always)]
pub(super) fn take_rank(cursor: &mut Cursor) -> Option<u8> {
    cursor.take(|c| matches!(c, '1'..='8').then(|| c as u8 - b'1'))
}
