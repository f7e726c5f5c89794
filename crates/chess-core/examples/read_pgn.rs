//! Lists the games of a PGN file, score sheet or save, and goes on past bad ones.
//!
//! ```text
//! cargo run -p chess-core --example read_pgn -- games.pgn
//! ```

use std::{env, error::Error, fs::File};

use chess_core::{Reader, Record};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("usage: read_pgn FILE")?;
    for game in Reader::new(File::open(path)?) {
        match game {
            Ok(record) => describe(&record),
            Err(error) => eprintln!("{error}"),
        }
    }
    Ok(())
}

fn describe(record: &Record) {
    let [white, black] = ["White", "Black"].map(|side| record.tag(side).unwrap_or("?"));
    let result = record.result().map_or("unfinished".to_owned(), |result| result.to_string());
    println!("{white} – {black}: {result} after {} half-moves", record.main_line().count());
    println!("    {}", record.end().position());
}
