//! Explanations laid out to be read against the board.

use std::{io::Write, num::NonZeroUsize};

use anyhow::Result;
use chess_coach::{
    Opinion,
    review::{Grade, write_line},
};
use chess_core::Notation;
use chess_text::{Locale, Strings};

use super::Games;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: Games,
    /// Print only every Nth mistake or blunder
    #[arg(long, value_name = "N", default_value = "1")]
    sample: NonZeroUsize,
    #[arg(long, default_value = "en")]
    lang: Locale,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let (strings, mut seen) = (Strings::new(args.lang), 0);
    args.games.review_each(|_, review, _| {
        for flaw in review.flaws().iter().filter(|flaw| flaw.grade >= Grade::Mistake) {
            seen += 1;
            if seen % args.sample != 0 {
                continue;
            }
            let line = |opinion: &Opinion| {
                let moves = &opinion.line[..opinion.line.len().min(8)];
                format!(
                    "{} {}",
                    Opinion::write_score(opinion.score),
                    write_line(&flaw.position, moves, Notation::SAN)
                )
            };
            let kind = flaw.reason.as_ref().map_or("none", |reason| reason.kind.id());
            writeln!(
                std::io::stdout(),
                "{seen} {kind} | {}\n  played {}\n  better {}\n  {}",
                flaw.position,
                line(&flaw.played),
                line(&flaw.better),
                strings.get(&flaw.explain(None))
            )?;
        }
        Ok(())
    })
}
