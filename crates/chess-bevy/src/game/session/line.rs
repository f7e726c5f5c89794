//! A record's main line, laid out for showing.

use chess_coach::{Course, material::value};
use chess_core::{Color, Move, Outcome, Piece, Position, Record};

/// Unlike a `Game`, a line admits passes and moves after an automatic draw.
pub struct Line {
    /// The start, then the position after each move.
    pub positions: Vec<Position>,
    pub moves: Vec<Move>,
    /// Each move in standard algebraic notation.
    pub written: Vec<String>,
    pub outcome: Option<Outcome>,
}

impl Line {
    pub fn of(record: &Record) -> Line {
        let Course { positions, moves } = Course::of(record);
        let written = positions.iter().zip(&moves).map(|(position, &mv)| position.san(mv)).collect();
        Line { positions, moves, written, outcome: record.outcome() }
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The pieces that `side` took in the first `plies` half-moves, the cheapest first.
    pub fn captures(&self, side: Color, plies: usize) -> Vec<Piece> {
        let played = self.positions.iter().zip(&self.moves[..plies]);
        let mut taken: Vec<_> = played
            .filter(|(position, mv)| position.turn() == side && !mv.is_null())
            .filter_map(|(position, &mv)| position.captured(mv))
            .map(|kind| Piece::new(!side, kind))
            .collect();
        taken.sort_by_key(|piece| (value(piece.kind()), piece.kind().index()));
        taken
    }
}
