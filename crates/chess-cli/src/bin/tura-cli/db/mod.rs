//! `tura-cli db`.

mod fetch;
mod import;
mod search;

use std::{io::Write, path::PathBuf};

use anyhow::Context;
use chess_store::collections::{Collection, CollectionError, ImportReport, Problem};

use crate::{input::with_advice, report};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add games that the collection does not have, and make it if need be
    Import(import::Args),
    /// Show each move played from a position, how often and with what results
    Tree(search::TreeArgs),
    /// Print games as PGN: all, or those that reach a position or are a player's
    Export(search::Args),
    /// Add a player's games from Lichess or Chess.com; later, only the new ones
    Fetch(fetch::Args),
}

pub fn run(command: &Command, output: &mut impl Write) -> anyhow::Result<()> {
    match command {
        Command::Import(args) => import::run(args, output),
        Command::Tree(args) => search::tree(args, output),
        Command::Export(args) => search::export(args, output),
        Command::Fetch(args) => fetch::run(args, output),
    }
}

#[derive(clap::Args)]
struct Db {
    /// The collection's file
    db: PathBuf,
}

impl Db {
    fn open(&self) -> anyhow::Result<Collection> {
        Collection::open(&self.db).with_context(|| format!("cannot open {}", self.db.display()))
    }

    fn open_or_create(&self) -> anyhow::Result<Collection> {
        Collection::open_or_create(&self.db).with_context(|| format!("cannot open {}", self.db.display()))
    }

    fn cannot(&self, verb: &str, error: CollectionError) -> anyhow::Error {
        anyhow::Error::from(error).context(format!("cannot {verb} {}", self.db.display()))
    }
}

fn report_problems(source: &str, games: &ImportReport) {
    let mut unlisted = games.failed;
    for problem in &games.problems {
        match problem {
            Problem::Failed(error) => report(format_args!("{source}: {error}")),
            Problem::Repaired(warning) => report(format_args!("warning: {source}: {}", with_advice(warning))),
        }
        unlisted -= usize::from(matches!(problem, Problem::Failed(_)));
    }
    if unlisted > 0 {
        report(format_args!("{source}: {unlisted} more games could not be read"));
    }
}

fn games(count: usize) -> String {
    format!("{count} {}", if count == 1 { "game" } else { "games" })
}

/// Counts of 0 are left out.
fn summary(added: usize, others: &[(usize, &str)]) -> String {
    let others =
        others.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!(", {count} {what}"));
    format!("{} added{}", games(added), others.collect::<String>())
}
