//! The spelling of one move, in any notation, before it meets a position.

use super::{
    Cursor, PlainMove, is_dash,
    letters::{Evidence, Letter, take_file, take_letter, take_rank},
};
use crate::{board::PieceKind, position::Wing};

#[derive(Clone, Copy)]
pub(crate) enum WrittenMove {
    Null,
    Castling(Wing),
    Piece(PieceMove),
    Plain(PlainMove),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct PieceMove {
    pub(super) letter: Option<Letter>,
    pub(super) from_file: Option<u8>,
    pub(super) from_rank: Option<u8>,
    pub(super) to_file: u8,
    /// Missing in a pawn capture written with files alone, such as `de`.
    pub(super) to_rank: Option<u8>,
    pub(super) captures: bool,
    pub(super) promotion: Option<Letter>,
}

/// Takes the move at the cursor, with its check and en passant signs, and adds what its spelling
/// says to `evidence`. Annotation marks are left.
#[inline]
pub(crate) fn lex_move(cursor: &mut Cursor, evidence: &mut Evidence) -> Option<WrittenMove> {
    let mut said = Evidence::NONE;
    let written = cursor.attempt(|ahead| {
        let written = (ahead.attempt(|c| piece_move(c, &mut said)).map(WrittenMove::Piece))
            .or_else(|| null_move(ahead).then_some(WrittenMove::Null))
            .or_else(|| ahead.attempt(castling).map(WrittenMove::Castling))?;
        skip_signs(ahead);
        at_move_end(*ahead).then_some(written)
    })?;
    *evidence |= said;
    Some(written)
}

fn piece_move(cursor: &mut Cursor, evidence: &mut Evidence) -> Option<PieceMove> {
    let mut said = Evidence::NONE;
    let letter = take_letter(cursor, &mut said);
    // An `N` that stands alone may mark a novelty.
    if letter.is_some() && (letter, said) != (Some(Letter::Certain(PieceKind::Knight)), Evidence::ENGLISH) {
        cursor.skip_blanks();
    }
    let (file, rank) = (take_file(cursor, &mut said), take_rank(cursor));
    let origin = PieceMove { letter, from_file: file, from_rank: rank, ..PieceMove::default() };

    let mut mv = match cursor.attempt(|ahead| target_after(origin, ahead, &mut said)) {
        Some(mv) => mv,
        None => PieceMove { letter, to_file: file?, to_rank: Some(rank?), ..PieceMove::default() },
    };
    if matches!(letter, None | Some(Letter::Certain(PieceKind::Pawn)))
        && matches!(mv.to_rank, None | Some(0 | 7))
    {
        mv.promotion = cursor.attempt(|ahead| promotion(ahead, &mut said));
    }
    if letter == Some(Letter::LatinK) && mv.is_knight_leap() {
        said |= Evidence::CYRILLIC;
    }
    *evidence |= said;
    Some(mv)
}

/// The dash or capture sign and the target, after what proves to be an origin.
fn target_after(origin: PieceMove, cursor: &mut Cursor, evidence: &mut Evidence) -> Option<PieceMove> {
    let mut said = Evidence::NONE;
    let has_square = origin.from_file.is_some() && origin.from_rank.is_some();
    let is_spaced = cursor.skip_blanks();
    let sign = cursor.take(|c| (is_capture_sign(c) || is_dash(c)).then_some(c));
    let captures = sign.is_some_and(is_capture_sign);
    let has_mover = origin.letter.is_some() || origin.from_file.is_some();
    if (is_spaced && sign.is_none()) || !(has_mover || (captures && origin.from_rank.is_none())) {
        return None;
    }
    if sign.is_some() && (captures || has_square) {
        cursor.skip_blanks();
    }
    if sign == Some(':') {
        said |= Evidence::CYRILLIC_HABIT;
    }
    let (to_file, to_rank) = (take_file(cursor, &mut said)?, take_rank(cursor));
    let names_neighbour_files = origin.letter.is_none()
        && origin.from_rank.is_none()
        && origin.from_file.is_some_and(|file| file.abs_diff(to_file) == 1);
    if to_rank.is_none() && !names_neighbour_files {
        return None;
    }
    *evidence |= said;
    Some(PieceMove { to_file, to_rank, captures, ..origin })
}

fn at_move_end(cursor: Cursor) -> bool {
    cursor.at_word_end() || starts_score(cursor)
}

/// Whether a result begins here, as it does when it is glued to the last move.
fn starts_score(mut cursor: Cursor) -> bool {
    cursor.rest.starts_with(['0', '1'])
        && ["1-0", "0-1", "1/2", "0-0", "1:0", "0:1", "0.5"].iter().any(|score| cursor.eat_phrase(score))
}

fn is_capture_sign(c: char) -> bool {
    matches!(c, 'x' | 'X' | ':' | '×' | 'х' | 'Х')
}

/// `=Q`, `Q`, `/Q`, `-Q`, `:Q`, `(Q)` or `q`.
fn promotion(cursor: &mut Cursor, evidence: &mut Evidence) -> Option<Letter> {
    let is_spaced = cursor.eat(' ');
    let sign = cursor
        .take(|c| (matches!(c, '=' | '/' | '(') || (!is_spaced && (c == ':' || is_dash(c)))).then_some(c));
    if sign.is_some() {
        cursor.eat(' ');
    }
    let mut said = Evidence::NONE;
    let letter = take_letter(cursor, &mut said).or_else(|| {
        // A small Latin letter is UCI's, where this one is always the king.
        if cursor.eat('k') {
            return Some(Letter::Certain(PieceKind::King));
        }
        let capital = cursor.take(|c| c.to_uppercase().next().filter(|_| "pnbrqфлтк".contains(c)))?;
        take_letter(&mut Cursor::new(capital.encode_utf8(&mut [0; 4])), &mut said)
    })?;
    if sign == Some('(') && !cursor.eat(')') {
        return None;
    }
    let mut after = *cursor;
    let starts_next_move = is_spaced && after.eat(':');
    skip_signs(&mut after);
    if starts_next_move || !at_move_end(after) {
        return None;
    }
    if letter == Letter::LatinK && sign.is_none() {
        said |= Evidence::CYRILLIC_HABIT;
    }
    *evidence |= said;
    Some(letter)
}

fn null_move(cursor: &mut Cursor) -> bool {
    let mut after_dashes = *cursor;
    if after_dashes.eat_phrase("--") {
        // `--+` says that Black is winning.
        return !after_dashes.eat('+') && (cursor.eat_phrase("---") || cursor.eat_phrase("--"));
    }
    ["z0", "0000", "@@@@", "null", "pass", "(null)", "<>"].iter().any(|spelling| cursor.eat_phrase(spelling))
}

fn castling(cursor: &mut Cursor) -> Option<Wing> {
    let is_circle = |c| matches!(c, 'O' | '0' | 'o' | 'О' | 'о');
    let another_circle = |ahead: &mut Cursor| {
        ahead.attempt(|dash| {
            dash.skip_blanks();
            dash.eat_if(is_dash).then(|| dash.skip_blanks())
        });
        ahead.eat_if(is_circle).then_some(())
    };
    cursor.eat_if(is_circle).then_some(())?;
    cursor.attempt(another_circle)?;
    let is_long = !starts_score(*cursor) && cursor.attempt(another_circle).is_some();
    Some(if is_long { Wing::Queenside } else { Wing::Kingside })
}

/// Check, mate and en passant signs. The board knows better, so they carry no meaning.
fn skip_signs(cursor: &mut Cursor) {
    let check_sign = |ahead: &mut Cursor| {
        let sign =
            ahead.take(|c| (matches!(c, '+' | '#' | '†' | '‡' | '≠') || is_capture_sign(c)).then_some(c))?;
        let starts_assessment =
            sign == '+' && ahead.peek().is_some_and(|c| is_dash(c) || c == '=' || c == '/');
        (!starts_assessment).then_some(())
    };
    let en_passant_sign = |ahead: &mut Cursor| {
        ahead.skip_blanks();
        ahead.peek().filter(|c| matches!(c, 'e' | 'E' | '(' | 'н'))?;
        let spellings = [
            "e.p.",
            "e. p.",
            "e.p",
            "ep.",
            "ep",
            "e/p",
            "(e.p.)",
            "(ep)",
            "en passant",
            "на проходе",
            "на проході",
        ];
        spellings.iter().any(|spelling| ahead.eat_phrase(spelling)).then_some(())
    };
    while cursor.attempt(check_sign).or_else(|| cursor.attempt(en_passant_sign)).is_some() {}
}

impl WrittenMove {
    pub(crate) fn lacks_letter(self) -> bool {
        matches!(self, WrittenMove::Piece(PieceMove { letter: None, promotion: None, to_rank: Some(_), .. }))
    }

    /// The same move with `N` before it.
    pub(crate) fn by_knight(self) -> WrittenMove {
        match self {
            WrittenMove::Piece(mv) => {
                WrittenMove::Piece(PieceMove { letter: Some(Letter::Certain(PieceKind::Knight)), ..mv })
            }
            other => other,
        }
    }
}

impl PieceMove {
    fn is_knight_leap(&self) -> bool {
        let (Some(file), Some(rank), Some(to_rank)) = (self.from_file, self.from_rank, self.to_rank) else {
            return false;
        };
        file.abs_diff(self.to_file) * rank.abs_diff(to_rank) == 2
    }
}
