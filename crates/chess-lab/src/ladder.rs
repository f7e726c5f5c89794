//! The steps between the levels, and their ratings.

use std::{io::Write, ops::ControlFlow};

use anyhow::Result;
use chess_ai::Level;
use chess_core::Position;

use crate::arena::{
    self,
    player::Entrant,
    referee::Rules,
    stats::{Tally, expected_score},
};

/// What full strength visits in about a tenth of a second. It is stronger with more.
const FULL_STRENGTH_NODES: u64 = 150_000;

/// A level, and the `UCI_Elo` of the Stockfish that it plays.
const ANCHORS: [(u8, u16); 5] = [(6, 1350), (7, 1500), (8, 1700), (9, 1900), (10, 2100)];

#[derive(clap::Args)]
pub struct Args {
    /// Games in each match
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The highest level to play
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u8).range(1..=12))]
    up_to: u8,
    /// Stockfish, to anchor the ratings to its UCI_Elo
    #[arg(long)]
    stockfish: Option<String>,
    /// Games played at a time
    #[arg(long, default_value_t = 2)]
    concurrency: usize,
}

enum Opponent {
    LevelBelow,
    Rated(f64),
}

pub fn run(args: Args) -> Result<()> {
    let mut out = std::io::stdout();
    // The levels vary their own openings.
    let starts = vec![Position::new(); args.games.div_ceil(2) as usize];
    let mut play = |level: u8, opponent: &str| -> Result<Tally> {
        let entrants: [Entrant; 2] = [spec(level).parse()?, opponent.parse()?];
        let go_on = |_: &_, _: &_| Ok(ControlFlow::Continue(()));
        let tally =
            arena::play_match(entrants.each_ref(), &starts, Rules::default(), args.concurrency, go_on)?;
        writeln!(out, "{} against {}: {tally}", entrants[0].name, entrants[1].name)?;
        Ok(tally)
    };

    play(1, "greedy")?;
    let mut results = Vec::new();
    for level in 2..=args.up_to {
        results.push((level, Opponent::LevelBelow, play(level, &spec(level - 1))?));
    }
    let anchors: Vec<_> = ANCHORS.into_iter().filter(|&(level, _)| level <= args.up_to).collect();
    let Some(stockfish) = args.stockfish.as_ref().filter(|_| !anchors.is_empty()) else { return Ok(()) };
    for (level, elo) in anchors {
        // A weakened Stockfish settles on its move at a shallow depth, so more time changes nothing.
        let depth = 2 + (elo - 1350) / 80;
        let opponent =
            format!("{stockfish},name=Stockfish {elo},depth={depth},UCI_LimitStrength=true,UCI_Elo={elo}");
        results.push((level, Opponent::Rated(elo.into()), play(level, &opponent)?));
    }
    for (level, rating) in Level::all().zip(fit_ratings(args.up_to, &results)) {
        writeln!(out, "Level {}: {rating:.0}", level.number())?;
    }
    Ok(())
}

fn spec(level: u8) -> String {
    format!("level:{level},name=Level {level},nodes={FULL_STRENGTH_NODES}")
}

/// The ratings under which the results are likeliest, found by gradient ascent.
fn fit_ratings(levels: u8, results: &[(u8, Opponent, Tally)]) -> Vec<f64> {
    const STEPS: usize = 20_000;
    const ELO_PER_POINT: f64 = 100.0;
    let mut ratings = vec![1500.0; levels.into()];
    for _ in 0..STEPS {
        for (level, opponent, tally) in results {
            let index = usize::from(level - 1);
            let other = if let Opponent::Rated(rating) = opponent { *rating } else { ratings[index - 1] };
            // One imagined draw keeps a clean sweep finite.
            let score = (tally.score() * tally.games() + 0.5) / (tally.games() + 1.0);
            let step = (score - expected_score(ratings[index] - other)) * ELO_PER_POINT / 10.0;
            ratings[index] += step;
            if matches!(opponent, Opponent::LevelBelow) {
                ratings[index - 1] -= step;
            }
        }
    }
    ratings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_hang_from_the_anchor() {
        let scoring = |pair| {
            let mut tally = Tally::default();
            (0..5_000).for_each(|_| tally.add_pair(pair));
            tally
        };
        let results =
            [(2, Opponent::LevelBelow, scoring([2, 1])), (2, Opponent::Rated(1800.0), scoring([1, 1]))];
        let ratings: Vec<_> = fit_ratings(2, &results).into_iter().map(f64::round).collect();
        assert_eq!(ratings, [1609.0, 1800.0]);
    }
}
