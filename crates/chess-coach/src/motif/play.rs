//! A line played out, and the material that one side holds along it.

use chess_core::{Color, Move, PieceKind, Position, Square};

use crate::{
    PlayedLine,
    material::{self, exchange, value},
};

/// A gain counts only if it is still there this many half-moves later.
const LASTING: usize = 4;

pub(crate) struct Play<'a> {
    /// The start, then the position after each move.
    pub positions: Vec<Position>,
    pub moves: &'a [Move],
    /// The side whose gains are counted.
    pub side: Color,
}

impl<'a> Play<'a> {
    pub fn new(start: &Position, moves: &'a [Move], side: Color) -> Play<'a> {
        Play { positions: PlayedLine::along(start, moves.to_vec()).positions, moves, side }
    }

    /// The indices of the side's own moves.
    pub fn own_plies(&self) -> impl Iterator<Item = usize> + use<> {
        (usize::from(self.positions[0].turn() != self.side)..self.moves.len()).step_by(2)
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    pub fn taken(&self, ply: usize) -> Option<PieceKind> {
        self.moves.get(ply).and_then(|&mv| self.positions[ply].captured(mv))
    }

    pub fn takes_on(&self, ply: usize, square: Square) -> bool {
        self.moves.get(ply).is_some_and(|mv| mv.to() == square) && self.taken(ply).is_some()
    }

    /// Whether a capture takes more than can be taken back on its square.
    pub fn wins_by(&self, ply: usize) -> bool {
        self.taken(ply)
            .is_some_and(|kind| value(kind) > exchange(&self.positions[ply + 1], self.moves[ply].to()))
    }

    /// Whether the move captures, promotes, gives check or answers one.
    pub fn is_forcing(&self, ply: usize) -> bool {
        self.taken(ply).is_some()
            || self.moves[ply].promotion().is_some()
            || self.positions[ply..=ply + 1].iter().any(Position::is_check)
    }

    /// The least and the most that the side has gained, in pawns, after this many half-moves and
    /// somewhat later.
    pub fn gains(&self, plies: usize) -> (i32, i32) {
        let (soon, later) = (self.settled_gain(plies), self.settled_gain(plies + LASTING));
        (soon.min(later), soon.max(later))
    }

    /// The least of [`Play::gains`], less a recapture that the other side has only put off.
    pub fn kept(&self, plies: usize) -> i32 {
        let kept = |plies| self.settled_gain(plies) - self.recapture_due(plies);
        kept(plies).min(kept(plies + LASTING))
    }

    /// The lasting gain in pieces alone. Pawns that the other side picks up later do not count.
    pub fn pieces_won(&self, plies: usize) -> i32 {
        let lead = |position: &Position| {
            let pieces = position.pieces().filter(|(_, piece)| piece.kind() != PieceKind::Pawn);
            pieces
                .map(|(_, it)| if it.color() == self.side { value(it.kind()) } else { -value(it.kind()) })
                .sum::<i32>()
        };
        let won = |plies| lead(&self.positions[self.calm_from(plies)]) - lead(&self.positions[0]);
        won(plies).min(won(plies + LASTING))
    }

    /// What can still be taken back where the side last captured, once the line is calm.
    fn recapture_due(&self, plies: usize) -> i32 {
        let due = || {
            let calm = (plies..self.moves.len()).find(|&ply| !self.is_forcing(ply))?;
            let last = self.own_plies().filter(|&ply| ply < calm && self.taken(ply).is_some()).last()?;
            let square = self.moves[last].to();
            let turn = calm + usize::from(self.positions[calm].turn() == self.side);
            let has_stayed =
                self.moves[last + 1..turn].iter().all(|mv| mv.from() != square && mv.to() != square);
            has_stayed.then(|| exchange(&self.positions[turn], square))
        };
        due().unwrap_or(0)
    }

    /// The number of half-moves, from this many on, after which the captures under way are over.
    pub fn calm_from(&self, plies: usize) -> usize {
        let calm = (plies..self.moves.len()).find(|&ply| !self.is_forcing(ply)).unwrap_or(self.moves.len());
        (plies..calm).rfind(|&ply| self.taken(ply).is_some()).map_or(plies.min(calm), |last| last + 1)
    }

    /// Waits until the captures and checks under way are over.
    fn settled_gain(&self, plies: usize) -> i32 {
        let calm = (plies..self.moves.len()).find(|&ply| !self.is_forcing(ply));
        let position = calm.map_or(self.end(), |ply| &self.positions[ply]);
        let pending = match (calm, self.moves.last()) {
            (None, Some(last)) => exchange(position, last.to()),
            _ => 0,
        };
        material::lead(position, self.side) - material::lead(&self.positions[0], self.side)
            + if position.turn() == self.side { pending } else { -pending }
    }
}
