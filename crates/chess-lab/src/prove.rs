//! Proves lessons and help diagrams from their files, without building them in.

use std::{fs, path::PathBuf};

use anyhow::{Context, ensure};
use chess_coach::{Analyst, proof};

#[derive(clap::Args)]
pub struct Args {
    /// Lessons, or files of diagrams
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Also list the first moves that each exercise accepts, and the play of its hints
    #[arg(long)]
    show: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (mut analyst, mut count) = (Analyst::default(), 0);
    for path in &args.files {
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        if args.show {
            for solution in proof::solutions(&text, &mut analyst) {
                println!("{solution}");
            }
        }
        for fault in proof::file(&text, &mut analyst) {
            println!("{}: {fault}", path.display());
            count += 1;
        }
    }
    ensure!(count == 0, "faults found: {count}");
    println!("Files proved: {}", args.files.len());
    Ok(())
}
