//! What a puzzle asks for, as far as can be said without giving it away.

use chess_core::{Color, PieceKind, Position};

use super::Puzzle;
use crate::{material, played_line::after_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// In this many moves.
    Mate(usize),
    Promote,
    WinPiece,
    /// To come out ahead in a trade, or by pawns.
    Profit,
    /// The line ends before its gain shows, or it only saves the game.
    BestMove,
    /// The player's own, in which any good move will do.
    GoodMove,
}

impl Aim {
    /// What the messages call it.
    pub fn id(self) -> &'static str {
        match self {
            Aim::Mate(_) => "mate",
            Aim::Promote => "promote",
            Aim::WinPiece => "piece",
            Aim::Profit => "profit",
            Aim::BestMove => "best",
            Aim::GoodMove => "good",
        }
    }
}

impl Puzzle {
    pub fn aim(&self) -> Aim {
        let (start, end) = (self.start(), after_line(&self.position, &self.moves));
        let solver = start.turn();
        // The last capture may be answered by another.
        let last = self.moves[self.moves.len() - 1];
        let recaptured = material::exchange(&end, last.to());
        let gain = material::lead(&end, solver) - recaptured - material::lead(&start, solver);
        let extra_pieces = |it: &Position| pieces(it, solver) - pieces(it, !solver);
        let mut own_moves = self.moves.iter().skip(1).step_by(2);
        if self.is_own {
            Aim::GoodMove
        } else if end.is_checkmate() {
            Aim::Mate(self.length())
        } else if gain < 2 {
            Aim::BestMove
        } else if recaptured == 0 && own_moves.any(|mv| mv.promotion().is_some()) {
            Aim::Promote
        } else if extra_pieces(&end) - i32::from(recaptured > 0) > extra_pieces(&start) {
            Aim::WinPiece
        } else {
            Aim::Profit
        }
    }
}

fn pieces(position: &Position, side: Color) -> i32 {
    position.pieces().filter(|(_, it)| it.color() == side && it.kind() != PieceKind::Pawn).count() as i32
}
