//! `tura-cli perft`.

use std::io::Write;

use crate::options::Start;

/// Deeper than any count could finish, and shallow enough for the stack.
const MAX_DEPTH: i64 = 64;

#[derive(clap::Args)]
pub struct Args {
    /// The length of the sequences, in half-moves
    #[arg(value_parser = clap::value_parser!(u32).range(..=MAX_DEPTH))]
    depth: u32,
    #[command(flatten)]
    start: Start,
    /// Print the count after each first move too
    #[arg(long)]
    divide: bool,
}

pub fn run(args: &Args, output: &mut impl Write) -> anyhow::Result<()> {
    let position = args.start.position()?;
    if !args.divide || args.depth == 0 {
        return Ok(writeln!(output, "{}", position.perft(args.depth))?);
    }
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_cached_key(|&mv| position.uci(mv));
    let mut total = 0;
    for mv in moves {
        let count = position.play_unchecked(mv).perft(args.depth - 1);
        writeln!(output, "{}: {count}", position.uci(mv))?;
        output.flush()?;
        total += count;
    }
    Ok(writeln!(output, "{total}")?)
}
