//! The drawings of the pieces.

use chess_core::{Color, Piece, PieceKind};

/// A whole SVG document, 100 units on a side.
pub fn piece_svg(piece: Piece) -> &'static str {
    macro_rules! drawing {
        ($side:literal, $kind:literal) => {
            include_str!(concat!("../../../assets/pieces/", $side, "-", $kind, ".svg"))
        };
    }
    macro_rules! of_side {
        ($side:literal) => {
            match piece.kind() {
                PieceKind::Pawn => drawing!($side, "pawn"),
                PieceKind::Knight => drawing!($side, "knight"),
                PieceKind::Bishop => drawing!($side, "bishop"),
                PieceKind::Rook => drawing!($side, "rook"),
                PieceKind::Queen => drawing!($side, "queen"),
                PieceKind::King => drawing!($side, "king"),
            }
        };
    }
    if piece.color() == Color::White { of_side!("white") } else { of_side!("black") }
}

/// `wK`. Its case is not what tells the sides apart.
pub(crate) fn name(piece: Piece) -> String {
    let side = if piece.color() == Color::White { 'w' } else { 'b' };
    format!("{side}{}", piece.to_char().to_ascii_uppercase())
}

pub(crate) fn all() -> impl Iterator<Item = Piece> {
    Color::ALL.into_iter().flat_map(|side| PieceKind::ALL.map(|kind| Piece::new(side, kind)))
}
