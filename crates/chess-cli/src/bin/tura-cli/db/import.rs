//! `tura-cli db import`.

use std::{io::Write, path::PathBuf};

use anyhow::ensure;
use chess_core::Encoding;
use chess_store::collections::{Collection, ImportStop};

use super::{Db, report_problems, summary};
use crate::{input, progress::Progress, report};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    db: Db,
    /// PGN, plain or .zst, or anything else that `convert` reads; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The files' encoding, such as windows-1250, koi8-u or cp866 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

pub fn run(args: &Args, output: &mut impl Write) -> anyhow::Result<()> {
    let is_new = !args.db.db.exists();
    let mut opened = None;
    let outcome = import_files(args, &mut opened, output);
    if outcome.is_err()
        && is_new
        && let Some(collection) = opened
    {
        // The import's own failure is the one to report.
        collection.remove_if_unused().ok();
    }
    outcome
}

/// The collection is opened, or made, only once there is a file to read.
fn import_files(args: &Args, opened: &mut Option<Collection>, output: &mut impl Write) -> anyhow::Result<()> {
    let (mut added, mut duplicates, mut failed, mut bad_files) = (0, 0, 0, 0);
    let mut fault = None;
    for file in &args.files {
        let Ok((input, length)) = input::open(file).inspect_err(|error| report(format_args!("{error:#}")))
        else {
            bad_files += 1;
            continue;
        };
        let collection = match opened {
            Some(collection) => collection,
            None => opened.insert(args.db.open_or_create()?),
        };
        let progress = Progress::new(length);
        let games = collection.import_in(args.encoding, input, length, |now| {
            progress.reach(now.bytes, now.games);
            true
        });
        drop(progress);
        report_problems(&file.display().to_string(), &games);
        added += games.added;
        duplicates += games.duplicates;
        failed += games.failed;
        match games.stop {
            Some(ImportStop::Input(cause)) => {
                report(format_args!("cannot read {}: {cause}", file.display()));
                bad_files += 1;
            }
            Some(ImportStop::Collection(error)) => {
                fault = Some(args.db.cannot("add to", error));
                break;
            }
            Some(ImportStop::Cancelled) | None => {}
        }
    }
    writeln!(output, "{}", summary(added, &[(duplicates, "already there"), (failed, "failed")]))?;
    if let Some(fault) = fault {
        return Err(fault);
    }
    ensure!(bad_files == 0, "{bad_files} of {} files could not be imported whole", args.files.len());
    ensure!(failed == 0, "{failed} of {} games could not be imported", added + duplicates + failed);
    Ok(())
}
