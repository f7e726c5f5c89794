//! The words of movetext, in every spelling.

use crate::{
    board::Color,
    game::GameResult,
    notation::{Cursor, Evidence, WrittenMove, is_blank, is_dash, lex_move},
};

#[derive(Clone, Copy)]
pub(super) enum Word {
    Move(WrittenMove),
    /// A lone `N` and a move with no piece's letter.
    KnightOrNovelty(WrittenMove),
    /// A move number, and how many dots follow it.
    Number(u32, usize),
    Mark(u8),
    Ending(Ending),
    /// Dots, commas and signs or words for check that stand apart.
    Filler,
    Unknown,
}

/// What closes a game's moves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Unfinished,
    Result(GameResult),
    /// A score that an arbiter gave, such as `1/2-0`, in half-points.
    Odd(u8, u8),
    /// The side to move resigns.
    Resignation,
}

/// Annotation symbols and their numeric glyphs, each before any that begins it.
const MARKS: [(&str, u8); 51] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("+--", 20),
    ("--+", 21),
    ("+-", 18),
    ("-+", 19),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+/=", 14),
    ("+=", 14),
    ("⩲", 14),
    ("=/+", 15),
    ("=+", 15),
    ("⩱", 15),
    ("=/∞", 44),
    ("=∞", 44),
    ("=/~", 44),
    ("==", 11),
    ("=", 10),
    ("∞", 13),
    ("~", 13),
    ("⨀", 22),
    ("○", 26),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("⇄", 132),
    ("⊕", 138),
    ("∆", 140),
    ("Δ", 140),
    ("⌓", 142),
    (">=", 142),
    ("≥", 142),
    ("<=", 143),
    ("≤", 143),
    ("∇", 141),
    ("[#]", DIAGRAM),
    ("(d)", DIAGRAM),
    ("⨁", 138),
];
const CHECK_WORDS: [&str; 5] = ["checkmate", "check", "mate", "шах", "мат"];
pub(super) const NOVELTY: u8 = 146;
const DIAGRAM: u8 = 220;
const LETTER_MARKS: [(&str, u8); 4] =
    [("N", NOVELTY), ("TN", NOVELTY), ("D", DIAGRAM), ("RR", EDITORS_REMARK)];
const EDITORS_REMARK: u8 = 145;

const WHITE_WINS: Ending = Ending::Result(GameResult::Win(Color::White));
const BLACK_WINS: Ending = Ending::Result(GameResult::Win(Color::Black));
const DRAW: Ending = Ending::Result(GameResult::Draw);
pub(super) const DOUBLE_FORFEIT: Ending = Ending::Odd(0, 0);

const RESULT_PHRASES: [(&str, Ending); 27] = [
    ("*", Ending::Unfinished),
    ("-:-", DOUBLE_FORFEIT),
    ("-/-", DOUBLE_FORFEIT),
    ("+:-", WHITE_WINS),
    ("-:+", BLACK_WINS),
    ("=-=", DRAW),
    ("=:=", DRAW),
    ("drawn", DRAW),
    ("draw", DRAW),
    ("remis", DRAW),
    ("ничья", DRAW),
    ("нічия", DRAW),
    ("white wins", WHITE_WINS),
    ("black wins", BLACK_WINS),
    ("black resigns", WHITE_WINS),
    ("white resigns", BLACK_WINS),
    ("чёрные сдались", WHITE_WINS),
    ("черные сдались", WHITE_WINS),
    ("белые сдались", BLACK_WINS),
    ("чорні здалися", WHITE_WINS),
    ("білі здалися", BLACK_WINS),
    ("белые выиграли", WHITE_WINS),
    ("чёрные выиграли", BLACK_WINS),
    ("черные выиграли", BLACK_WINS),
    ("білі виграли", WHITE_WINS),
    ("чорні виграли", BLACK_WINS),
    ("∗", Ending::Unfinished),
];

/// After "White wins", these begin something less than the game.
const SPOILS: [&str; 20] = [
    "a",
    "an",
    "material",
    "two",
    "back",
    "the exchange",
    "the queen",
    "the rook",
    "the bishop",
    "the knight",
    "the pawn",
    "пешку",
    "фигуру",
    "качество",
    "ладью",
    "ферзя",
    "пішака",
    "фігуру",
    "якість",
    "туру",
];

/// Takes one word, or one character at least. The cursor must not be at a blank or at the end.
#[inline]
pub(super) fn next_word(cursor: &mut Cursor, evidence: &mut Evidence) -> Word {
    if let Some((number, dots, length)) = dotted_number(cursor.rest.as_bytes()) {
        cursor.advance(length);
        return Word::Number(number, dots);
    }
    match lex_move(cursor, evidence) {
        Some(written) => Word::Move(written),
        None => unusual_word(cursor, evidence),
    }
}

