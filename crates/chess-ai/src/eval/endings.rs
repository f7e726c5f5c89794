//! Endings that the terms misjudge: drawish ones, and mating a bare king.

use chess_core::{
    Color,
    PieceKind::{Bishop, Knight, Pawn, Queen, Rook},
    Square,
};

use super::{FULL_PHASE, FULL_SCALE, army::Army, masks::*};

/// More than any advantage that is not yet a certain win, so that trading down to one pays.
const CERTAIN_WIN: i32 = 3_000;

/// White's score when one side has a bare king and the other can force mate: a reward for driving
/// the king to where it can be mated, and for following it there.
#[inline(always)]
pub(super) fn against_bare_king(army: &Army) -> Option<i32> {
    let strong = Color::ALL.into_iter().find(|&color| army.side(!color) == bit(army.king(!color)))?;
    let bishops = army.of(strong, Bishop);
    let has_both_shades = bishops & LIGHT_SQUARES != 0 && bishops & !LIGHT_SQUARES != 0;
    let mates_anywhere = army.count(strong, Queen) + army.count(strong, Rook) > 0 || has_both_shades;
    if !mates_anywhere && (bishops == 0 || army.count(strong, Knight) == 0) {
        return None;
    }

    let (king, prey) = (army.king(strong), army.king(!strong));
    let off_centre = 6 - (edge_distance(prey.file()) + edge_distance(prey.rank())) as i32;
    let cornering = if mates_anywhere {
        40 * off_centre
    } else {
        // Bishop and knight mate only in a corner of the bishop's shade.
        let file = if bishops & LIGHT_SQUARES == 0 { prey.file() } else { 7 - prey.file() };
        120 * (i32::from(file + prey.rank()) - 7).abs() + 10 * off_centre
    };
    let knights_apart: i32 = squares(army.of(strong, Knight)).map(|knight| distance(knight, prey)).sum();
    let pawns: i32 =
        squares(army.pawns(strong)).map(|pawn| 100 + 20 * relative_rank(strong, pawn) as i32).sum();
    let score = CERTAIN_WIN + 150 * army.force(strong) + pawns + cornering
        - 16 * steps_apart(king, prey)
        - 6 * knights_apart;
    Some(if strong == Color::White { score } else { -score })
}

fn steps_apart(a: Square, b: Square) -> i32 {
    i32::from(a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank()))
}

/// How much of `strong`'s advantage is real, out of [`FULL_SCALE`].
#[inline(always)]
pub(super) fn scale(army: &Army, strong: Color) -> i32 {
    let (force, enemy_force, pawns) = (army.force(strong), army.force(!strong), army.count(strong, Pawn));
    if pawns == 0 {
        let has_only_knights = army.officers(strong) == army.of(strong, Knight) && force <= 6;
        return match force - enemy_force {
            _ if force < 5 => 0,
            _ if has_only_knights => 4,
            ..=3 => 12,
            _ => FULL_SCALE,
        };
    }
    if is_rook_pawn_fortress(army, strong) {
        return 2;
    }

    let bishops = army.both(Bishop);
    let has_opposite_bishops = Color::ALL.iter().all(|&color| army.count(color, Bishop) == 1)
        && bishops & LIGHT_SQUARES != 0
        && bishops & !LIGHT_SQUARES != 0;
    let extra_pawns = (pawns - army.count(!strong, Pawn)).max(0);
    let is_one_wing = [0x0f, 0xf0].iter().any(|wing| army.both(Pawn) & (wing * FILE_A) == 0);
    let in_endgame = match (force, enemy_force) {
        (0, 0) => FULL_SCALE,
        (3, 3) if has_opposite_bishops => 12 + 8 * extra_pawns,
        _ if force - enemy_force > 3 => FULL_SCALE,
        _ => 38 + 7 * pawns - 10 * i32::from(has_opposite_bishops) - 8 * i32::from(is_one_wing),
    };
    FULL_SCALE - (FULL_SCALE - in_endgame).max(0) * (FULL_PHASE - army.phase()) / FULL_PHASE
}

/// Rook's pawns, with at most bishops that miss the corner, cannot shift a king that has reached it.
#[inline(always)]
fn is_rook_pawn_fortress(army: &Army, strong: Color) -> bool {
    let bishops = army.of(strong, Bishop);
    army.officers(strong) == bishops
        && [FILE_A, FILE_H].into_iter().filter(|file| army.pawns(strong) & !file == 0).any(|file| {
            let corner = file & relative(strong, 0xff << 56);
            let shade = if corner & LIGHT_SQUARES != 0 { LIGHT_SQUARES } else { !LIGHT_SQUARES };
            bishops & shade == 0 && squares(corner).all(|corner| distance(corner, army.king(!strong)) <= 1)
        })
}
