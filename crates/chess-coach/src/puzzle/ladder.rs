//! The beginners' ladder: unrated puzzles with few pieces, a step for each idea.

use chess_core::PieceKind;

use super::Puzzle;

/// The puzzles on each step.
pub const STEP_LENGTH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Names its messages.
    pub name: &'static str,
    theme: &'static str,
    /// The solver's moves.
    moves: usize,
    /// What may make the first move.
    movers: &'static [PieceKind],
    pub most_pieces: usize,
}

pub const STEPS: [Step; 10] = {
    use PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};
    const ANY: &[PieceKind] = &[Pawn, Knight, Bishop, Rook, Queen, King];
    const fn step(
        name: &'static str,
        theme: &'static str,
        moves: usize,
        movers: &'static [PieceKind],
        most_pieces: usize,
    ) -> Step {
        Step { name, theme, moves, movers, most_pieces }
    }
    [
        step("take", "hangingPiece", 1, &[Bishop, Rook, Queen], 6),
        step("queen-mate", "mateIn1", 1, &[Queen], 4),
        step("rook-mate", "mateIn1", 1, &[Rook], 5),
        step("find", "hangingPiece", 1, &[Knight, Bishop], 10),
        step("minor-mate", "mateIn1", 1, &[Pawn, Knight, Bishop], 9),
        step("knight-fork", "fork", 2, &[Knight], 8),
        step("skewer", "skewer", 2, &[Bishop, Rook, Queen], 7),
        step("fork", "fork", 2, &[Pawn, Bishop, Rook, Queen], 9),
        step("promote", "promotion", 2, ANY, 8),
        step("mate-in-two", "mateIn2", 2, ANY, 10),
    ]
};

impl Step {
    /// Whether a puzzle is of this step's kind.
    pub fn suits(&self, puzzle: &Puzzle) -> bool {
        puzzle.has_theme(self.theme)
            && puzzle.length() == self.moves
            && puzzle.start().occupied().len() <= self.most_pieces
            && self.movers.contains(&puzzle.first_mover())
    }
}
