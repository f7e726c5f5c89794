//! Static exchange evaluation: what a series of captures on one square wins, pins aside.

use chess_core::{Move, Piece, PieceKind, Position, Square, SquareSet};

use super::value::Value;

#[inline]
pub(super) fn worth(kind: PieceKind) -> Value {
    [100, 330, 330, 520, 1000, 0][kind.index()]
}

/// What the move wins if nothing takes back.
#[inline]
pub(super) fn immediate_gain(position: &Position, mv: Move) -> Value {
    position.captured(mv).map_or(0, worth)
        + mv.promotion().map_or(0, |kind| worth(kind) - worth(PieceKind::Pawn))
}

/// Whether the move wins at least `threshold` when both sides capture only while it pays.
pub(crate) fn wins_at_least(position: &Position, mv: Move, threshold: Value) -> bool {
    let kind_at = |square| position.piece_at(square).map_or(PieceKind::Pawn, Piece::kind);
    let (from, to) = (mv.from(), mv.to());
    let surplus = immediate_gain(position, mv) - threshold;
    // What the side to capture next is short of, if it takes the piece on the square for nothing.
    let mut at_stake = worth(mv.promotion().unwrap_or(kind_at(from))) - surplus;
    if surplus < 0 || at_stake <= 0 {
        return surplus >= 0;
    }

    let mut occupied = position.occupied() & !(SquareSet::from(from) | to);
    if let Some(passed) = Square::new(to.file(), from.rank()).filter(|_| mv.is_en_passant()) {
        occupied ^= passed;
    }
    let mut side = position.turn();
    let mut mover_wins = true;
    loop {
        side = !side;
        let attackers = position.attackers(to, occupied);
        let Some(cheapest) = (attackers & position.occupied_by(side)).into_iter().min_by_key(|&s| kind_at(s))
        else {
            return mover_wins;
        };
        occupied ^= cheapest;
        if kind_at(cheapest) == PieceKind::King {
            let is_defended = !(position.attackers(to, occupied) & position.occupied_by(!side)).is_empty();
            return mover_wins == is_defended;
        }
        mover_wins = !mover_wins;
        at_stake = worth(kind_at(cheapest)) - at_stake;
        if at_stake < Value::from(mover_wins) {
            return mover_wins;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exchanges_have_their_exact_value() {
        for (fen, mv, value) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5", 100),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5", -420),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),
            ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", -420),
            ("8/8/4k3/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),
            ("4k3/8/4p3/3n4/8/2N5/8/3RK3 w", "Nxd5", 100),
            ("4k3/8/4p3/8/8/2N5/8/4K3 w", "Nd5", -330),
            ("r3k3/1P6/8/8/8/8/8/4K3 w", "b8=Q+", -100),
            ("4k3/2p5/8/3pP3/8/8/8/3RK3 w - d6", "exd6", 100),
        ] {
            let position = Position::from_fen(fen).unwrap();
            let mv = position.parse_move(mv).unwrap();
            assert!(wins_at_least(&position, mv, value) && !wins_at_least(&position, mv, value + 1), "{fen}");
        }
    }
}
