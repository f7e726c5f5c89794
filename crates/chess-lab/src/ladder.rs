//! The steps between the levels.

use std::{io::Write, ops::ControlFlow};

use anyhow::Result;
use chess_core::Position;

use crate::arena::{self, player::Entrant, referee::Rules};

/// What full strength visits in about a tenth of a second. It is stronger with more.
const FULL_STRENGTH_NODES: u64 = 150_000;

#[derive(clap::Args)]
pub struct Args {
    /// Games in each match between levels
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The lowest level to play
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=12))]
    from: u8,
    /// The highest level to play
    #[arg(long, default_value_t = 11, value_parser = clap::value_parser!(u8).range(1..=12))]
    up_to: u8,
    /// Games played at a time
    #[arg(long, default_value_t = 2)]
    concurrency: usize,
}

pub fn run(args: Args) -> Result<()> {
    // The levels vary their own openings.
    let starts = vec![Position::new(); args.games.div_ceil(2) as usize];
    for level in args.from..=args.up_to {
        let opponent = if level == 1 { "greedy".to_owned() } else { spec(level - 1) };
        let entrants: [Entrant; 2] = [spec(level).parse()?, opponent.parse()?];
        let go_on = |_: &_, _: &_| Ok(ControlFlow::Continue(()));
        let tally =
            arena::play_match(entrants.each_ref(), &starts, Rules::default(), args.concurrency, go_on)?;
        writeln!(std::io::stdout(), "{} against {}: {tally}", entrants[0].name, entrants[1].name)?;
    }
    Ok(())
}

fn spec(level: u8) -> String {
    format!("level:{level},name=Level {level},nodes={FULL_STRENGTH_NODES}")
}
