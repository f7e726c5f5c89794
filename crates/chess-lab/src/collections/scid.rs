//! Runs Scid, with no display.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use super::{numbers, output_of};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/peers/scid.tcl");

pub struct Scid<'a> {
    program: &'a Path,
    base: PathBuf,
}

impl<'a> Scid<'a> {
    pub fn new(program: &'a Path, folder: &Path) -> Scid<'a> {
        Scid { program, base: folder.join("scid") }
    }

    /// The games, the seconds and the memory.
    pub fn import(&self, pgn: &Path) -> anyhow::Result<[f64; 3]> {
        self.files().for_each(|file| drop(fs::remove_file(file)));
        numbers(&self.run("import", pgn)?)
    }

    pub fn ask(&self, positions: &Path) -> anyhow::Result<String> {
        self.run("ask", positions)
    }

    pub fn bytes(&self) -> anyhow::Result<u64> {
        self.files().map(|file| Ok(fs::metadata(file)?.len())).sum()
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        ["si4", "sg4", "sn4"].into_iter().map(|extension| self.base.with_extension(extension))
    }

    fn run(&self, work: &str, input: &Path) -> anyhow::Result<String> {
        output_of(
            Command::new(self.program).args([SCRIPT, work]).args([&self.base, input]).env_remove("DISPLAY"),
        )
    }
}
