//! `tura-cli convert`.

use std::{io::Write, num::NonZeroUsize};

use anyhow::{Context, anyhow, bail};
use chess_core::{Notation, ReadError, Record};
use chess_store::concerns_whole_input;
use chess_text::Locale;

use crate::{
    export::{Exporter, Format},
    input::{self, Input},
    options::languages,
    progress::Progress,
    report,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long)]
    to: Format,
    /// How --to text writes moves [default: short]
    #[arg(long)]
    notation: Option<Style>,
    /// The piece letters of --to text [default: en]
    #[arg(long, value_parser = languages())]
    lang: Option<Locale>,
    /// Convert only this game, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Style {
    /// Nf3
    Short,
    /// Ng1-f3
    Long,
    /// ♘f3
    Figurine,
}

impl Args {
    fn notation(&self) -> Notation {
        let language = self.lang.map(Locale::letters).unwrap_or_default();
        match self.notation {
            None | Some(Style::Short) => Notation::short(language),
            Some(Style::Long) => Notation::long(language),
            Some(Style::Figurine) => Notation::FIGURINE,
        }
    }
}

pub fn run(args: &Args, output: &mut impl Write) -> anyhow::Result<()> {
    if args.to != Format::Text && (args.notation.is_some() || args.lang.is_some()) {
        report("--notation and --lang shape only --to text; PGN and RON always use standard notation");
    }
    let (input, length) = args.input.open()?;
    let progress = Progress::new(length);
    let games = args.input.reader(progress.watch(input)).inspect(|_| progress.count_game());
    let mut exporter = Exporter::new(args.to, args.notation(), output);
    if let Some(number) = args.game {
        let record = pick(games, number.get())?;
        input::report_warnings(&record, &progress);
        return Ok(exporter.write(&record, true)?);
    }
    let counts =
        input::write_each(games, &progress, |record, _, is_alone| exporter.write(&record, is_alone))?;
    exporter.finish().context("writing failed")?;
    counts.check("converted")
}

fn pick(games: impl Iterator<Item = Result<Record, ReadError>>, number: usize) -> anyhow::Result<Record> {
    let mut count = 0;
    for game in games {
        count += 1;
        if count == number || game.as_ref().is_err_and(concerns_whole_input) {
            return game.map_err(|error| anyhow!(input::refusal(&error)));
        }
    }
    bail!("there is no game {number}: the input holds {count}")
}
