//! A puzzle as text, with its moves not yet checked.

use chess_core::{Move, Position};

use super::Puzzle;
use crate::uci;

pub(super) struct Row<'a> {
    pub id: &'a str,
    pub fen: &'a str,
    pub moves: &'a str,
    pub rating: u16,
    pub themes: &'a str,
}

impl Row<'_> {
    /// The position and the moves, if they make a puzzle.
    pub fn line(&self) -> Option<(Position, Vec<Move>)> {
        let position = Position::from_fen(self.fen).ok()?;
        Some((position, read_moves(&position, self.moves)?))
    }

    pub fn to_puzzle(&self) -> Option<Puzzle> {
        let (position, moves) = self.line()?;
        let themes = self.themes.split_whitespace().map(str::to_owned).collect();
        Some(Puzzle { id: self.id.to_owned(), position, moves, rating: self.rating, themes, is_own: false })
    }
}

/// Reads legal moves in UCI that end with one of the solver's.
pub(super) fn read_moves(position: &Position, text: &str) -> Option<Vec<Move>> {
    uci::read_whole_line(position, text).filter(|moves| !moves.is_empty() && moves.len().is_multiple_of(2))
}

pub(super) fn write_moves(puzzle: &Puzzle) -> String {
    uci::write_line(&puzzle.position, &puzzle.moves)
}
