//! A position written as a list of pieces for each side.

use std::{error::Error, fmt};

use super::{
    Cursor, Language, excerpt, is_blank, is_dash,
    letters::{Evidence, Letter, take_file, take_letter, take_rank},
};
use crate::{
    board::{Color, Piece, PieceKind, Square, SquareSet},
    position::{Position, Setup, SetupError, Wing},
};

struct Words {
    language: Language,
    sides: [&'static str; 2],
    /// One pawn, and several.
    pawns: [&'static str; 2],
    to_move: [&'static str; 2],
    /// The same as problems put it.
    to_play: [&'static str; 2],
}

const WORDS: [Words; 3] = [
    Words {
        language: Language::English,
        sides: ["White", "Black"],
        pawns: ["pawn", "pawns"],
        to_move: ["White to move", "Black to move"],
        to_play: ["White to play", "Black to play"],
    },
    Words {
        language: Language::Ukrainian,
        sides: ["білі", "чорні"],
        pawns: ["п.", "пп."],
        to_move: ["Хід білих", "Хід чорних"],
        to_play: ["Білі починають", "Чорні починають"],
    },
    Words {
        language: Language::Russian,
        sides: ["белые", "чёрные"],
        pawns: ["п.", "пп."],
        to_move: ["Ход белых", "Ход чёрных"],
        to_play: ["Белые начинают", "Чёрные начинают"],
    },
];

const PAWN_WORDS: [&str; 10] = ["pawns", "pawn", "pp", "пешки", "пешка", "пішаки", "пішак", "п.п", "пп", "п"];

impl Position {
    /// Reads a piece list, as [`Setup::from_piece_list`] describes.
    ///
    /// ```
    /// use chess_core::{Language, Position};
    ///
    /// let position = Position::from_piece_list("белые: Крe1, Фc5; пп. d4, e4. чёрные: Крe8.")?;
    /// assert_eq!(position.piece_list(Language::English), "White: Ke1, Qc5; pawns d4, e4.\nBlack: Ke8.");
    /// # Ok::<(), chess_core::PieceListError>(())
    /// ```
    pub fn from_piece_list(text: &str) -> Result<Position, PieceListError> {
        Setup::from_piece_list(text)?.to_position().map_err(PieceListError::Setup)
    }

    /// A line for each side, king first and pawns last, and a third if Black is to move.
    /// The form has no place for castling rights, en passant or the counters.
    pub fn piece_list(&self, language: Language) -> String {
        let words = WORDS.iter().find(|words| words.language == language).unwrap_or(&WORDS[0]);
        let setup = Setup::from(self);
        let names = |color, kind| {
            let mut squares: Vec<_> = setup.squares_of(color, kind).into_iter().collect();
            squares.sort_by_key(|square| square.file());
            squares.into_iter().map(move |square| format!("{}{square}", language.letter(kind)))
        };
        let mut lines = Vec::new();
        for color in Color::ALL {
            let pieces: Vec<_> =
                PieceKind::ALL[1..].iter().rev().flat_map(|&kind| names(color, kind)).collect();
            let pawns: Vec<_> = names(color, PieceKind::Pawn).collect();
            let mut line = format!("{}: {}", words.sides[color.index()], pieces.join(", "));
            if !pawns.is_empty() {
                line += &format!("; {} {}", words.pawns[usize::from(pawns.len() > 1)], pawns.join(", "));
            }
            lines.push(line + ".");
        }
        if self.turn() == Color::Black {
            lines.push(format!("{}.", words.to_move[1]));
        }
        lines.join("\n")
    }
}

impl Setup {
    /// Reads a list of pieces in English, Ukrainian or Russian, such as
    /// `White: Ke1, Qc5; pawns d4, e4. Black: Ke8.`
    ///
    /// White moves first unless the text says "Black to move". A king and rook on their starting
    /// squares may castle.
    pub fn from_piece_list(text: &str) -> Result<Setup, PieceListError> {
        let mut cursor = Cursor::new(text);
        let mut setup = Setup::empty();
        let mut side = None;
        // The last piece that had a letter, and the bare squares that have followed one.
        let (mut lettered, mut bare) = (None, Vec::new());
        loop {
            cursor.eat_while(|c| is_blank(c) || is_dash(c) || matches!(c, ',' | ';' | '.' | ':'));
            if cursor.rest.is_empty() {
                break;
            }
            if let Some(turn) = turn_phrase(&mut cursor) {
                setup.set_turn(turn);
            } else if let Some(label) = side_label(&mut cursor) {
                (side, lettered, bare) = (Some(label), None, Vec::new());
            } else if PAWN_WORDS.iter().any(|word| eat_word(&mut cursor, word)) {
                // The pawns come only now, so `Ra1, h1` was two rooks.
                bare.drain(..).for_each(|(square, piece)| setup.set_piece(square, Some(piece)));
                lettered = None;
            } else if !skip_count(&mut cursor) {
                let word = { cursor }.eat_while(|c| !is_blank(c) && !matches!(c, ',' | ';'));
                let (color, language) = side.ok_or_else(|| PieceListError::NoSide(excerpt(word)))?;
                let found = cursor.attempt(|ahead| placed_piece(ahead, language));
                let (kind, square) = found.ok_or_else(|| PieceListError::Unreadable(excerpt(word)))?;
                if setup.piece_at(square).is_some() {
                    return Err(PieceListError::SquareTaken(square));
                }
                let piece = Piece::new(color, kind);
                setup.set_piece(square, Some(piece));
                if kind != PieceKind::Pawn {
                    lettered = Some(piece);
                } else if word.chars().nth(1).is_some_and(|rank| rank.is_ascii_digit()) {
                    bare.extend(lettered.map(|piece| (square, piece)));
                }
            }
        }
        let corners = Color::ALL.into_iter().flat_map(|color| Wing::ALL.map(|wing| wing.corner(color)));
        setup.set_castling_rooks(corners.collect::<SquareSet>());
        Ok(setup)
    }
}

/// Takes the word that opens a side's list.
pub(crate) fn side_label(cursor: &mut Cursor) -> Option<(Color, Language)> {
    take_side_phrase(cursor, |words| words.sides)
}

/// Takes a phrase that says whose move it is.
pub(crate) fn turn_phrase(cursor: &mut Cursor) -> Option<Color> {
    let found = take_side_phrase(cursor, |words| words.to_move);
    found.or_else(|| take_side_phrase(cursor, |words| words.to_play)).map(|(color, _)| color)
}

fn take_side_phrase(
    cursor: &mut Cursor,
    phrases: fn(&Words) -> [&'static str; 2],
) -> Option<(Color, Language)> {
    let initial = cursor.peek()?.to_lowercase().next();
    WORDS.iter().find_map(|words| {
        let color = Color::ALL.into_iter().find(|color| {
            let phrase = phrases(words)[color.index()];
            if phrase.chars().flat_map(char::to_lowercase).next() != initial {
                return false;
            }
            let phrase = phrase.to_lowercase();
            [phrase.replace('ё', "е"), phrase.replace('і', "i"), phrase]
                .iter()
                .any(|spelling| eat_word(cursor, spelling))
        })?;
        Some((color, words.language))
    })
}

/// The piece count that books put in brackets.
fn skip_count(cursor: &mut Cursor) -> bool {
    let count = |ahead: &mut Cursor| {
        (ahead.eat('(') && !ahead.eat_while(|c| c.is_ascii_digit()).is_empty() && ahead.eat(')'))
            .then_some(())
    };
    cursor.attempt(count).is_some()
}

fn eat_word(cursor: &mut Cursor, word: &str) -> bool {
    cursor.attempt(|ahead| (ahead.eat_phrase(word) && ahead.at_word_end()).then_some(())).is_some()
}

fn placed_piece(cursor: &mut Cursor, language: Language) -> Option<(PieceKind, Square)> {
    let mut evidence = Evidence::NONE;
    let kind = match take_letter(cursor, &mut evidence) {
        None => PieceKind::Pawn,
        Some(Letter::Certain(kind)) => kind,
        Some(Letter::LatinK) if language == Language::English => PieceKind::King,
        Some(Letter::LatinK | Letter::CyrillicK) => PieceKind::Knight,
    };
    cursor.skip_blanks();
    let square = Square::at(take_file(cursor, &mut evidence)?, take_rank(cursor)?);
    cursor.at_word_end().then_some((kind, square))
}

/// Why a text is not a piece list of a playable position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PieceListError {
    /// This word comes before `White:` or `Black:`.
    NoSide(String),
    /// This word is not a piece and a square.
    Unreadable(String),
    /// Two pieces are put on this square.
    SquareTaken(Square),
    /// The list is well formed, but the position is not playable.
    Setup(SetupError),
}

impl fmt::Display for PieceListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSide(word) => write!(f, "the list must begin with White: or Black:, not {word}"),
            Self::Unreadable(word) => write!(f, "not a piece and a square: {word}"),
            Self::SquareTaken(square) => write!(f, "two pieces are put on {square}"),
            Self::Setup(error) => error.fmt(f),
        }
    }
}

impl Error for PieceListError {}
