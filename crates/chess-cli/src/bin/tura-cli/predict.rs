//! `tura-cli predict`.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, ensure};
use chess_core::Game;

/// `tura-uci` reads positions in the same words.
#[path = "../tura-uci/position.rs"]
mod uci_position;

/// Room for the longest game that the rules allow.
const MAX_LINE_BYTES: u64 = 256 << 10;

#[derive(clap::Args)]
#[command(after_help = "\
Each line of standard input is a position as UCI gives it: `startpos moves e2e4`, or
`fen FEN moves ...`. Each answer is a line of JSON, likeliest move first.")]
pub struct Args {
    /// The person's Lichess rapid rating; the model knows 800 to 2500, and takes the nearest
    #[arg(long)]
    rating: u16,
    /// Use Chess960's castling, and write it as the king taking its rook
    #[arg(long)]
    chess960: bool,
}

pub fn run(args: &Args, output: &mut impl Write) -> Result<()> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    for number in 1_u64.. {
        line.clear();
        input
            .by_ref()
            .take(MAX_LINE_BYTES + 1)
            .read_until(b'\n', &mut line)
            .context("cannot read the input")?;
        if line.is_empty() {
            break;
        }
        let Some(game) = read_game(&line, args.chess960).with_context(|| format!("line {number}"))? else {
            continue;
        };
        let entry = |(mv, chance)| format!("\"{}\":{}", game.position().uci(mv), rounded(chance));
        let entries: Vec<_> = chess_ai::move_chances(&game, args.rating).into_iter().map(entry).collect();
        writeln!(output, "{{{}}}", entries.join(","))?;
        // Another program may be waiting for this answer before it asks again.
        output.flush()?;
    }
    Ok(())
}

/// `None` for a blank line.
fn read_game(line: &[u8], is_chess960: bool) -> Result<Option<Game>> {
    ensure!(line.len() as u64 <= MAX_LINE_BYTES, "it is longer than {} KB", MAX_LINE_BYTES >> 10);
    let text = String::from_utf8_lossy(line);
    let words: Vec<_> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
    match &words[..] {
        [] => Ok(None),
        ["position", words @ ..] | words => uci_position::parse(words, is_chess960).map(Some),
    }
}

/// To six significant digits, so that no move's chance becomes 0.
fn rounded(chance: f32) -> String {
    let decimals = 5 + (-chance.log10()).ceil() as usize;
    let text = format!("{chance:.decimals$}");
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
