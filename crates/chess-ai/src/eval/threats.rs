//! Enemy pieces under attack.

use chess_core::{
    Color,
    PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook},
};

use super::{
    Tally,
    army::{Army, Attacks},
    masks::*,
    terms::*,
};

const THIRD_RANK: u64 = 0xff_0000;

#[inline(always)]
pub(super) fn count_victims(
    army: &Army,
    us: Color,
    turn: Color,
    [ours, theirs]: [&Attacks; 2],
    tally: &mut impl Tally,
) {
    let row = usize::from(turn == us);
    let guarded = guarded_squares(ours, theirs);
    let targets = army.side(!us) & !army.both(King) & ours.all;
    for square in squares(targets & !(guarded & army.both(Pawn))) {
        let target = bit(square);
        let victim: usize = PieceKind::ALL[1..5]
            .iter()
            .map(|&kind| kind.index() * any(army.both(kind) & target) as usize)
            .sum();
        tally.add(us, THREAT_BY_PAWN.cell(row, victim), any(target & ours.by(Pawn)));
        tally.add(us, THREAT_BY_MINOR.cell(row, victim), any(target & (ours.by(Knight) | ours.by(Bishop))));
        tally.add(
            us,
            THREAT_BY_ROOK.cell(row, victim),
            any(target & ours.by(Rook) & (!guarded | army.both(Queen))),
        );
        tally.add(us, THREAT_HANGING.cell(row, victim), any(target & !theirs.all));
    }
    tally.add(us, THREAT_BY_KING.at(0), any(targets & !guarded & ours.by(King)));
}

#[inline(always)]
fn guarded_squares(ours: &Attacks, theirs: &Attacks) -> u64 {
    theirs.by(Pawn) | (theirs.twice & !ours.twice)
}

/// Squares denied to the enemy, and attacks that are one move away.
#[inline(always)]
pub(super) fn count_pressure(army: &Army, us: Color, [ours, theirs]: [&Attacks; 2], tally: &mut impl Tally) {
    let (them, guarded) = (!us, guarded_squares(ours, theirs));
    tally.add(us, RESTRICTED.at(0), size(theirs.all & !guarded & ours.all));

    let empty = !army.occupied();
    let steps = forward(us, army.pawns(us)) & empty;
    let steps = steps | (forward(us, steps & relative(us, THIRD_RANK)) & empty);
    let safe_steps = steps & !theirs.by(Pawn) & (ours.all | !theirs.all);
    let pushed_at = pawn_attacks(us, safe_steps) & army.side(them) & !army.both(Pawn);
    tally.add(us, THREAT_BY_PAWN_PUSH.at(0), any(pushed_at) + any(pushed_at & pushed_at.wrapping_sub(1)));

    for queen in squares(army.of(them, Queen)) {
        let safe = !army.side(us) & !guarded;
        let by_slider = (attacks(Bishop, queen, army.occupied()) & ours.by(Bishop))
            | (attacks(Rook, queen, army.occupied()) & ours.by(Rook));
        tally.add(us, THREAT_ON_QUEEN.at(0), any(attacks(Knight, queen, 0) & ours.by(Knight) & safe));
        tally.add(us, THREAT_ON_QUEEN.at(1), any(by_slider & safe & ours.twice));
    }
}
