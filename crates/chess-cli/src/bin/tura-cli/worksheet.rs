//! `tura-cli worksheet`.

use std::path::PathBuf;

use anyhow::ensure;
use chess_print::{Ask, MOST_PROBLEMS, Material, Worksheet};
use chess_text::Locale;

use crate::{
    input::{self, Input},
    options::languages,
    out_file,
    progress::Progress,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The worksheet to write
    #[arg(long, value_name = "FILE.pdf", value_parser = out_file::named(&["pdf"]))]
    out: PathBuf,
    /// The language of the words and of the pieces' letters
    #[arg(long, default_value = "en", value_parser = languages())]
    lang: Locale,
    /// The heading of each page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// What the pupil is to do
    #[arg(long, value_enum, default_value_t = Exercise::Solve)]
    exercise: Exercise,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Exercise {
    /// Find the moves
    Solve,
    /// Write down the position
    Position,
    /// Write down the first moves, which arrows show
    Moves,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let ask = match args.exercise {
        Exercise::Solve => Ask::Solve,
        Exercise::Position => Ask::WritePosition,
        Exercise::Moves => Ask::WriteMoves,
    };
    let (input, length) = args.input.open()?;
    let (progress, mut problems) = (Progress::new(length), Vec::new());
    let games: Vec<_> = args.input.reader(input).take(MOST_PROBLEMS + 1).collect();
    ensure!(
        games.len() <= MOST_PROBLEMS,
        "a worksheet holds at most {MOST_PROBLEMS} games, and the input has more"
    );
    let counts = input::write_each(games.into_iter(), &progress, |record, _, _| {
        problems.push(Material::of_game(&record).problem(ask, args.lang));
        Ok(())
    })?;
    if !problems.is_empty() {
        let sheet = Worksheet { title: args.title.clone().unwrap_or_default(), locale: args.lang, problems };
        out_file::write(&args.out, &sheet.pdf())?;
    }
    counts.check("drawn")
}
