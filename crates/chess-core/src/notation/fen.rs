//! FEN, X-FEN and Shredder-FEN.

use std::{error::Error, fmt, str::FromStr};

use super::{Cursor, epd, excerpt, is_blank, is_dash};
use crate::{
    board::{Color, Piece, PieceKind, Square, SquareSet},
    position::{Position, Setup, SetupError, Variant, Wing},
};

impl Position {
    /// Reads FEN, X-FEN, Shredder-FEN or EPD, as [`Setup::from_fen`] describes.
    ///
    /// ```
    /// use chess_core::Position;
    ///
    /// let position = Position::from_fen("4k3/8/8/8/8/8/8/Q3K3 b")?;
    /// assert_eq!(position.fen(), "4k3/8/8/8/8/8/8/Q3K3 b - - 0 1");
    /// # Ok::<(), chess_core::FenError>(())
    /// ```
    pub fn from_fen(text: &str) -> Result<Position, FenError> {
        Ok(Setup::from_fen(text)?.to_position()?)
    }

    /// As [`Position::from_fen`], for a position whose variant is known.
    pub fn from_fen_in(text: &str, variant: Variant) -> Result<Position, FenError> {
        Ok(read(text, Some(variant))?.0.to_position()?)
    }

    /// The position in FEN. Chess960 castling rights are written as in X-FEN.
    pub fn fen(&self) -> String {
        format!("{} {} {}", self.fen_without_counters(), self.halfmove_clock(), self.move_number())
    }

    pub(super) fn fen_without_counters(&self) -> String {
        let ranks: Vec<_> = (0..8).rev().map(|rank| self.fen_rank(rank)).collect();
        let turn = if self.turn() == Color::White { 'w' } else { 'b' };
        let en_passant = self.en_passant().map_or("-".to_owned(), |square| square.to_string());
        format!("{} {turn} {} {en_passant}", ranks.join("/"), self.fen_castling())
    }

    fn fen_rank(&self, rank: u8) -> String {
        let mut text = String::new();
        let mut empty = 0;
        for square in SquareSet::of_rank(rank) {
            let piece = self.piece_at(square);
            empty += u8::from(piece.is_none());
            if empty > 0 && (piece.is_some() || square.file() == 7) {
                text.push(char::from(b'0' + std::mem::take(&mut empty)));
            }
            text.extend(piece.map(Piece::to_char));
        }
        text
    }

    fn fen_castling(&self) -> String {
        let mut text = String::new();
        for (color, wing) in Color::ALL.into_iter().flat_map(|color| Wing::ALL.map(|wing| (color, wing))) {
            let Some(rook) = self.castling_rook(color, wing) else { continue };
            let rooks = self
                .pieces()
                .filter(|&(_, piece)| Some(piece) == self.piece_at(rook))
                .map(|(square, _)| square);
            let letter = match wing {
                _ if wing.outermost(self.king(color), rooks.collect()) != Some(rook) => rook.file_char(),
                Wing::Kingside => 'k',
                Wing::Queenside => 'q',
            };
            text.push(if color == Color::White { letter.to_ascii_uppercase() } else { letter });
        }
        if text.is_empty() { "-".to_owned() } else { text }
    }
}

impl Setup {
    /// Reads FEN, X-FEN, Shredder-FEN or EPD as people type it: with fields missing from the
    /// end, odd spaces, dashes and underscores, or inside quotes or a PGN tag.
    ///
    /// It is Chess960 if the castling rights need that and either name a rook's file or belong
    /// to a Chess960 starting position.
    pub fn from_fen(text: &str) -> Result<Setup, FenError> {
        Ok(read(text, None)?.0)
    }
}

pub(super) fn read(text: &str, variant: Option<Variant>) -> Result<(Setup, epd::Operations), FenError> {
    let mut cursor = Cursor::new(unwrap(text));
    let mut setup = Setup::empty();
    read_board(next_field(&mut cursor).ok_or(FenError::Empty)?, &mut setup)?;

    match next_field(&mut cursor) {
        None | Some("w" | "W") => {}
        Some("b" | "B") => setup.set_turn(Color::Black),
        Some(other) => return Err(FenError::Turn(excerpt(other))),
    }
    read_castling(next_field(&mut cursor).unwrap_or("-"), variant, &mut setup)?;
    if let Some(field) = next_field(&mut cursor).filter(|field| !field.chars().all(is_dash)) {
        setup.set_en_passant(Some(field.parse().map_err(|_| FenError::EnPassant(excerpt(field)))?));
    }

    let is_counter = |field: &&str| !field.starts_with(char::is_alphabetic) && !field.starts_with(';');
    let [clock, number] = [(); 2].map(|()| cursor.attempt(|ahead| next_field(ahead).filter(is_counter)));
    let operations = epd::read_operations(cursor)?;
    let counter = |field: Option<&str>, opcode| {
        let operand = epd::operands(&operations, opcode).and_then(<[_]>::first);
        let from_operation = operand.map(|operand| read_counter(operand)).transpose()?;
        field.map_or(Ok(from_operation.unwrap_or(0)), read_counter)
    };
    setup.set_halfmove_clock(counter(clock, "hmvc")?);
    setup.set_move_number(counter(number, "fmvn")?);
    Ok((setup, operations))
}

fn read_counter(field: &str) -> Result<u32, FenError> {
    let field = field.trim_end_matches(';');
    if field.chars().all(is_dash) {
        Ok(0)
    } else {
        field.parse().map_err(|_| FenError::Counter(excerpt(field)))
    }
}

