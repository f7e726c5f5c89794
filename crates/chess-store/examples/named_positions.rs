//! Prints `src/collections/named_positions.txt`, given the files in `data/openings` of the crate `esca`.

use std::{env, error::Error, fs};

use chess_core::Record;
use chess_store::collections::position_key;

fn main() -> Result<(), Box<dyn Error>> {
    let mut keys = Vec::new();
    for path in env::args_os().skip(1) {
        for row in fs::read_to_string(path)?.lines().skip(1) {
            let moves = row.rsplit('\t').next().unwrap_or_default();
            keys.push(format!("{:08x}", position_key(&Record::parse(moves)?.end().position()) >> 32));
        }
    }
    keys.sort();
    keys.chunks(12).for_each(|line| println!("{}", line.join(" ")));
    Ok(())
}
