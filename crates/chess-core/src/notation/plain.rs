//! A short cut for the moves that make up nearly every file: `e4`, `exd5`, `Nf3`, `Rad1`, `Qxf7+`.
//! Whatever it reads, the full grammar reads alike.

use super::{
    letters::{Evidence, Letter},
    lex::PieceMove,
};
use crate::board::{PieceKind, Square, SquareSet};

#[derive(Clone, Copy)]
pub(crate) struct PlainMove {
    /// A `K` counts as a king, though in a Cyrillic game it is a knight.
    pub(super) kind: PieceKind,
    /// The file or rank that the piece comes from, as written; 0 if there is none. A pawn always has one.
    origin: u8,
    pub(super) to: Square,
    captures: bool,
}

static KINDS: [PieceKind; 256] = {
    let mut table = [PieceKind::Pawn; 256];
    let mut index = 1;
    while index < PieceKind::ALL.len() {
        table[PieceKind::ALL[index].letter() as usize] = PieceKind::ALL[index];
        index += 1;
    }
    table
};

const PIECE: usize = 1;
const FILE: usize = 2;
const RANK: usize = 3;
const CAPTURE: usize = 4;

/// What each byte can be in a move, in three bits that are never all zero.
static CLASSES: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = match byte as u8 {
            b'N' | b'B' | b'R' | b'Q' | b'K' => PIECE,
            b'a'..=b'h' => FILE,
            b'1'..=b'8' => RANK,
            b'x' => CAPTURE,
            _ => 7,
        } as u8;
        byte += 1;
    }
    table
};

/// What may stand before the target square.
#[derive(Clone, Copy)]
struct Form {
    /// The place of the origin's byte, and a mask that clears that byte if there is no origin.
    origin_at: u8,
    origin_mask: u8,
    captures: bool,
}

/// By the classes of up to three bytes.
static FORMS: [Option<Form>; 512] = {
    const fn form(origin_at: u8, origin_mask: u8, captures: bool) -> Option<Form> {
        Some(Form { origin_at, origin_mask, captures })
    }
    let mut table = [None; 512];
    table[0] = form(0, !0, false);
    table[FILE | CAPTURE << 3] = form(0, !0, true);
    table[PIECE] = form(0, 0, false);
    table[PIECE | CAPTURE << 3] = form(0, 0, true);
    table[PIECE | FILE << 3] = form(1, !0, false);
    table[PIECE | RANK << 3] = form(1, !0, false);
    table[PIECE | FILE << 3 | CAPTURE << 6] = form(1, !0, true);
    table[PIECE | RANK << 3 | CAPTURE << 6] = form(1, !0, true);
    table
};

static BEGINS_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = matches!(byte as u8, b'{' | b'$' | b'1'..=b'9' | b'a'..=b'd' | b'f'..=b'h' | b'A'..=b'D' | b'F'..=b'W');
        byte += 1;
    }
    table
};

/// Whether these bytes are a blank and surely another word, unlike the `x` of `e4 x d5`, or `e.p.`
#[inline(always)]
pub(crate) fn ends_move([blank, next, after]: [u8; 3]) -> bool {
    matches!(blank, b' ' | b'\n')
        && (BEGINS_WORD[usize::from(next)] || (next == b'e' && (after == b'x' || after.is_ascii_digit())))
}

/// The squares that each origin allows; none if it is no file or rank.
static ORIGINS: [SquareSet; 256] = {
    let mut table = [SquareSet::EMPTY; 256];
    table[0] = SquareSet::ALL;
    let mut index = 0;
    while index < 8 {
        table[(b'a' + index) as usize] = SquareSet::of_file(index);
        table[(b'1' + index) as usize] = SquareSet::of_rank(index);
        index += 1;
    }
    table
};

impl PlainMove {
    /// The move that is the first `length` bytes, if a blank and another word follow it.
    ///
    /// It is read from both ends, and by tables rather than branches: the processor cannot foresee
    /// which form comes next.
    #[inline(always)]
    pub(crate) fn read(bytes: &[u8; 16], length: usize) -> Option<PlainMove> {
        let at = |index: usize| bytes[index % 16];
        let class = |index: usize| usize::from(CLASSES[usize::from(at(index))]) << (3 * index);
        let target = length.wrapping_sub(2 + usize::from(at(length.wrapping_sub(1)) == b'+'));
        let in_form = *[0, 0o7, 0o77, 0o777].get(target)?;
        let form = FORMS[(class(0) | class(1) | class(2)) & in_form]?;
        let (kind, file, rank) =
            (KINDS[usize::from(at(0))], at(target).wrapping_sub(b'a'), at(target + 1).wrapping_sub(b'1'));
        let promotes = (kind == PieceKind::Pawn) & (rank.wrapping_sub(1) > 5);
        let origin = at(form.origin_at.into()) & form.origin_mask;
        ((file | rank) < 8 && !promotes && ends_move([at(length), at(length + 1), at(length + 2)]))
            .then(|| PlainMove { kind, origin, to: Square::at(file, rank), captures: form.captures })
    }

    #[inline(always)]
    pub(crate) fn evidence(self) -> Evidence {
        if matches!(self.kind, PieceKind::Pawn | PieceKind::King) {
            Evidence::NONE
        } else {
            Evidence::ENGLISH
        }
    }

    /// The squares from which the piece may come.
    #[inline(always)]
    pub(super) fn origins(self) -> SquareSet {
        ORIGINS[usize::from(self.origin)]
    }

    pub(super) fn in_full(self) -> PieceMove {
        let is_written = self.kind != PieceKind::Pawn || self.captures;
        let origin = |first: u8| self.origin.checked_sub(first).filter(|&index| is_written && index < 8);
        PieceMove {
            letter: match self.kind {
                PieceKind::Pawn => None,
                PieceKind::King => Some(Letter::LatinK),
                kind => Some(Letter::Certain(kind)),
            },
            from_file: origin(b'a'),
            from_rank: origin(b'1'),
            to_file: self.to.file(),
            to_rank: Some(self.to.rank()),
            captures: self.captures,
            promotion: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{Cursor, WrittenMove, lex_move};

    #[test]
    fn the_full_grammar_reads_each_plain_move_alike() {
        let mut rng = fastrand::Rng::with_seed(3);
        let mut plain_moves = 0;
        for _ in 0..400_000 {
            let mut signs = |from: &str, count| {
                (0..count)
                    .filter_map(|_| rng.choice(from.as_bytes()).map(|&byte| char::from(byte)))
                    .collect::<String>()
            };
            let word = [("NKBbe1\0", 1), ("xxbe2-", 1), ("xx", 1), ("abe", 1), ("148", 1), ("+", 1)]
                .map(|(from, count)| if signs("yyn", 1) == "y" { signs(from, count) } else { String::new() })
                .concat();
            let text = format!("{word} {}{:16}", signs("ep.xQ4-{$ ", 3), "");
            let Some(plain) = PlainMove::read(text.as_bytes().first_chunk().unwrap(), word.len()) else {
                continue;
            };
            let (mut cursor, mut evidence) = (Cursor::new(&text), Evidence::NONE);
            let full = lex_move(&mut cursor, &mut evidence);
            assert!(matches!(full, Some(WrittenMove::Piece(full)) if full == plain.in_full()), "{text}");
            assert!(evidence == plain.evidence() && cursor.rest == &text[word.len()..], "{text}");
            plain_moves += 1;
        }
        assert!(plain_moves > 10_000, "{plain_moves}");
    }
}