/// A short cut for `12.` and `12...`: the number, its dots and its length.
#[inline(always)]
pub(super) fn dotted_number(bytes: &[u8]) -> Option<(u32, usize, usize)> {
    let bytes: &[u8; 8] = bytes.first_chunk().filter(|bytes| matches!(bytes[0], b'1'..=b'9'))?;
    let (mut number, mut digits) = (0, 0);
    while digits < 4 && bytes[digits].is_ascii_digit() {
        number = number * 10 + u32::from(bytes[digits] - b'0');
        digits += 1;
    }
    let dots = if bytes[digits..].starts_with(b"...") { 3 } else { 1 };
    (bytes[digits] == b'.').then_some((number, dots, digits + dots))
}

fn unusual_word(cursor: &mut Cursor, evidence: &mut Evidence) -> Word {
    if let Some(ending) = cursor.attempt(ending) {
        return Word::Ending(ending);
    }
    let loose_knight = |ahead: &mut Cursor| {
        (ahead.eat('N') && ahead.skip_blanks())
            .then(|| lex_move(ahead, evidence))?
            .filter(|it| it.lacks_letter())
    };
    if let Some(written) = cursor.attempt(loose_knight) {
        return Word::KnightOrNovelty(written);
    }
    if let Some(word) = cursor.attempt(number).or_else(|| cursor.attempt(mark).map(Word::Mark)) {
        return word;
    }
    if cursor.eat_if(|c| is_dot(c) || matches!(c, ',' | '+' | '#' | '×' | '†' | '‡')) {
        return Word::Filler;
    }
    let check_word = |ahead: &mut Cursor| {
        (CHECK_WORDS.iter().any(|word| ahead.eat_phrase(word)) && ahead.at_word_end()).then_some(())
    };
    if cursor.attempt(check_word).is_some() {
        return Word::Filler;
    }
    cursor.eat_if(|_| true);
    cursor.eat_while(|c| !is_blank(c) && !matches!(c, '{' | '}' | '(' | ')' | '[' | ']' | ';'));
    Word::Unknown
}

fn is_dot(c: char) -> bool {
    matches!(c, '.' | '…')
}

fn number(cursor: &mut Cursor) -> Option<Word> {
    let number = cursor.eat_while(|c| c.is_ascii_digit()).parse().ok()?;
    let dots: usize = cursor.eat_while(is_dot).chars().map(|dot| if dot == '.' { 1 } else { 3 }).sum();
    let dots = if dots == 0 && cursor.eat_phrase(": ") { 1 } else { dots };
    (dots > 0 || cursor.peek().is_none_or(|c| is_blank(c) || c == ')')).then_some(Word::Number(number, dots))
}

fn mark(cursor: &mut Cursor) -> Option<u8> {
    if cursor.eat('$') {
        return cursor.eat_while(|c| c.is_ascii_digit()).parse().ok();
    }
    if let Some(&(_, glyph)) = MARKS.iter().find(|(symbol, _)| cursor.eat_phrase(symbol)) {
        return Some(glyph);
    }
    let word = cursor.eat_while(|c| c.is_ascii_uppercase());
    LETTER_MARKS.iter().find(|(letters, _)| *letters == word && cursor.at_word_end()).map(|&(_, glyph)| glyph)
}

fn names_spoils(mut cursor: Cursor) -> bool {
    let is_next = |mut ahead: Cursor, word: &str| {
        ahead.eat_phrase(word) && ahead.peek().is_none_or(|c| !c.is_alphanumeric())
    };
    cursor.eat(' ') && SPOILS.iter().any(|word| is_next(cursor, word))
}

pub(super) fn ending(cursor: &mut Cursor) -> Option<Ending> {
    let bracketed = |ahead: &mut Cursor| ahead.eat('(').then(|| score(ahead))?.filter(|_| ahead.eat(')'));
    let ending = (cursor.attempt(score).or_else(|| cursor.attempt(bracketed))).or_else(|| {
        let &(phrase, ending) = RESULT_PHRASES.iter().find(|(phrase, _)| cursor.eat_phrase(phrase))?;
        (!phrase.contains(' ') || !names_spoils(*cursor)).then_some(ending)
    })?;
    // The next file of a careless join may begin with its first move number.
    (ending == Ending::Unfinished || cursor.at_word_end() || cursor.rest.starts_with("1.")).then_some(ending)
}

fn score(cursor: &mut Cursor) -> Option<Ending> {
    let half_points = |cursor: &mut Cursor| {
        if ["1/2", "½", "0.5", "0,5", "1⁄2", ".5"].iter().any(|half| cursor.eat_phrase(half)) {
            return Some(1);
        }
        cursor.take(|c| match c {
            '1' => Some(2),
            '0' | 'O' => Some(0),
            _ => None,
        })
    };
    let white = half_points(cursor)?;
    let black = cursor.attempt(|ahead| {
        ahead.skip_blanks();
        ahead.eat_if(|c| is_dash(c) || c == ':').then(|| ahead.skip_blanks())?;
        half_points(ahead)
    });
    match (white, black) {
        (2, Some(0)) => Some(WHITE_WINS),
        (0, Some(2)) => Some(BLACK_WINS),
        (1, Some(1) | None) => Some(DRAW),
        (_, Some(black)) => Some(Ending::Odd(white, black)),
        (_, None) => None,
    }
}
