//! The beginners' ladder: unrated puzzles with few pieces, a step for each idea.

use std::sync::LazyLock;

use chess_core::PieceKind;

use super::{History, Puzzle, csv};

/// The puzzles on each step.
pub const STEP_LENGTH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Names its messages.
    pub name: &'static str,
    pub theme: &'static str,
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

/// Step after step, [`STEP_LENGTH`] for each.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        csv::read(include_str!("../../../../assets/puzzles/ladder.csv"))
            .expect("the tests have read the ladder")
    });
    &PUZZLES
}

impl History {
    /// Notes that a puzzle of the ladder was solved. That changes no rating.
    pub fn climb(&mut self, puzzle: &Puzzle, is_first_try: bool) {
        *self.ladder.entry(puzzle.id.clone()).or_default() |= is_first_try;
    }

    /// For each puzzle of a step that is solved, whether that was done at the first try.
    pub fn step_results(&self, step: usize) -> impl Iterator<Item = Option<bool>> {
        puzzles().iter().skip(step * STEP_LENGTH).take(STEP_LENGTH).map(|it| self.ladder.get(&it.id).copied())
    }

    /// From 1 to 3 by the slips made, once all of the step is solved; until then 0.
    pub fn step_stars(&self, step: usize) -> u8 {
        let slips: Option<usize> = self.step_results(step).map(|it| it.map(|it| usize::from(!it))).sum();
        match slips {
            None => 0,
            Some(0) => 3,
            Some(1 | 2) => 2,
            Some(_) => 1,
        }
    }

    /// The index among [`puzzles`] of the first that is not solved.
    pub fn next_on_ladder(&self) -> Option<usize> {
        puzzles().iter().position(|it| !self.ladder.contains_key(&it.id))
    }

    pub fn solved_on_ladder(&self) -> usize {
        puzzles().iter().filter(|it| self.ladder.contains_key(&it.id)).count()
    }
}
