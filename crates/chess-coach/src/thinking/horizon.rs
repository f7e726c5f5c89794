//! The horizon effect: a search that stops in the middle of an exchange misjudges it.

use chess_core::{Color, Move, Position};

use super::{Score, example, score::Scorer};

/// The queen can take a knight that a pawn guards.
const GUARDED_KNIGHT: &str = "6k1/ppq2ppp/4p3/3n4/8/2P2N2/PP3PPP/3Q2K1 w";

/// Some moves, and the score at their end.
#[derive(Clone, Debug)]
pub struct Line {
    /// In the order of play.
    pub moves: Vec<Move>,
    /// The static score after the last.
    pub score: Score,
}

/// A position searched one half-move deep, with and without quiescence search.
#[derive(Clone, Debug)]
pub struct Horizon {
    /// Where every line begins.
    pub start: Position,
    /// The choice of the search that stops at its depth.
    pub hasty: Line,
    /// The same move, and the captures that follow it.
    pub refuted: Line,
    /// The choice of the search that follows the captures.
    pub careful: Line,
}

impl Horizon {
    /// Searches the prepared position.
    pub fn example() -> Horizon {
        let (start, mut scorer) = (example(GUARDED_KNIGHT), Scorer::default());
        let mut choose = |moves: &[Move], quiesces: bool| {
            let lines = moves.iter().map(|&mv| after(&mut scorer, &start, mv, 0, quiesces));
            best(lines, start.turn()).expect("the example has moves")
        };
        let hasty = choose(&start.legal_moves(), false);
        let refuted = choose(&hasty.moves, true);
        let careful = choose(&start.legal_moves(), true);
        Horizon { start, hasty, refuted, careful }
    }
}

/// The line that begins with `mv`. With quiescence, each side then either stops or captures again.
fn after(scorer: &mut Scorer, position: &Position, mv: Move, ply: usize, quiesces: bool) -> Line {
    let next = position.play_unchecked(mv);
    let stop = Line { moves: Vec::new(), score: scorer.score(&next, ply + 1) };
    let captures = next.tactical_moves().into_iter().filter(|_| quiesces);
    let lines = captures.map(|capture| after(scorer, &next, capture, ply + 1, true));
    let mut line = best(std::iter::once(stop).chain(lines), next.turn()).expect("stopping is a choice");
    line.moves.insert(0, mv);
    line
}

fn best(lines: impl Iterator<Item = Line>, side: Color) -> Option<Line> {
    lines.reduce(|best, other| if other.score.beats(best.score, side) { other } else { best })
}
