//! Pawn structure.

use chess_core::Color;

use super::{Tally, army::Army, masks::*, terms::*};

/// Counts one side's pawns, and returns the passed ones.
#[inline(always)]
pub(super) fn count(army: &Army, us: Color, tally: &mut impl Tally) -> u64 {
    let (ours, theirs) = (army.pawns(us), army.pawns(!us));
    let mut passed = 0;
    for square in squares(ours) {
        let (pawn, rank) = (bit(square), relative_rank(us, square));
        let ahead = front_span(us, pawn);
        let is_open = ahead & theirs == 0;
        let neighbours = ours & beside(file_of(square));
        let helpers = neighbours & !beside(ahead);
        let supporters = ours & pawn_attacks(!us, pawn);
        let sentries = theirs & beside(ahead);
        let is_doubled = ahead & ours != 0;

        tally.add(us, DOUBLED.at(usize::from(neighbours == 0)), i32::from(is_doubled));
        tally.add(us, PHALANX.at(rank), any(ours & beside(pawn)));
        tally.add(us, SUPPORTED.at(rank), size(supporters));
        let step = forward(us, pawn);
        if neighbours == 0 {
            tally.add(us, ISOLATED.at(usize::from(is_open)), 1);
        } else if helpers == 0 && (step | pawn_attacks(us, step)) & theirs != 0 {
            tally.add(us, BACKWARD.at(usize::from(is_open)), 1);
        }

        if is_open && !is_doubled && sentries == 0 {
            passed |= pawn;
            let king_distance =
                |color| squares(step).map(|stop| distance(stop, army.king(color)).min(5) - 3).sum();
            tally.add(us, PASSED.at(rank), 1);
            tally.add(us, PASSED_EDGE_DISTANCE.at(edge_distance(square.file())), 1);
            tally.add(us, PASSED_SUPPORTED.at(0), any(supporters | (ours & beside(pawn))));
            tally.add(us, PASSED_OWN_KING_DISTANCE.at(rank), king_distance(us));
            tally.add(us, PASSED_ENEMY_KING_DISTANCE.at(rank), king_distance(!us));
        } else if is_open && !is_doubled && size(helpers) >= size(sentries) {
            tally.add(us, CANDIDATE.at(rank), 1);
        }
    }
    passed
}
