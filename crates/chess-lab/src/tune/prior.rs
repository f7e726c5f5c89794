//! Where tuning starts: textbook piece values, and a push in the right direction for a few terms.

use chess_ai::internals::{WEIGHT_COUNT, Weights, groups};

pub fn weights() -> Weights {
    let mut weights = [(0, 0); WEIGHT_COUNT];
    for group in groups() {
        for index in 0..group.rows * group.columns {
            let (row, column) = ((index / group.columns) as i16, (index % group.columns) as i16);
            weights[group.start + index] = guess(group.name, row, column, group.columns as i16);
        }
    }
    weights
}

fn guess(name: &str, row: i16, column: i16, columns: i16) -> (i16, i16) {
    let centrality = row.min(7 - row) + column - 3;
    let both = |value| (value, value);
    match name {
        "MATERIAL" => [(80, 120), (320, 360), (330, 380), (450, 620), (950, 1200)][column as usize],
        "KNIGHT_SQUARES" => both(8 * centrality),
        "KING_SQUARES" => (-15 * row.min(4) - 10 * column, 10 * centrality),
        "KNIGHT_MOBILITY" | "BISHOP_MOBILITY" | "ROOK_MOBILITY" => both(5 * (column - columns / 2)),
        "QUEEN_MOBILITY" => both(2 * (column - columns / 2)),
        "PASSED" => (column * column, 3 * column * column),
        "BISHOP_PAIR" => (25, 50),
        "TEMPO" => both(15),
        "THREAT_BY_PAWN" if column > 0 => both(40),
        "DANGER_ATTACKER" => (20, 0),
        "DANGER_SAFE_CHECK" => (40, 0),
        "DANGER_RING_ATTACK" | "DANGER_WEAK_SQUARE" | "DANGER_OPEN_FILE" => (15, 0),
        "DANGER_NO_QUEEN" => (-220, 0),
        _ => (0, 0),
    }
}
