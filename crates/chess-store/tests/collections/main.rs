//! Collections, through what the game and the command line use.

mod editing;
mod files;
mod finding;
mod folder;
mod importing;
mod positions;

use chess_core::{Position, Reader, Record};
use chess_store::collections::{Collection, Filter, GameId, ImportReport, Order};

const FIXTURE_PGN: &str = include_str!("../fixtures/collection-1.pgn");

fn import(collection: &Collection, pgn: &str) -> ImportReport {
    collection.import(pgn.as_bytes(), None, |_| true)
}

#[track_caller]
fn filled(collection: Collection, pgn: &str) -> Collection {
    let report = import(&collection, pgn);
    assert!(report.stop.is_none() && report.failed == 0, "{report:?}");
    collection
}

#[track_caller]
fn holding(pgn: &str) -> Collection {
    filled(Collection::in_memory().unwrap(), pgn)
}

fn found(collection: &Collection, filter: &Filter) -> Vec<u32> {
    collection.list(filter, Order::default()).unwrap().ids().iter().map(|id| id.0).collect()
}

fn all(collection: &Collection) -> Vec<GameId> {
    found(collection, &Filter::default()).into_iter().map(GameId).collect()
}

fn exported(collection: &Collection) -> String {
    let mut pgn = Vec::new();
    collection.export(&all(collection), &mut pgn, |_| true).unwrap();
    String::from_utf8(pgn).unwrap()
}

fn records(pgn: &str) -> Vec<Record> {
    Reader::new(pgn.as_bytes()).map(Result::unwrap).collect()
}

fn after(moves: &str) -> Position {
    Record::parse(moves).unwrap().end().position()
}

fn reaching(position: Position) -> Filter {
    Filter { position: Some(position), ..Filter::default() }
}

/// Short games that differ in their players, as they are exported.
fn numbered(numbers: std::ops::Range<usize>) -> String {
    let mut record = Record::parse("1. e4 e5 2. Nf3 1-0").unwrap();
    let write = |number| {
        record.set_tag("White", &format!("Player {number}")).unwrap();
        record.to_pgn() + "\n"
    };
    numbers.map(write).collect()
}
