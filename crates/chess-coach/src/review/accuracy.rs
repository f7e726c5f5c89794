//! Accuracy by Lichess's rule, since players compare the two figures.

/// What the start position counts as, in centipawns for White.
pub const START_SCORE: i32 = 15;

/// The accuracy of a move that gives up this many points of winning chances.
pub fn accuracy(drop: f32) -> f32 {
    (103.17 * (-0.043_54 * drop).exp() - 2.17).clamp(0.0, 100.0)
}

/// The accuracy of some of a game's moves, each given by its index and its drop. `chances` are
/// White's, in every position of the game.
pub fn accuracy_of_moves(chances: &[f32], moves: impl IntoIterator<Item = (usize, f32)>) -> Option<f32> {
    let (mut count, mut weights, mut weighted, mut inverses) = (0.0, 0.0, 0.0, 0.0);
    for (ply, drop) in moves {
        let (accuracy, weight) = (accuracy(drop), weight(chances, ply));
        count += 1.0;
        weights += weight;
        weighted += weight * accuracy;
        inverses += 1.0 / accuracy.max(1.0);
    }
    (count > 0.0).then(|| (weighted / weights + count / inverses) / 2.0)
}

/// A move counts for more where the chances swing.
fn weight(chances: &[f32], ply: usize) -> f32 {
    let size = ((chances.len() - 1) / 10).clamp(2, 8);
    let end = (ply + 2).max(size);
    let window = &chances[end - size..end];
    let mean = window.iter().sum::<f32>() / size as f32;
    let variance = window.iter().map(|chance| (chance - mean).powi(2)).sum::<f32>() / size as f32;
    variance.sqrt().clamp(0.5, 12.0)
}
