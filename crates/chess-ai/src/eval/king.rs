//! King safety: the pawns in front of it, and the pieces aimed at it.

use chess_core::{
    Color,
    PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook},
};

use super::{
    Tally,
    army::{Army, Attacks},
    masks::*,
    terms::*,
};

/// The five ranks nearest to a side.
const OWN_CAMP: u64 = 0xff_ffff_ffff;

#[inline(always)]
pub(super) fn count_shelter(army: &Army, us: Color, tally: &mut impl Tally) {
    let king = army.king(us);
    let not_behind = relative(us, u64::MAX << (8 * relative_rank(us, king)));
    let middle = king.file().clamp(1, 6);
    for file in middle - 1..=middle + 1 {
        let nearest_rank = |color| {
            let pawns = relative(us, army.pawns(color) & not_behind & FILE_A << file);
            (pawns.trailing_zeros() as usize / 8) % 8
        };
        let (shield, stormer) = (nearest_rank(us), nearest_rank(!us));
        tally.add(us, SHELTER.cell(edge_distance(file), shield), 1);
        let is_blocked = shield > 0 && stormer == shield + 1;
        tally.add(
            us,
            if is_blocked { STORM_BLOCKED.at(stormer) } else { STORM.cell(edge_distance(file), stormer) },
            1,
        );
    }
    let nearest_pawn = squares(army.both(Pawn)).map(|pawn| distance(pawn, king)).min();
    tally.add(us, KING_PAWN_DISTANCE.at(0), nearest_pawn.unwrap_or(0));
}

#[inline(always)]
pub(super) fn count_danger(army: &Army, us: Color, [ours, theirs]: [&Attacks; 2], tally: &mut impl Tally) {
    let (king, ring) = (army.king(us), army.king_ring(us));

    // Attacked, and defended at most once, by the king or queen.
    let weak = theirs.all & !ours.twice & (!ours.all | ours.by(King) | ours.by(Queen));
    let safe = !army.side(!us) & (!ours.all | (weak & theirs.twice));
    let occupied = army.occupied() & !army.of(us, Queen);
    let (diagonals, straights) = (attacks(Bishop, king, occupied), attacks(Rook, king, occupied));
    let checks = [
        attacks(Knight, king, 0) & theirs.by(Knight),
        diagonals & theirs.by(Bishop),
        straights & theirs.by(Rook),
        (diagonals | straights) & theirs.by(Queen) & !ours.by(Queen),
    ];
    for (officer, squares) in checks.into_iter().enumerate() {
        let safe_checks = squares & safe;
        tally.endanger(
            us,
            DANGER_SAFE_CHECK.at(officer),
            2 * any(safe_checks) + any(safe_checks & safe_checks.wrapping_sub(1)),
        );
    }
    tally.endanger(
        us,
        DANGER_UNSAFE_CHECK.at(0),
        checks[..3].iter().map(|squares| any(squares & !safe & !army.side(!us))).sum(),
    );

    let files = 7 << (king.file().clamp(1, 6) - 1);
    let flank = ((files * FILE_A) | beside(files * FILE_A)) & relative(us, OWN_CAMP);
    let shielded_files = squares(files).map(|file| any(army.pawns(us) & file_of(file))).sum::<i32>();
    tally.endanger(us, DANGER_BASE.at(0), 1);
    tally.endanger(us, DANGER_WEAK_SQUARE.at(0), size(ring & weak));
    tally.endanger(us, DANGER_NO_QUEEN.at(0), 1 - any(army.of(!us, Queen)));
    tally.endanger(us, DANGER_OPEN_FILE.at(0), 3 - shielded_files);
    tally.endanger(us, DANGER_OPEN_LINES.at(0), size((diagonals | straights) & !army.side(us)));
    tally.endanger(us, DANGER_FLANK.at(0), size(flank & theirs.all));
    tally.endanger(us, DANGER_FLANK.at(1), size(flank & ours.all & !ours.by(King)));
    tally.endanger(us, DANGER_KNIGHT_GUARD.at(0), any(ours.by(Knight) & ours.by(King)));
}
