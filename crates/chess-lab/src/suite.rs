//! EPD test suites.

use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
use chess_core::{Epd, Game, Move};

use crate::{
    arena::player::{ENTRANT_HELP, Entrant, Seat},
    openings, parallel,
};

#[derive(clap::Args)]
#[command(after_help = ENTRANT_HELP)]
pub struct Args {
    /// The engine and its limit, as in tura-uci,movetime=1000
    engine: Entrant,
    /// Positions with best moves (bm) or moves to avoid (am)
    file: PathBuf,
    /// Positions searched at a time
    #[arg(long, default_value_t = 2)]
    concurrency: usize,
}

pub fn run(args: Args) -> Result<()> {
    args.engine.ensure_limited(false)?;
    let positions = openings::read(&args.file)?;
    let name = |index: usize| {
        positions[index].operands("id").map_or(format!("position {}", index + 1), |id| id.join(" "))
    };
    let attempt =
        |seat: &mut Seat, index: usize| solves(seat, &positions[index]).with_context(|| name(index));
    let solved = parallel::map(positions.len(), args.concurrency, "Solving", || args.engine.seat(), attempt)?;

    let missed: Vec<_> = (0..solved.len()).filter(|&index| !solved[index]).map(name).collect();
    let mut out = std::io::stdout();
    if !missed.is_empty() {
        writeln!(out, "Missed: {}", missed.join(", "))?;
    }
    Ok(writeln!(out, "Solved {} of {}", solved.len() - missed.len(), solved.len())?)
}

fn solves(seat: &mut Seat, epd: &Epd) -> Result<bool> {
    let listed = |opcode| -> Result<Vec<Move>> {
        let parse =
            |text: &String| epd.position().parse_move(text).with_context(|| format!("{opcode} {text}"));
        epd.operands(opcode).unwrap_or_default().iter().map(parse).collect()
    };
    let (best, bad) = (listed("bm")?, listed("am")?);
    ensure!(!best.is_empty() || !bad.is_empty(), "it has no bm or am operation");
    seat.new_game(0)?;
    let chosen = seat.choose(&Game::from_position(*epd.position()), None)?.mv;
    Ok((best.is_empty() || best.contains(&chosen)) && !bad.contains(&chosen))
}
