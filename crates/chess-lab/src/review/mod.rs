//! Measurements of the review: its grades, its reasons and its speed.

mod agreement;
mod claims;
mod reading;
mod scale;
mod speed;

use std::{fs, num::NonZeroUsize, path::PathBuf};

use anyhow::{Context, Result};
use chess_ai::Stop;
use chess_coach::review::{self, Options, Review, SearchCache};
use chess_core::{Reader, Record};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Compare grades and accuracy with the games' own [%eval] scores, and count the reasons
    Agreement(Games),
    /// Have another engine test the claims of material and of mate
    Claims(claims::Args),
    /// Print explanations with their positions and lines, to be read against the board
    Read(reading::Args),
    /// Print our centipawns beside the games' own, to fit the scale
    Scale(Games),
    /// Time the review of games of 40 moves
    Speed(Games),
}

#[derive(clap::Args)]
struct Games {
    /// The games, as PGN
    file: PathBuf,
    /// Pass over this many games first
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: usize,
    /// Take only every Nth game
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroUsize,
    /// Stop after this many games
    #[arg(long, value_name = "N", default_value_t = 200)]
    games: usize,
    /// The review's nodes for each position
    #[arg(long, value_name = "N", default_value_t = review::NODES)]
    nodes: u64,
    /// A file that keeps the searches for the next run. Delete it when an engine changes
    #[arg(long, value_name = "FILE")]
    cache: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    match args.command {
        Command::Agreement(games) => agreement::run(&games),
        Command::Claims(args) => claims::run(&args),
        Command::Read(args) => reading::run(&args),
        Command::Scale(games) => scale::run(&games),
        Command::Speed(games) => speed::run(&games),
    }
}

impl Games {
    fn records(&self) -> Result<impl Iterator<Item = Result<Record>>> {
        let file =
            fs::File::open(&self.file).with_context(|| format!("cannot open {}", self.file.display()))?;
        Ok(Reader::new(file).skip(self.skip).step_by(self.every.get()).map(|it| Ok(it?)))
    }

    /// Reviews each game and hands it to `visit`.
    fn review_each(&self, mut visit: impl FnMut(&Record, &Review, &SearchCache) -> Result<()>) -> Result<()> {
        /// An interrupted run loses no more than this many games' searches.
        const SAVED_EVERY: usize = 10;
        let kept = self.cache.as_ref().and_then(|path| fs::read_to_string(path).ok());
        let cache = SearchCache::read(&kept.unwrap_or_default());
        let save = || match &self.cache {
            Some(path) => {
                fs::write(path, cache.to_string()).with_context(|| format!("cannot write {}", path.display()))
            }
            None => Ok(()),
        };
        let options = Options { nodes: self.nodes, cache: Some(&cache), ..Options::default() };
        for (index, record) in self.records()?.take(self.games).enumerate() {
            let record = record?;
            let review = Review::run_with(&record, &options, &Stop::new(), &|_| {}).context("stopped")?;
            visit(&record, &review, &cache)?;
            if (index + 1) % SAVED_EVERY == 0 {
                save()?;
            }
        }
        save()
    }
}

fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole.max(1) as f64)
}
