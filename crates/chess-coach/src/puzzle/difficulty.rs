//! A guess at a puzzle's rating, from what people find hard to see.

use chess_core::{Color, Move, PieceKind, Position};

use crate::material;

/// By the number of the solver's moves.
const MATES: [i32; 4] = [650, 950, 1_250, 1_650];
const GAINS: [i32; 4] = [550, 1_150, 1_500, 1_800];
const QUIET_FIRST_MOVE: i32 = 300;
const QUIET_LATER_MOVE: i32 = 200;
const SACRIFICE: i32 = 250;
const RETREAT: i32 = 120;
const LONG_MOVE: i32 = 50;
const TAKES_WHAT_MOVED: i32 = -100;
/// A crowded board hides a move.
const EACH_PIECE: i32 = 10;
const USUAL_PIECES: i32 = 20;
const LOWEST: i32 = 400;

/// `moves` are legal, and begin with the opponent's.
pub(super) fn estimate(position: &Position, moves: &[Move]) -> u16 {
    let [blunder, first, ..] = *moves else { return LOWEST as u16 };
    let after = |length: usize| material::after(position, &moves[..length]);
    let (start, solver) = (after(1), !position.turn());
    let is_quiet = |index: usize| {
        let (now, mv) = (after(index), moves[index]);
        let is_forcing =
            now.captured(mv).is_some() || mv.promotion().is_some() || after(index + 1).is_check();
        !is_forcing && !now.is_check()
    };
    let gives_material = (3..moves.len())
        .step_by(2)
        .any(|length| material::lead(&after(length), solver) <= material::lead(&start, solver) - 2);
    let (from, to) = (first.from(), first.to());
    let is_retreat = if solver == Color::White { to.rank() < from.rank() } else { to.rank() > from.rank() };
    let is_long = from.file().abs_diff(to.file()).max(from.rank().abs_diff(to.rank())) >= 4;
    let takes_what_moved = to == blunder.to() && start.captured(first) != Some(PieceKind::Pawn);

    let bases = if after(moves.len()).is_checkmate() { MATES } else { GAINS };
    let extras = [
        (is_quiet(1), QUIET_FIRST_MOVE),
        ((3..moves.len()).step_by(2).any(is_quiet), QUIET_LATER_MOVE),
        (gives_material, SACRIFICE),
        (is_retreat, RETREAT),
        (is_long, LONG_MOVE),
        (takes_what_moved, TAKES_WHAT_MOVED),
    ];
    let rating = bases[(moves.len() / 2).min(bases.len()) - 1]
        + extras.iter().filter(|(applies, _)| *applies).map(|(_, points)| points).sum::<i32>()
        + (start.occupied().len() as i32 - USUAL_PIECES) * EACH_PIECE;
    rating.max(LOWEST) as u16
}
