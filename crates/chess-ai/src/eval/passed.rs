//! How freely the passed pawns can run.

use chess_core::{Color, PieceKind::Rook};

use super::{
    Tally,
    army::{Army, Attacks},
    masks::*,
    terms::*,
};

#[inline(always)]
pub(super) fn count(
    army: &Army,
    us: Color,
    turn: Color,
    passed: u64,
    [ours, theirs]: [&Attacks; 2],
    tally: &mut impl Tally,
) {
    let mut has_runner = false;
    for square in squares(passed & army.side(us)) {
        let (pawn, rank) = (bit(square), relative_rank(us, square));
        let (step, run) = (forward(us, pawn), front_span(us, pawn));
        let behind = attacks(Rook, square, army.occupied()) & front_span(!us, pawn);
        tally.add(us, PASSED_ROOK_BEHIND.at(0), any(behind & army.of(us, Rook)));
        tally.add(us, PASSED_ROOK_BEHIND.at(1), any(behind & army.of(!us, Rook)));
        if step & army.occupied() != 0 {
            tally.add(us, PASSED_BLOCKED.at(rank), 1);
            continue;
        }
        tally.add(us, PASSED_SAFE_STEP.at(rank), any(step & (!theirs.all | (ours.all & !theirs.twice))));
        tally.add(us, PASSED_FREE_RUN.at(rank), 1 - any(run & (theirs.all | army.side(!us))));

        if army.officers(!us) == 0 && run & army.occupied() == 0 {
            let steps = (7 - rank as i32).min(5) + i32::from(turn != us);
            has_runner |=
                squares(run & relative(us, 0xff << 56)).any(|goal| distance(goal, army.king(!us)) > steps);
        }
    }
    tally.add(us, PASSED_UNSTOPPABLE.at(0), i32::from(has_runner));
}
