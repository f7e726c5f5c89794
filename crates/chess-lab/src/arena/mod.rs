//! The match runner.

mod builtin;
pub mod player;
pub mod referee;
pub mod stats;
pub mod uci;

use std::{collections::BTreeMap, fs::File, io::Write, ops::ControlFlow, path::PathBuf};

use anyhow::{Context, Result};
use chess_core::{Color, Position};

use crate::{openings, parallel};
use player::Entrant;
use referee::{Played, Rules, TimeControl};
use stats::{Sprt, Tally};

#[derive(clap::Args)]
#[command(after_help = player::ENTRANT_HELP)]
pub struct Args {
    /// The engine whose score is reported
    first: Entrant,
    /// Its opponent
    second: Entrant,
    /// Games to play, rounded up to pairs: each opening is played with both colours
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Seconds for the game, plus seconds a move, as in 5+0.05
    #[arg(long)]
    tc: Option<TimeControl>,
    /// An EPD file of starting positions [default: two random moves a side]
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Stop when a sequential test decides between these two Elo gains, as in 0,10
    #[arg(long, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// End a game once both engines have long agreed that it is won or drawn
    #[arg(long)]
    adjudicate: bool,
    /// Write the games here
    #[arg(long)]
    pgn: Option<PathBuf>,
    /// Games played at a time
    #[arg(long, default_value_t = 2)]
    concurrency: usize,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    let entrants = [&args.first, &args.second];
    let rules = Rules { clock: args.tc, adjudicates: args.adjudicate };
    let starts = openings::for_pairs(args.openings.as_deref(), args.games.div_ceil(2) as usize, args.seed)?;
    let create =
        |path: &PathBuf| File::create(path).with_context(|| format!("cannot create {}", path.display()));
    let mut pgn = args.pgn.as_ref().map(create).transpose()?;
    let mut faults = BTreeMap::<String, usize>::new();

    let tally = play_match(entrants, &starts, rules, args.concurrency, |pair, tally| {
        for played in pair {
            if let Some(file) = &mut pgn {
                writeln!(file, "{}", played.record.to_pgn()).context("cannot write the PGN")?;
            }
            if let Some(fault) = &played.fault {
                eprintln!("{fault}");
                *faults.entry(fault.clone()).or_default() += 1;
            }
        }
        let test = args.sprt.map(|sprt| format!("; {}", sprt.describe(tally))).unwrap_or_default();
        eprintln!("{tally}{test}");
        let is_decided = args.sprt.is_some_and(|sprt| sprt.verdict(tally).is_some());
        Ok(if is_decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;

    let mut out = std::io::stdout();
    writeln!(out, "{} against {}\n{tally}", args.first.name, args.second.name)?;
    if let Some(sprt) = args.sprt {
        writeln!(out, "{}", sprt.describe(&tally))?;
    }
    writeln!(out, "Crashes, illegal moves and losses on time: {}", faults.values().sum::<usize>())?;
    for (fault, count) in faults {
        writeln!(out, "  {count} × {fault}")?;
    }
    Ok(())
}

/// Plays a pair of games from each start, and returns the first entrant's results.
pub fn play_match(
    entrants: [&Entrant; 2],
    starts: &[Position],
    rules: Rules,
    concurrency: usize,
    mut on_pair: impl FnMut(&[Played; 2], &Tally) -> Result<ControlFlow<()>>,
) -> Result<Tally> {
    for entrant in entrants {
        entrant.ensure_limited(rules.clock.is_some())?;
    }
    let mut tally = Tally::default();
    let seat = || Ok([entrants[0].seat()?, entrants[1].seat()?]);
    let play_pair = |[first, second]: &mut [player::Seat; 2], pair: usize| {
        let as_white = referee::play([first, second], starts[pair], rules, pair as u64 * 2 + 1)?;
        Ok([as_white, referee::play([second, first], starts[pair], rules, pair as u64 * 2 + 2)?])
    };
    parallel::run(starts.len(), concurrency, seat, play_pair, |_, pair| {
        tally.add_pair([pair[0].half_points(Color::White), pair[1].half_points(Color::Black)]);
        on_pair(&pair, &tally)
    })?;
    Ok(tally)
}
