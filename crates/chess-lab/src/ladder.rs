//! The steps between the levels, and their ratings.

use std::{io::Write, ops::ControlFlow};

use anyhow::{Context, Result};
use chess_ai::Level;
use chess_core::Position;

use crate::arena::{
    self,
    player::Entrant,
    referee::Rules,
    stats::{Tally, elo},
};

/// What full strength visits in about a tenth of a second. It is stronger with more.
const FULL_STRENGTH_NODES: u64 = 150_000;

/// A level, the `Skill Level` of the Stockfish that it plays, and the `UCI_Elo` that selects that
/// skill in Stockfish 16 and later. Version 15's own scale is hundreds of points lower above 1900.
const ANCHORS: [(u8, u8, u16); 5] = [(7, 1, 1444), (8, 2, 1566), (9, 4, 1953), (10, 5, 2197), (11, 6, 2383)];

#[derive(clap::Args)]
pub struct Args {
    /// Games in each match between levels
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Games in each match against Stockfish, which is slower
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    anchor_games: u32,
    /// The highest level to play
    #[arg(long, default_value_t = 11, value_parser = clap::value_parser!(u8).range(1..=12))]
    up_to: u8,
    /// Stockfish, to anchor the ratings to its UCI_Elo
    #[arg(long)]
    stockfish: Option<String>,
    /// Games played at a time
    #[arg(long, default_value_t = 2)]
    concurrency: usize,
}

pub fn run(args: Args) -> Result<()> {
    let mut out = std::io::stdout();
    let mut play = |level: u8, opponent: &str, games: u32| -> Result<Tally> {
        // The levels vary their own openings.
        let starts = vec![Position::new(); games.div_ceil(2) as usize];
        let entrants: [Entrant; 2] = [spec(level).parse()?, opponent.parse()?];
        let go_on = |_: &_, _: &_| Ok(ControlFlow::Continue(()));
        let tally =
            arena::play_match(entrants.each_ref(), &starts, Rules::default(), args.concurrency, go_on)?;
        writeln!(out, "{} against {}: {tally}", entrants[0].name, entrants[1].name)?;
        Ok(tally)
    };

    play(1, "greedy", args.games)?;
    let mut heights = vec![0.0];
    for level in 2..=args.up_to {
        heights.push(heights[heights.len() - 1] + lead(&play(level, &spec(level - 1), args.games)?));
    }
    let Some(stockfish) = &args.stockfish else { return Ok(()) };
    let mut anchors = Vec::new();
    for (level, skill, elo) in ANCHORS.into_iter().filter(|&(level, ..)| level <= args.up_to) {
        // A weakened Stockfish settles on its move at this depth.
        let depth = skill + 1;
        let opponent = format!("{stockfish},name=Stockfish {elo},depth={depth},Skill Level={skill}");
        anchors.push((
            heights[usize::from(level - 1)],
            f64::from(elo) + lead(&play(level, &opponent, args.anchor_games)?),
        ));
    }
    let ratings = fit_ratings(&heights, &anchors).context("ratings need --up-to 8 or more")?;
    for (level, rating) in Level::all().zip(ratings) {
        writeln!(out, "Level {}: {rating:.0}", level.number())?;
    }
    Ok(())
}

fn spec(level: u8) -> String {
    format!("level:{level},name=Level {level},nodes={FULL_STRENGTH_NODES}")
}

/// The first player's lead in Elo. One imagined draw keeps a clean sweep finite.
fn lead(tally: &Tally) -> f64 {
    elo((tally.score() * tally.games() + 0.5) / (tally.games() + 1.0))
}

/// Turns heights on the ladder into ratings, by the least-squares line through the anchors, each a
/// height and its rating. The slope is free because an engine's games against itself overstate gaps.
fn fit_ratings(heights: &[f64], anchors: &[(f64, f64)]) -> Option<Vec<f64>> {
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        anchors.iter().map(|&(height, rating)| of(height, rating)).sum::<f64>() / anchors.len() as f64
    };
    let (mid_height, mid_rating) = (mean(&|height, _| height), mean(&|_, rating| rating));
    let slope = mean(&|height, rating| (height - mid_height) * (rating - mid_rating))
        / mean(&|height, _| (height - mid_height).powi(2));
    slope
        .is_finite()
        .then(|| heights.iter().map(|height| mid_rating + slope * (height - mid_height)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_follow_the_line_through_the_anchors() {
        let heights = [0.0, 400.0, 800.0];
        assert_eq!(
            fit_ratings(&heights, &[(400.0, 1500.0), (800.0, 1800.0)]).unwrap(),
            [1200.0, 1500.0, 1800.0]
        );
        assert_eq!(fit_ratings(&heights, &[(400.0, 1500.0)]), None);
    }
}
