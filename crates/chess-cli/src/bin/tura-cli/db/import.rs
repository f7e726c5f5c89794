//! `tura-cli db import`.

use std::{io::Write, path::PathBuf};

use anyhow::ensure;
use chess_core::Encoding;
use chess_store::collections::ImportStop;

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
    let (mut added, mut duplicates, mut failed, mut bad_files) = (0, 0, 0, 0);
    let (mut opened, mut fault) = (None, None);
    for file in &args.files {
        let Ok((input, length)) = input::open(file).inspect_err(|error| report(format_args!("{error:#}")))
        else {
            bad_files += 1;
            continue;
        };
        // A mistyped name should not leave an empty collection behind.
        let collection = match &opened {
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
        (added, duplicates, failed) =
            (added + games.added, duplicates + games.duplicates, failed + games.failed);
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
    fault.map_or(Ok(()), Err)?;
    ensure!(bad_files == 0, "{bad_files} of {} files could not be imported whole", args.files.len());
    ensure!(failed == 0, "{failed} of {} games could not be imported", added + duplicates + failed);
    Ok(())
}
