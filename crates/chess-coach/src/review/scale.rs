//! Winning chances, on the scale that Lichess uses.

use crate::Opinion;

/// Our centipawns, and the median of Lichess's for the same positions. `chess-lab review scale`
/// prints such pairs. Beyond the last, the two grow alike.
const SCALE: [(i32, i32); 9] = [
    (0, 0),
    (50, 75),
    (100, 180),
    (200, 400),
    (300, 580),
    (400, 690),
    (600, 840),
    (800, 950),
    (1_000, 1_150),
];

/// Our engine's opinion in Lichess's centipawns, for which [`win_percent`] was made.
pub fn rescaled(opinion: Opinion) -> Opinion {
    if opinion.mate_in().is_some() {
        return opinion;
    }
    let ours = opinion.score.abs();
    let (last, last_theirs) = SCALE[SCALE.len() - 1];
    let theirs = match SCALE.windows(2).find(|pair| ours < pair[1].0) {
        Some(&[(low, low_theirs), (high, high_theirs)]) => {
            low_theirs + (ours - low) * (high_theirs - low_theirs) / (high - low)
        }
        _ => last_theirs + ours - last,
    };
    Opinion::of_centipawns(theirs * opinion.score.signum(), opinion.line)
}

/// A score beyond the cap, or a mate, counts as the cap.
pub fn win_percent(centipawns: i32) -> f32 {
    const CAP: i32 = 1_000;
    100.0 / (1.0 + (-0.003_682_08 * centipawns.clamp(-CAP, CAP) as f32).exp())
}
