//! What a line looks like: moves, a position, or prose.

use crate::{
    format::pgn::{
        lex::{Word, next_word},
        phrase,
    },
    notation::{Cursor, Evidence, is_blank, lex_move},
};

/// Whether the line from here reads as moves, rather than as prose that names some.
pub(super) fn starts_moves(cursor: Cursor) -> bool {
    Probe::at(cursor).is_movetext()
}

/// Whether two words stand between `1.` and `2.`. Such a game must be refused, not passed over,
/// even if its first move is in no notation that is read.
pub(super) fn is_numbered_like_moves(mut cursor: Cursor) -> bool {
    let mut skip_word = |start| {
        let is_there = cursor.eat_phrase(start);
        cursor.skip_blanks();
        let word = cursor.eat_while(|c| !is_blank(c));
        cursor.skip_blanks();
        is_there.then(|| word.contains(|c: char| c.is_ascii_digit()))
    };
    let mut has_digit = || Some([skip_word("1.")?, skip_word("")?, skip_word("2.")?]);
    has_digit().is_some_and(|words| words[1] && (words[0] || words[2]))
}

/// Whether the line's first words all name squares, as unnumbered moves do in any notation.
pub(super) fn is_spelt_like_moves(mut cursor: Cursor) -> bool {
    const WORDS: usize = 4;
    let is_move_like =
        |word: &&str| names_square(word) && word.ends_with(|c: char| c.is_ascii_digit() || c == '+');
    cursor.eat_line().split_whitespace().take(WORDS).take_while(is_move_like).count() == WORDS
}

/// Whether a RON save begins here. Joined to PGN, it must be refused and not passed over.
pub(super) fn starts_save(mut cursor: Cursor) -> bool {
    cursor.eat('(') && cursor.rest.trim_start().starts_with("version:")
}

/// Whether a line begins with a move or a labelled result, or holds a position, a numbered move or a
/// run of moves, in any notation.
pub(super) fn looks_like_chess(line: &str) -> bool {
    let is_number =
        |word: &str| word.trim_end_matches(['.', '…']).parse::<u16>().is_ok() && word.ends_with(['.', '…']);
    let is_move = |word: &str| {
        let word = word.trim_end_matches(|c: char| c.is_ascii_punctuation());
        let ends_in_square = word.ends_with(|c| matches!(c, '1'..='8')) && word.chars().count() <= 10;
        (ends_in_square && names_square(word)) || word.ends_with("O-O")
    };
    let is_glued = |word: &str| {
        word.rfind(['.', '…']).is_some_and(|at| {
            let (number, rest) = word.split_at(word.ceil_char_boundary(at + 1));
            is_number(number) && is_move(rest)
        })
    };
    let mut previous = "";
    for word in line.split(is_blank).filter(|word| !word.is_empty()) {
        let follows_chess = is_number(previous) || is_move(previous) || previous.ends_with(':');
        let is_broken_fen = matches!(word, "w" | "b") && previous.matches('/').count() >= 2;
        if (follows_chess && is_move(word)) || is_glued(word) || is_broken_fen {
            return true;
        }
        previous = word;
    }
    holds_board(line)
        || Probe::at(Cursor::new(line)).is_movetext()
        || line.split(is_blank).next().is_some_and(is_move_word)
        || phrase::labelled_result(&mut Cursor::new(line)).is_some()
}

/// Whether any word of a line is a move.
pub(super) fn names_move(line: &str) -> bool {
    line.split(|c| is_blank(c) || "({.…".contains(c)).any(is_move_word)
}

/// A move with no square, such as `de` or `pass`, is likelier a word.
fn is_move_word(word: &str) -> bool {
    (names_square(word) || word.starts_with("O-O"))
        && lex_move(&mut Cursor::new(word), &mut Evidence::default()).is_some()
}

pub(super) fn holds_board(line: &str) -> bool {
    line.split(|c| !is_board_char(c)).any(|word| word.matches('/').count() >= 7 && is_board(word))
}

pub(super) fn is_board_char(c: char) -> bool {
    c.is_alphanumeric() || c == '/'
}

/// Whether a word is meant as a FEN's board, well formed or not, and is no path or date.
pub(super) fn is_board(word: &str) -> bool {
    const MIN_SLASHES: usize = 5;
    const LONGEST_RANK: usize = 16;
    let slashes = word.matches('/').count();
    slashes >= MIN_SLASHES
        && !word.starts_with('/')
        && (word.contains(['k', 'K', 'К']) || slashes == 7)
        && word.contains(|c: char| c.is_ascii_digit())
        && word.split('/').all(|rank| rank.len() <= LONGEST_RANK)
}

pub(super) fn names_square(word: &str) -> bool {
    word.chars()
        .zip(word.chars().skip(1))
        .any(|(file, rank)| rank.is_ascii_digit() && "abcdefghавсе".contains(file))
}

/// A look at how a line begins.
pub(super) struct Probe<'a> {
    pub(super) first_number: Option<u32>,
    /// The moves before any unknown word.
    pub(super) moves: usize,
    /// Whether no unknown word was met.
    pub(super) is_clean: bool,
    /// Whether the unknown word might be a move in a notation that is not read.
    stopped_at_square: bool,
    pub(super) end: Cursor<'a>,
}

impl<'a> Probe<'a> {
    pub(super) fn at(mut cursor: Cursor<'a>) -> Probe<'a> {
        const MAX_WORDS: usize = 24;
        let mut probe =
            Probe { first_number: None, moves: 0, is_clean: true, stopped_at_square: false, end: cursor };
        for _ in 0..MAX_WORDS {
            let gap = cursor.eat_while(is_blank);
            let is_line_done = gap.contains('\n') && probe.moves > usize::from(probe.first_number.is_none());
            let is_stray_number = gap.matches('\n').count() > 1 && probe.moves == 0;
            if is_line_done
                || is_stray_number
                || cursor.peek().is_none_or(|c| matches!(c, '{' | '(' | ';' | '['))
            {
                break;
            }
            let start = cursor;
            match next_word(&mut cursor, &mut Evidence::default()) {
                // Dashes with no number before them are a rule, not a pass.
                Word::Move(_)
                    if probe.first_number.is_some()
                        || cursor.since(start).contains(char::is_alphanumeric) =>
                {
                    probe.moves += 1;
                }
                Word::KnightOrNovelty(_) => probe.moves += 1,
                Word::Number(number, _) if probe.moves == 0 && probe.first_number.is_none() => {
                    probe.first_number = Some(number);
                    cursor.eat(')');
                }
                Word::Number(..) | Word::Mark(_) | Word::Ending(_) if probe.moves > 0 => {}
                Word::Filler if probe.first_number.is_some() || probe.moves > 0 => {}
                _ => {
                    probe.is_clean = false;
                    probe.stopped_at_square = names_square(cursor.since(start));
                    break;
                }
            }
            probe.end = cursor;
        }
        probe
    }

    pub(super) fn is_movetext(&self) -> bool {
        match self.first_number {
            Some(1) => self.moves > 0 || self.stopped_at_square,
            Some(_) => self.moves > 0 && (self.is_clean || self.moves > 2),
            None => {
                let goes_on =
                    || self.end.rest.trim_start().chars().next().is_none_or(|c| c == '{' || c == '(');
                self.moves > 1
                    || (self.moves == 1 && (self.stopped_at_square || (self.is_clean && goes_on())))
            }
        }
    }
}
