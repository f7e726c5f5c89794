//! The engine's own centipawns against those that Lichess wrote into the games.

use std::io::Write;

use anyhow::Result;
use chess_coach::{Opinion, review::rescaled};

use super::{Games, agreement::their_scores};

pub(super) fn run(games: &Games) -> Result<()> {
    let mut pairs = Vec::new();
    games.review_each(|record, review, _| {
        let theirs = their_scores(record, review).into_iter().enumerate();
        pairs.extend(
            theirs.map(|(plies, theirs)| (review.score(plies).abs(), theirs * review.score(plies).signum())),
        );
        Ok(())
    })?;
    let shown = |score| rescaled(Opinion { score, line: Vec::new() }).score;
    let mut out = std::io::stdout();
    writeln!(out, "Ours\tShown as\tTheir median\tPositions")?;
    for ours in [50, 100, 200, 300, 400, 600, 800, 1_000] {
        let near = shown(ours * 85 / 100)..=shown(ours * 115 / 100);
        let mut theirs: Vec<_> =
            pairs.iter().filter(|pair| near.contains(&pair.0)).map(|pair| pair.1).collect();
        theirs.sort_unstable();
        if let Some(median) = theirs.get(theirs.len() / 2) {
            writeln!(out, "{ours}\t{}\t{median}\t{}", shown(ours), theirs.len())?;
        }
    }
    Ok(())
}
