//! Opens a PGN file, which may be packed as Lichess publishes it.

use std::{fs::File, io::Read, path::Path};

use anyhow::Context;
use chess_core::Reader;

pub fn reader(pgn: &Path) -> anyhow::Result<Reader<Box<dyn Read>>> {
    let file = File::open(pgn).with_context(|| format!("cannot read {}", pgn.display()))?;
    Ok(Reader::new(match pgn.extension().is_some_and(|it| it == "zst") {
        true => Box::new(zstd::Decoder::new(file)?),
        false => Box::new(file),
    }))
}
