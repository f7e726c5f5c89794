//! Positions for games to start from.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use chess_core::{Epd, Game, Position};
use fastrand::Rng;

/// Every line of an EPD or FEN file.
pub fn read(path: &Path) -> Result<Vec<Epd>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#'));
    let parse = |(line, number): (&str, usize)| {
        line.parse().with_context(|| format!("{}, line {number}", path.display()))
    };
    let positions: Vec<Epd> = lines.map(parse).collect::<Result<_>>()?;
    ensure!(!positions.is_empty(), "{} holds no position", path.display());
    Ok(positions)
}

/// A game that is still going after this many random half-moves.
pub fn random_game(half_moves: usize, rng: &mut Rng) -> Game {
    loop {
        let mut game = Game::new();
        let mut play_one = || game.play(rng.choice(game.position().legal_moves())?).ok();
        if (0..half_moves).all(|_| play_one().is_some()) && game.outcome().is_none() {
            return game;
        }
    }
}

/// One start for each pair of games: a file's positions in shuffled order, or else two random
/// moves a side that leave nothing to capture.
pub fn for_pairs(file: Option<&Path>, pairs: usize, seed: u64) -> Result<Vec<Position>> {
    let mut rng = Rng::with_seed(seed);
    let Some(file) = file else {
        let starts = std::iter::repeat_with(|| *random_game(4, &mut rng).position());
        return Ok(starts.filter(|start| start.tactical_moves().is_empty()).take(pairs).collect());
    };
    let mut positions: Vec<_> = read(file)?.iter().map(|epd| *epd.position()).collect();
    rng.shuffle(&mut positions);
    Ok(positions.into_iter().cycle().take(pairs).collect())
}
