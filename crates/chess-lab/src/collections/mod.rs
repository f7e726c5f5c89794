//! `chess-lab collections`: collections beside Scid, on the same games in the same run.

mod corpus;
mod queries;
mod scid;
mod whole;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

use anyhow::{Context, bail, ensure};
use chess_store::collections::{Collection, Filter, Order};

use scid::Scid;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    work: Work,
}

#[derive(clap::Subcommand)]
enum Work {
    /// Import and search real games, and a million made from them, with Tura and with Scid
    Speed(SpeedArgs),
    /// Check that a collection gives back every game of a file whole
    Whole {
        /// PGN, plain or .zst
        pgn: PathBuf,
    },
    /// One side of `speed`, in a process of its own so that its memory can be told
    #[command(hide = true)]
    Import { collection: PathBuf, pgn: PathBuf },
    #[command(hide = true)]
    Ask { collection: PathBuf, positions: PathBuf },
}

#[derive(clap::Args)]
struct SpeedArgs {
    /// Real games in PGN, plain or .zst
    pgn: PathBuf,
    /// Where the games that are made are kept for the next run
    #[arg(long)]
    folder: PathBuf,
    /// How many games to make
    #[arg(long, default_value_t = 1_000_000)]
    games: usize,
    /// Scid's interpreter
    #[arg(long, default_value = "tkscid")]
    scid: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.work {
        Work::Speed(args) => speed(&args),
        Work::Whole { pgn } => whole::check(&pgn),
        Work::Import { collection, pgn } => import(&collection, &pgn),
        Work::Ask { collection, positions } => queries::ask(&collection, &positions),
    }
}

fn speed(args: &SpeedArgs) -> anyhow::Result<()> {
    ensure!(!cfg!(debug_assertions), "this build is not optimised: run it with --release");
    let corpus = corpus::make(&args.pgn, &args.folder, args.games)?;
    for (pgn, rounds) in [(&corpus.real, 3), (&corpus.made, 1)] {
        let folder = tempfile::tempdir_in(&args.folder)?;
        let (collection, scid) = (folder.path().join("games.turadb"), Scid::new(&args.scid, folder.path()));
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..rounds {
            fs::remove_file(&collection).ok();
            ours.push(numbers(&own_process("import", &collection, pgn)?)?);
            theirs.push(scid.import(pgn)?);
        }
        let quickest =
            |laps: Vec<[f64; 3]>| laps.into_iter().min_by(|a, b| a[1].total_cmp(&b[1])).unwrap_or_default();
        let ([games, seconds, memory], [scid_games, scid_seconds, scid_memory]) =
            (quickest(ours), quickest(theirs));
        println!("\n{games} games from {}; Scid has {scid_games}", pgn.display());
        println!("{:48}{:>20}{:>20}", "", "Tura", "Scid");
        row("Import, games a second", games / seconds, Some(scid_games / scid_seconds));
        row(
            "Size, bytes a game",
            fs::metadata(&collection)?.len() as f64 / games,
            Some(scid.bytes()? as f64 / scid_games),
        );
        row("Peak memory importing, MB", memory, Some(scid_memory));

        let positions = folder.path().join("positions");
        queries::write_positions(&Collection::open(&collection)?, &positions)?;
        queries::compare(&own_process("ask", &collection, &positions)?, &scid.ask(&positions)?)?;
    }
    Ok(())
}

fn row(measure: &str, ours: f64, theirs: Option<f64>) {
    println!("{measure:48}{ours:20.0}{:>20}", theirs.map_or(String::new(), |theirs| format!("{theirs:.0}")));
}

/// Prints the games, the seconds, and the memory with a table of them open all the while.
fn import(collection: &Path, pgn: &Path) -> anyhow::Result<()> {
    let start = Instant::now();
    let collection = Collection::open_or_create(collection)?;
    let report = collection.import_file(pgn, |_| true);
    ensure!(report.stop.is_none() && report.failed == 0, "the import failed: {report:?}");
    let seconds = start.elapsed().as_secs_f64();
    let games = collection.list(&Filter::default(), Order::default())?.len();
    println!("{games} {seconds} {}", peak_megabytes());
    Ok(())
}

/// Only Linux tells.
fn peak_megabytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
    kibibytes.unwrap_or(f64::NAN) * 1024.0 / 1e6
}

fn own_process(work: &str, collection: &Path, input: &Path) -> anyhow::Result<String> {
    output_of(Command::new(env::current_exe()?).args(["collections", work]).args([collection, input]))
}

fn output_of(command: &mut Command) -> anyhow::Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

fn numbers<const N: usize>(line: &str) -> anyhow::Result<[f64; N]> {
    let numbers = line.split_whitespace().map(str::parse).collect::<Result<Vec<_>, _>>();
    let Ok(Ok(numbers)) = numbers.map(<[f64; N]>::try_from) else {
        bail!("{N} numbers were expected: {line}")
    };
    Ok(numbers)
}
