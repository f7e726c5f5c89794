//! Making and checking the puzzles that ship.

mod confirm;
mod games;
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
    /// Find puzzles in games between the levels
    Mine(mine::Args),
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
    let both = |given: Puzzle| (Puzzle::new(given.position, given.moves.clone()), given);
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
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    csv::read(&text).with_context(|| file.display().to_string())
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
    for limit in [800, 1_200, 1_600] {
        writeln!(
            out,
            "Rated under {limit}: {}",
            puzzles.iter().filter(|puzzle| puzzle.rating < limit).count()
        )?;
    }
    Ok(writeln!(out, "{} puzzles", puzzles.len())?)
}

/// The winning chances of the side to move, in percent.
fn chances(score: Score) -> f32 {
    /// What Stockfish 15.1, which confirms the puzzles, makes of a hundred of our centipawns.
    const SCALE_PERCENT: i32 = 106;
    win_percent(Opinion::new(score, &[]).score * SCALE_PERCENT / 100)
}