/// Strips what surrounds a pasted FEN: a tag, a label, quotes.
fn unwrap(text: &str) -> &str {
    let is_quote = |c| matches!(c, '"' | '\'' | '`' | '“' | '”' | '„' | '«' | '»' | '‘' | '’');
    let mut cursor = Cursor::new(text.trim_matches(is_blank));
    let is_tag = cursor.eat('[');
    cursor.skip_blanks();
    if cursor.eat_phrase("fen") {
        cursor.eat_while(|c| is_blank(c) || c == ':' || c == '=');
    }
    let inner = if is_tag { cursor.rest.trim_end_matches(']').trim_end() } else { cursor.rest };
    if inner.starts_with(is_quote) { inner.trim_matches(is_quote) } else { inner }
}

fn next_field<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let is_gap = |c| is_blank(c) || c == '_';
    while cursor.eat_if(is_gap) || cursor.eat_phrase("%20") {}
    Some(cursor.eat_while(|c| !is_gap(c) && c != '%')).filter(|field| !field.is_empty())
}

fn read_board(field: &str, setup: &mut Setup) -> Result<(), FenError> {
    let ranks = field.trim_end_matches('/').split('/');
    let count = ranks.clone().count();
    if count != 8 {
        return Err(FenError::RankCount(count));
    }
    for (rank, text) in (0..8).rev().zip(ranks) {
        let mut squares = 0;
        for letter in text.chars() {
            if let Some(empty) = letter.to_digit(10).filter(|&digit| digit > 0) {
                squares += empty as usize;
                continue;
            }
            let piece = Piece::from_char(letter).ok_or(FenError::UnknownPiece(letter))?;
            if squares < 8 {
                setup.set_piece(Square::at(squares as u8, rank), Some(piece));
            }
            squares += 1;
        }
        if squares != 8 {
            return Err(FenError::RankLength { rank: rank + 1, squares });
        }
    }
    Ok(())
}

fn read_castling(field: &str, variant: Option<Variant>, setup: &mut Setup) -> Result<(), FenError> {
    // `K` is the corner rook in standard chess, and the outermost one in Chess960.
    let (mut standard, mut chess960) = (SquareSet::EMPTY, SquareSet::EMPTY);
    let mut names_files = false;
    for letter in field.chars().filter(|&c| !is_dash(c)) {
        let color = if letter.is_uppercase() { Color::White } else { Color::Black };
        let wing = match letter.to_ascii_lowercase() {
            'k' => Wing::Kingside,
            'q' => Wing::Queenside,
            file @ 'a'..='h' => {
                let rook = Square::at(file as u8 - b'a', color.home_rank());
                (standard, chess960, names_files) = (standard | rook, chess960 | rook, true);
                continue;
            }
            _ => return Err(FenError::Castling(excerpt(field))),
        };
        standard |= wing.corner(color);
        let rooks = setup.squares_of(color, PieceKind::Rook);
        if let Some(rook) = setup.king_at_home(color).and_then(|king| wing.outermost(king, rooks)) {
            chess960 |= rook;
        }
    }

    setup.set_castling_rooks(chess960);
    let variant = variant.unwrap_or_else(|| {
        let differs =
            setup.usable_castling_rooks(Variant::Chess960) != setup.usable_castling_rooks(Variant::Standard);
        if differs && (names_files || setup.is_starting_array()) {
            Variant::Chess960
        } else {
            Variant::Standard
        }
    });
    setup.set_variant(variant);
    if variant == Variant::Standard {
        setup.set_castling_rooks(standard);
    }
    Ok(())
}

/// As [`Position::from_fen`].
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Position, FenError> {
        Position::from_fen(text)
    }
}

/// As [`Position::fen`].
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.fen())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self}, {:?})", self.variant())
    }
}

/// Why a text is not a FEN or EPD of a playable position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenError {
    /// There is no text.
    Empty,
    /// The board has this many ranks.
    RankCount(usize),
    /// A rank does not have eight squares.
    #[non_exhaustive]
    RankLength {
        /// The rank as players number it, from 1 to 8.
        rank: u8,
        /// How many squares it has.
        squares: usize,
    },
    /// The board holds a letter that is no piece.
    UnknownPiece(char),
    /// The side to move is not `w` or `b`.
    Turn(String),
    /// The castling field holds something other than rights.
    Castling(String),
    /// The en passant field is not a square.
    EnPassant(String),
    /// A move counter is not a whole number.
    Counter(String),
    /// The text after the fields is not EPD operations.
    Trailing(String),
    /// The text is well formed, but the position is not playable.
    Setup(SetupError),
}

impl From<SetupError> for FenError {
    fn from(error: SetupError) -> FenError {
        FenError::Setup(error)
    }
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the FEN is empty"),
            Self::RankCount(1) => f.write_str("the board has 1 rank instead of 8"),
            Self::RankCount(count) => write!(f, "the board has {count} ranks instead of 8"),
            Self::RankLength { rank, squares } => write!(f, "rank {rank} has {squares} squares instead of 8"),
            Self::UnknownPiece(letter) => write!(f, "unknown piece letter {}", letter.escape_debug()),
            Self::Turn(field) => write!(f, "the side to move is not w or b: {field}"),
            Self::Castling(field) => {
                write!(f, "the castling field is not KQkq, rook files or a dash: {field}")
            }
            Self::EnPassant(field) => write!(f, "the en passant field is not a square: {field}"),
            Self::Counter(field) => {
                write!(f, "a move counter is not a whole number from 0 to {}: {field}", u32::MAX)
            }
            Self::Trailing(text) => write!(f, "unexpected text after the last field: {text}"),
            Self::Setup(error) => error.fmt(f),
        }
    }
}

impl Error for FenError {}
