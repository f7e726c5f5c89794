use chess_core::{Color, Square};

use super::{
    Objection,
    writing::{MoveSlip, PositionSlip},
};

/// What is wrong with an answer that is not a move.
#[derive(Clone, Debug, PartialEq)]
pub enum Correction {
    /// This square was clicked, and not the one named.
    Square(Square),
    Answer(Objection),
    Move(MoveSlip),
    Position(Color, PositionSlip),
}
