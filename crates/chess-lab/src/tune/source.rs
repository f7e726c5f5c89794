//! The weights as the engine's source file.

use chess_ai::internals::{Weights, groups};

const HEAD: &str = "\
//! Middlegame and endgame weights in centipawns, in the order of `terms`.
//!
//! `chess-lab tune` writes this file.

#[rustfmt::skip]
pub(super) const TUNED: [(i16, i16); super::terms::COUNT] = [
";

pub(super) fn of(weights: &Weights) -> String {
    let mut text = HEAD.to_owned();
    for group in groups() {
        text += &format!("    // {}\n", group.name);
        let rows = weights[group.start..][..group.rows * group.columns].chunks(group.columns);
        for line in rows.flat_map(|row| row.chunks(8)) {
            let cells: Vec<_> = line.iter().map(|(middle, end)| format!("({middle:4},{end:4}),")).collect();
            text += &format!("    {}\n", cells.join(" "));
        }
    }
    text + "];\n"
}
