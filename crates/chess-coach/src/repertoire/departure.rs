//! Where a game left the player's repertoires.

use chess_core::{Color, Move, Position};

use super::Repertoire;
use crate::PlayedLine;

#[derive(Clone, Copy, Debug)]
pub struct Departure<'a> {
    pub repertoire: &'a Repertoire,
    /// The game's last position that the repertoire has, and the half-moves before it.
    pub position: Position,
    pub plies: usize,
    /// The move that left. `None` if the game or the repertoire's line ended first.
    pub mv: Option<Move>,
}

/// By the repertoire that the game followed furthest, even if it strayed and transposed back.
/// `side` is the player's, if that is known.
pub fn departure<'a>(
    repertoires: &'a [Repertoire],
    game: &PlayedLine,
    side: Option<Color>,
) -> Option<Departure<'a>> {
    let follow = |repertoire: &'a Repertoire| {
        // A move that the repertoire has only as a warning leaves it.
        let is_warned = |(position, &mv): (&Position, &Move)| {
            position.turn() == repertoire.side
                && repertoire.branch(position, mv).is_some_and(|it| it.is_mistake())
        };
        let sound = game.positions.iter().zip(&game.moves).position(is_warned).unwrap_or(game.moves.len());
        let plies = game.positions[..=sound].iter().rposition(|position| repertoire.contains(position))?;
        let position = game.positions[plies];
        let mv = game.moves.get(plies).copied().filter(|_| !repertoire.branches(&position).is_empty());
        Some(Departure { repertoire, position, plies, mv: mv.filter(|mv| !mv.is_null()) })
    };
    let fitting = repertoires.iter().filter(|it| it.size() > 0 && side.is_none_or(|side| side == it.side));
    // A game of strangers that shares no move with a repertoire has nothing to do with it.
    let is_related = |it: &Departure| it.plies > 0 || (side.is_some() && it.mv.is_some());
    fitting.rev().filter_map(follow).filter(is_related).max_by_key(|it| it.plies)
}
