//! Checks that an export holds every game that was imported, as it was.

use std::{collections::HashSet, fs, path::Path};

use anyhow::ensure;
use chess_store::collections::{Collection, Filter, Order};

use crate::pgn_file::reader;

pub fn check(pgn: &Path) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let (path, exported) = (folder.path().join("games.turadb"), folder.path().join("exported.pgn"));
    let collection = Collection::open_or_create(&path)?;
    let report = collection.import_file(pgn, |_| true);
    ensure!(report.stop.is_none(), "the import stopped: {:?}", report.stop);
    collection.export_file(
        collection.list(&Filter::default(), Order::default())?.ids(),
        &exported,
        |_| true,
    )?;

    let (text, mut seen) = (fs::read_to_string(&exported)?, HashSet::new());
    let mut rest = text.as_str();
    for (number, game) in (1..).zip(reader(pgn)?) {
        let Ok(game) = game.map(|game| game.to_pgn() + "\n") else { continue };
        match rest.split_at_checked(game.len()).filter(|(next, _)| *next == game) {
            Some((next, after)) => {
                seen.insert(next);
                rest = after;
            }
            None => ensure!(seen.contains(game.as_str()), "game {number} did not come back whole"),
        }
    }
    ensure!(rest.is_empty(), "the export has more than was imported");
    ensure!(collection.import_file(&exported, |_| true).added == 0, "the export was taken for new games");
    let size = fs::metadata(&path)?.len() / report.added.max(1) as u64;
    println!(
        "{} games came back whole, from {size} bytes each; {} were duplicates, and {} failed",
        report.added, report.duplicates, report.failed
    );
    Ok(())
}
