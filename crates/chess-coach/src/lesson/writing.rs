//! Checks a move or a position that a learner has written down, and finds the first slip.
//!
//! `chess-core` reads any language and forgives missing marks. A teacher must not.

use chess_core::{Color, Language, Move, Notation, Piece, PieceKind, Position, Square, SquareSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveSlip {
    /// The letter is not that of this piece, which moved.
    Letter(PieceKind),
    /// The square left is wrong, or is needed because two pieces could have moved, or a pawn took.
    Origin(Square),
    /// Whether the move is a capture, which the text has the other way.
    Capture(bool),
    Target(Square),
    Promotion(Option<PieceKind>),
    Castling {
        is_short: bool,
    },
    /// The mark that belongs at the end: `+`, `#` or none.
    Mark(Option<char>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PositionSlip {
    Unreadable(String),
    /// What really stands on a square that was named.
    Holds(Square, Option<Piece>),
    Twice(Square),
    Missing(Square, Piece),
}

/// Accepts the short form and the long one.
pub fn check_move(position: &Position, mv: Move, text: &str, language: Language) -> Result<(), MoveSlip> {
    let text = tidy(text, language);
    let text = text.trim_end_matches(['!', '?', '.']);
    let (body, mark) = match text.char_indices().last() {
        Some((end, mark @ ('+' | '#'))) => (&text[..end], Some(mark)),
        Some((end, '×')) => (&text[..end], Some('#')),
        _ => (text, None),
    };
    let body = body.replace(['x', 'х', '×'], ":").replace('=', "");
    if mv.is_castling() {
        let is_short = mv.to().file() > 4;
        let is_right = body.replace(['O', 'o', 'О', 'о'], "0") == if is_short { "0-0" } else { "0-0-0" };
        if !is_right {
            return Err(MoveSlip::Castling { is_short });
        }
    } else {
        check_body(position, mv, &body, language)?;
    }
    let after = position.play_unchecked(mv);
    let due = if after.is_checkmate() { Some('#') } else { after.is_check().then_some('+') };
    if mark == due { Ok(()) } else { Err(MoveSlip::Mark(due)) }
}

fn check_body(position: &Position, mv: Move, body: &str, language: Language) -> Result<(), MoveSlip> {
    let mover = position.piece_at(mv.from()).map_or(PieceKind::Pawn, Piece::kind);
    let (letter, rest) = split_letter(body, language);
    if letter != mover || rest.starts_with(char::is_uppercase) {
        return Err(MoveSlip::Letter(mover));
    }
    let (squares, promotion) = rest.split_at(rest.find(char::is_uppercase).unwrap_or(rest.len()));
    let (from, to, takes) = (mv.from().to_string(), mv.to().to_string(), position.captured(mv).is_some());
    // Russian and Ukrainian may write a pawn's capture as its two files, with or without the rank.
    let files = format!("{}{}", &from[..1], &to[..1]);
    let is_brief = takes && mover == PieceKind::Pawn && language != Language::English;
    if !(is_brief && [files.clone(), files + &to[1..]].iter().any(|brief| brief == squares)) {
        let split = squares.char_indices().rev().nth(1).map_or(0, |(index, _)| index);
        let (head, target) = squares.split_at(split);
        let origin = head.trim_end_matches(['-', ':']);
        if origin != from && origin != least_origin(position, mv) {
            let is_about_origin = target == to || origin.len() == 2;
            return Err(if is_about_origin {
                MoveSlip::Origin(mv.from())
            } else {
                MoveSlip::Target(mv.to())
            });
        } else if head.ends_with(':') != takes {
            return Err(MoveSlip::Capture(takes));
        } else if target != to {
            return Err(MoveSlip::Target(mv.to()));
        }
    }
    let due = mv.promotion().map_or("", |kind| language.letter(kind));
    if promotion == due { Ok(()) } else { Err(MoveSlip::Promotion(mv.promotion())) }
}

/// As much of the square left as the short form gives.
fn least_origin(position: &Position, mv: Move) -> String {
    let san = position.write_move(mv, Notation::short(Language::English));
    let head = &san[..san.rfind(&mv.to().to_string()).unwrap_or(0)];
    head.trim_start_matches(char::is_uppercase).trim_end_matches('x').to_owned()
}

/// Checks one side's list of pieces, which may be in any order.
pub fn check_side(
    position: &Position,
    side: Color,
    text: &str,
    language: Language,
) -> Result<(), PositionSlip> {
    let mut named = SquareSet::EMPTY;
    let mut pending = String::new();
    for word in
        text.split([',', ';', '.', ' ', '\u{a0}']).filter(|word| !word.is_empty() && !is_heading(word))
    {
        pending += word;
        let tidied = tidy(&pending, language);
        let (kind, rest) = split_letter(&tidied, language);
        // A letter may stand apart from its square.
        if rest.is_empty() {
            continue;
        }
        let word = std::mem::take(&mut pending);
        let square = rest.parse::<Square>().ok().filter(|square| square.to_string() == rest);
        let square = square.ok_or(PositionSlip::Unreadable(word))?;
        if position.piece_at(square) != Some(Piece::new(side, kind)) {
            return Err(PositionSlip::Holds(square, position.piece_at(square)));
        } else if named.contains(square) {
            return Err(PositionSlip::Twice(square));
        }
        named |= square;
    }
    if !pending.is_empty() {
        return Err(PositionSlip::Unreadable(pending));
    }
    let missing =
        position.pieces().filter(|&(square, piece)| piece.color() == side && !named.contains(square));
    let first = missing.min_by_key(|(_, piece)| std::cmp::Reverse(piece.kind().index()));
    first.map_or(Ok(()), |(square, piece)| Err(PositionSlip::Missing(square, piece)))
}

/// A side's name, or the word before its pawns.
fn is_heading(word: &str) -> bool {
    let word = word.trim_end_matches(':').to_lowercase();
    let names = ["white", "black", "білі", "чорні", "белые", "чёрные", "черные"];
    let pawns = ["pawn", "pawns", "п", "пп", "пішак", "пішаки", "пешка", "пешки"];
    names.iter().chain(&pawns).any(|&known| known == word)
}

/// The piece whose letter begins the text, and the rest.
fn split_letter(text: &str, language: Language) -> (PieceKind, &str) {
    // The king comes first, since its Cyrillic letters begin with the knight's.
    let split = |kind| Some((kind, text.strip_prefix(language.letter(kind))?));
    PieceKind::ALL.into_iter().rev().find_map(split).unwrap_or((PieceKind::Pawn, text))
}

/// Drops spaces, and settles the characters that look alike.
fn tidy(text: &str, language: Language) -> String {
    let is_cyrillic = language != Language::English;
    let settle = |c| match c {
        '–' | '—' | '−' | '‑' => '-',
        'а' => 'a',
        'в' => 'b',
        'с' => 'c',
        'е' => 'e',
        'K' if is_cyrillic => 'К',
        'C' if is_cyrillic => 'С',
        'T' if is_cyrillic => 'Т',
        'p' if is_cyrillic => 'р',
        other => other,
    };
    text.chars().filter(|c| !c.is_whitespace()).map(settle).collect()
}
