//! `tura-cli review`.

use std::{
    io::{self, Write},
    num::NonZeroU64,
    path::PathBuf,
};

use chess_ai::Stop;
use chess_coach::review::{self, Review};
use chess_core::{Color, Reader};
use chess_text::Locale;

use crate::{input, options::languages, progress::Progress};

#[derive(clap::Args)]
pub struct Args {
    /// PGN, a score sheet or RON, told apart by content; - is standard input
    file: PathBuf,
    /// Nodes for each position; those around a suspect move get up to ten times as many
    #[arg(long, value_name = "N", default_value_t = NonZeroU64::new(review::NODES).unwrap_or(NonZeroU64::MIN))]
    nodes: NonZeroU64,
    /// The language of the explanations
    #[arg(long, default_value = "en", value_parser = languages())]
    lang: Locale,
}

pub fn run(args: &Args, output: &mut impl Write) -> anyhow::Result<()> {
    let (input, length) = input::open(&args.file)?;
    let progress = Progress::new(length);
    let tally = input::write_each(Reader::new(input), &progress, |mut record, number, _| {
        let review = Review::run(&record, args.nodes.get(), &Stop::new(), &|_| {})
            .ok_or(io::ErrorKind::Interrupted)?;
        review
            .annotate(&mut record, args.lang)
            .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?;
        let [white, black] =
            Color::ALL.map(|side| review.accuracy(side).map_or("-".to_owned(), |it| format!("{it:.0}%")));
        progress.report(&format!("reviewed game {number}: White's accuracy {white}, Black's {black}"));
        writeln!(output, "{}", record.to_pgn())?;
        output.flush()
    })?;
    tally.check("reviewed")
}
