//! `tura-cli convert`.

use std::{
    fs::File,
    io::{self, Read, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use chess_core::{Language, Notation, ReadError, ReadErrorKind, Reader, Record};

use crate::{
    export::{Exporter, Format},
    options::Lang,
    progress::Progress,
    report,
};

#[derive(clap::Args)]
pub struct Args {
    /// PGN, a score sheet or RON, told apart by content; - is standard input
    file: PathBuf,
    /// The format to write
    #[arg(long)]
    to: Format,
    /// How --to text writes moves [default: short]
    #[arg(long)]
    notation: Option<Style>,
    /// The piece letters of --to text [default: en]
    #[arg(long)]
    lang: Option<Lang>,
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
        let language = self.lang.map(Language::from).unwrap_or_default();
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
    let (input, length) = open(&args.file).with_context(|| format!("cannot open {}", args.file.display()))?;
    let progress = Progress::new(length);
    let games = Reader::new(progress.watch(input)).inspect(|_| progress.count_game());
    let mut exporter = Exporter::new(args.to, args.notation(), output);
    match args.game {
        Some(number) => exporter.write(&pick(games, number.get())?, true)?,
        None => convert_all(games, &mut exporter, &progress)?,
    }
    Ok(())
}

/// The input, and its length if that is known.
fn open(path: &Path) -> io::Result<(Box<dyn Read>, Option<u64>)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin().lock()), None));
    }
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    Ok((Box::new(file), metadata.is_file().then_some(metadata.len())))
}

fn pick(games: impl Iterator<Item = Result<Record, ReadError>>, number: usize) -> anyhow::Result<Record> {
    let mut count = 0;
    for game in games {
        count += 1;
        if count == number || game.as_ref().is_err_and(concerns_whole_input) {
            return Ok(game?);
        }
    }
    bail!("there is no game {number}: the input holds {count}")
}

fn convert_all(
    games: impl Iterator<Item = Result<Record, ReadError>>,
    exporter: &mut Exporter<impl Write>,
    progress: &Progress,
) -> anyhow::Result<()> {
    let (mut count, mut bad) = (0, 0);
    let mut games = games.peekable();
    while let Some(game) = games.next() {
        count += 1;
        let is_alone = count == 1 && games.peek().is_none();
        let complaint = match game.map(|record| exporter.write(&record, is_alone)) {
            Ok(Ok(())) => continue,
            Ok(Err(error)) if error.kind() == io::ErrorKind::InvalidData => format!("game {count}: {error}"),
            Ok(Err(error)) => return Err(error).context("writing failed"),
            Err(error) => error.to_string(),
        };
        ensure!(!is_alone, complaint);
        progress.report(&complaint);
        bad += 1;
    }
    exporter.finish().context("writing failed")?;
    ensure!(count > 0, "no game was found: the input is empty");
    ensure!(bad == 0, "{bad} of {count} games could not be converted");
    Ok(())
}

fn concerns_whole_input(error: &ReadError) -> bool {
    matches!(error.kind(), ReadErrorKind::NoGame | ReadErrorKind::Io(_))
}
