//! Builds and calls the other libraries, which live in `peers/`.

use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, ensure};

use super::race::Lap;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/peers");

pub struct Peers {
    program: PathBuf,
    python: PathBuf,
}

impl Peers {
    pub fn build(python: PathBuf) -> anyhow::Result<Peers> {
        let target = env::current_exe()?.with_file_name("peers");
        let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["build", "--release", "--locked", "--target-dir"])
            .arg(&target)
            .current_dir(FOLDER)
            .status()
            .with_context(|| format!("cannot run cargo in {FOLDER}"))?;
        ensure!(status.success(), "the peers did not build");
        Ok(Peers { program: target.join("release/chess-peers"), python })
    }

    pub fn rust(&self, work: &str, input: impl AsRef<OsStr>, amount: usize) -> anyhow::Result<Lap> {
        lap_of(Command::new(&self.program).arg(work).arg(input).arg(amount.to_string()))
    }

    pub fn python(&self, pgn: &Path) -> anyhow::Result<Lap> {
        lap_of(Command::new(&self.python).arg(Path::new(FOLDER).join("read_pgn.py")).arg(pgn))
            .context("python-chess is needed: pip install chess")
    }
}

/// A peer times itself, which leaves out its start and the loading of its input.
fn lap_of(command: &mut Command) -> anyhow::Result<Lap> {
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    let report = String::from_utf8(output.stdout)?;
    let (moves, seconds) = report.trim().split_once(' ').context("a peer gave no count and time")?;
    Ok(Lap { moves: moves.parse()?, seconds: seconds.parse()? })
}
