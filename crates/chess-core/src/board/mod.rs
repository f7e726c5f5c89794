//! The small value types that everything else is made of.

mod color;
pub(crate) mod geometry;
mod moves;
mod piece;
mod square;
mod square_set;

pub use color::Color;
pub(crate) use moves::MoveKind;
pub use moves::{Move, MoveIter, MoveList};
pub(crate) use piece::PIECE_CODES;
pub use piece::{Piece, PieceKind};
pub use square::{ParseSquareError, Square};
pub use square_set::{SquareIter, SquareSet};
