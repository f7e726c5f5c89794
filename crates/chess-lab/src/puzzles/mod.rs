//! Making and checking the puzzles that ship.

mod blunders;
mod confirm;
mod fit;
mod ladder;
mod mine;
mod solve;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use chess_ai::Score;
use chess_coach::{
    Opinion,
    puzzle::{Puzzle, THEMES, csv},
    review::win_percent,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Find puzzles in people’s games, and add them to a table
    Mine(mine::Args),
    /// Find the few-piece puzzles of the beginners’ ladder
    Ladder(ladder::Args),
    /// Fit the difficulty to puzzles that people have rated
    Fit(fit::Args),
    /// Work out a file's themes and ratings afresh, in place
    Retheme { file: PathBuf },
    /// Count the puzzles of a file that another engine agrees with
    Confirm(confirm::Args),
    /// Compare our themes with those that a file gives
    Themes { file: PathBuf },
}

pub fn run(args: Args) -> Result<()> {
    match args.task {
        Task::Mine(args) => mine::run(args),
        Task::Ladder(args) => ladder::run(args),
        Task::Fit(args) => fit::run(args),
        Task::Retheme { file } => retheme(&file),
        Task::Confirm(args) => confirm::run(args),
        Task::Themes { file } => compare_themes(&file),
    }
}

fn retheme(file: &Path) -> Result<()> {
    let afresh = |old: Puzzle| Puzzle { id: old.id, ..Puzzle::new(old.position, old.moves) };
    let puzzles: Vec<_> = read(file)?.into_iter().map(afresh).collect();
    write(file, &puzzles)?;
    summarise(&puzzles)
}

fn compare_themes(file: &Path) -> Result<()> {
    let both = |given: Puzzle| (Puzzle::unrated(given.position, given.moves.clone()), given);
    let pairs: Vec<_> = read(file)?.into_iter().map(both).collect();
    for theme in ["mate"].iter().chain(THEMES) {
        let count = |wanted: fn(bool, bool) -> bool| {
            pairs.iter().filter(|(ours, given)| wanted(ours.has_theme(theme), given.has_theme(theme))).count()
        };
        let (ours, given, both) =
            (count(|ours, _| ours), count(|_, given| given), count(|ours, given| ours && given));
        let [precision, recall] = [ours, given].map(|whole| 100.0 * both as f64 / whole.max(1) as f64);
        writeln!(
            std::io::stdout(),
            "{theme}: precision {precision:.1}% of {ours}, recall {recall:.1}% of {given}"
        )?;
    }
    Ok(())
}

fn read(file: &Path) -> Result<Vec<Puzzle>> {
    csv::read_file(file).with_context(|| format!("cannot read {}", file.display()))
}

fn write(file: &Path, puzzles: &[Puzzle]) -> Result<()> {
    let rows: String = puzzles.iter().map(|puzzle| csv::write(puzzle) + "\n").collect();
    fs::write(file, format!("{}\n{rows}", csv::HEADER))
        .with_context(|| format!("cannot write {}", file.display()))
}

fn summarise(puzzles: &[Puzzle]) -> Result<()> {
    let mut out = std::io::stdout();
    for theme in THEMES {
        writeln!(out, "{theme}: {}", puzzles.iter().filter(|puzzle| puzzle.has_theme(theme)).count())?;
    }
    for least in [800, 1_000, 1_400, 1_800, 2_200] {
        let count = puzzles.iter().filter(|puzzle| puzzle.rating >= least).count();
        writeln!(out, "Rated from {least}: {count}")?;
    }
    Ok(writeln!(out, "{} puzzles", puzzles.len())?)
}

/// The winning chances of the side to move, in percent.
fn chances(score: Score) -> f32 {
    /// What Stockfish 15.1, which confirms the puzzles, makes of a hundred of our centipawns.
    const SCALE_PERCENT: i32 = 106;
    win_percent(Opinion::new(score, &[]).score * SCALE_PERCENT / 100)
}
