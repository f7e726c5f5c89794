//! A line of moves with its positions.

use chess_core::{Game, Move, Position, Record};

/// Unlike a `Game`, it admits passes and moves after an automatic draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedLine {
    /// The start, then the position after each move.
    pub positions: Vec<Position>,
    pub moves: Vec<Move>,
}

impl PlayedLine {
    pub fn of(record: &Record) -> PlayedLine {
        PlayedLine::along(record.start(), record.main_line().map(|node| node.mv()).collect())
    }

    /// Each move is legal, or a pass.
    pub fn along(start: &Position, moves: Vec<Move>) -> PlayedLine {
        let mut positions = vec![*start];
        for &mv in &moves {
            positions.push(after(&positions[positions.len() - 1], mv));
        }
        PlayedLine { positions, moves }
    }

    /// The game after this many half-moves, with as much of its past as can still repeat.
    pub fn game_at(&self, plies: usize) -> Game {
        let first = plies.saturating_sub(self.positions[plies].halfmove_clock() as usize);
        let mut game = Game::from_position(self.positions[first]);
        for &mv in &self.moves[first..plies] {
            play_on(&mut game, mv);
        }
        game
    }
}

/// The position after a move of a record, which is legal or a pass.
pub fn after(position: &Position, mv: Move) -> Position {
    if mv.is_null() { position.pass().unwrap_or(*position) } else { position.play_unchecked(mv) }
}

/// The position after a line of legal moves.
pub(crate) fn after_line(position: &Position, line: &[Move]) -> Position {
    line.iter().fold(*position, |position, &mv| position.play_unchecked(mv))
}

/// Plays a legal move or a pass. Where a game admits neither, a new one begins after it.
pub(crate) fn play_on(game: &mut Game, mv: Move) {
    if game.play(mv).is_err() {
        *game = Game::from_position(after(game.position(), mv));
    }
}
