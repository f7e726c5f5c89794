//! A lesson's picture: a corner of a board, a few squares wide.

use chess_core::Piece;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Star,
    Piece(Piece),
}

/// As many rows as columns, from the top.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Picture(pub Vec<Vec<Cell>>);

impl TryFrom<String> for Picture {
    type Error = String;

    /// Reads rows such as `k.r/.../.N*`.
    fn try_from(text: String) -> Result<Picture, String> {
        let cell = |letter| match letter {
            '.' => Ok(Cell::Empty),
            '*' => Ok(Cell::Star),
            _ => Piece::from_char(letter).map(Cell::Piece).ok_or(format!("“{letter}” is not a piece")),
        };
        let rows = text.split('/').map(|row| row.chars().map(cell).collect::<Result<Vec<_>, _>>());
        let rows = rows.collect::<Result<Vec<_>, _>>()?;
        if rows.len() > 4 || rows.iter().any(|row| row.len() != rows.len()) {
            return Err(format!("“{text}” is not a square of at most four rows"));
        }
        Ok(Picture(rows))
    }
}
