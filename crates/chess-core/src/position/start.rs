//! The starting positions.

use std::sync::LazyLock;

use super::{Position, Setup, Variant};
use crate::board::{Color, Piece, PieceKind, Square};

/// The standard array's number in Scharnagl's scheme.
const STANDARD_ARRAY: u16 = 518;

impl Position {
    /// The standard starting position.
    pub fn new() -> Position {
        static START: LazyLock<Position> = LazyLock::new(|| starting(STANDARD_ARRAY, Variant::Standard));
        *START
    }

    /// The Chess960 starting position with this number, from 0 to 959.
    ///
    /// ```
    /// use chess_core::Position;
    ///
    /// assert!(Position::chess960(0).unwrap().fen().starts_with("bbqnnrkr/"));
    /// assert_eq!(Position::chess960(518).unwrap().fen(), Position::new().fen());
    /// assert_eq!(Position::chess960(960), None);
    /// ```
    pub fn chess960(number: u16) -> Option<Position> {
        (number < 960).then(|| starting(number, Variant::Chess960))
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::new()
    }
}

impl Setup {
    /// Whether the pieces stand as in one of the 960 starting positions.
    pub(crate) fn is_starting_array(&self) -> bool {
        let has_array =
            |array: [PieceKind; 8]| Square::all().all(|s| self.piece_at(s) == piece_at_start(array, s));
        (0..960).map(back_rank).any(has_array)
    }
}

fn starting(number: u16, variant: Variant) -> Position {
    let array = back_rank(number);
    let mut setup = Setup::empty();
    for square in Square::all() {
        setup.set_piece(square, piece_at_start(array, square));
    }
    let rooks = Color::ALL.map(|color| setup.squares_of(color, PieceKind::Rook));
    setup.set_castling_rooks(rooks[0] | rooks[1]);
    setup.set_variant(variant);
    setup.to_position().expect("every starting array is playable")
}

fn piece_at_start(array: [PieceKind; 8], square: Square) -> Option<Piece> {
    let kind = match square.rank() {
        0 | 7 => array[usize::from(square.file())],
        1 | 6 => PieceKind::Pawn,
        _ => return None,
    };
    Some(Piece::new(if square.rank() < 4 { Color::White } else { Color::Black }, kind))
}

/// Scharnagl's numbering: two bishops, the queen, two knights, then rook, king and rook.
fn back_rank(number: u16) -> [PieceKind; 8] {
    use PieceKind::*;
    const KNIGHTS: [(usize, usize); 10] =
        [(0, 0), (0, 1), (0, 2), (0, 3), (1, 1), (1, 2), (1, 3), (2, 2), (2, 3), (3, 3)];
    let number = usize::from(number);
    let mut array = [Pawn; 8];
    array[number % 4 * 2 + 1] = Bishop;
    array[number / 4 % 4 * 2] = Bishop;
    let (first, second) = KNIGHTS[number / 96];
    for (free_files_skipped, kind) in
        [(number / 16 % 6, Queen), (first, Knight), (second, Knight), (0, Rook), (0, King), (0, Rook)]
    {
        if let Some(file) = array.iter_mut().filter(|kind| **kind == Pawn).nth(free_files_skipped) {
            *file = kind;
        }
    }
    array
}
