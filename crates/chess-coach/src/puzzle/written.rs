//! A puzzle as a history keeps it: readable, and replayed on loading.

use chess_core::Position;
use serde::{Deserialize, Serialize};

use super::{Puzzle, row};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    id: String,
    position: Position,
    moves: String,
    rating: u16,
    themes: Vec<String>,
    is_own: bool,
}

impl From<Puzzle> for Written {
    fn from(puzzle: Puzzle) -> Written {
        let moves = row::write_moves(&puzzle);
        let Puzzle { id, position, rating, themes, is_own, .. } = puzzle;
        Written { id, position, moves, rating, themes, is_own }
    }
}

impl TryFrom<Written> for Puzzle {
    type Error = String;

    fn try_from(written: Written) -> Result<Puzzle, String> {
        let Written { id, position, moves, rating, themes, is_own } = written;
        let moves = row::read_moves(&position, &moves).ok_or_else(|| format!("{moves:?} is no solution"))?;
        Ok(Puzzle { id, position, moves, rating, themes, is_own })
    }
}
