//! Makes a record of a scanned game.
//!
//! Only the start and the main line can refuse a game, so they are settled first: `start`,
//! `main_line`. Whatever is wrong with the rest is repaired: `tags`, `result`, `tree`.

mod line;
mod main_line;
mod numbering;
mod result;
mod start;
mod tags;
mod tree;

use std::mem;

use super::game_text::GameText;
use crate::{
    format::{
        error::Fault,
        parser::{Parsed, Wanted},
    },
    record::Record,
};

pub(super) fn build(
    game: &mut GameText,
    wanted: Wanted,
    is_among_cyrillic: &dyn Fn() -> bool,
) -> Result<Parsed, Fault> {
    let start = start::position(game, is_among_cyrillic)?;
    // An illegal move comes before whatever stopped the scan.
    let line = main_line::settle(game, start, is_among_cyrillic)?;
    if let Some(fault) = game.fault.take() {
        return Err(fault);
    }
    let mut record = Record::from_position(start);
    let result_tags = tags::keep(game, &mut record)?;
    result::keep(game, result_tags, &line.end, &mut record)?;
    if wanted == Wanted::Record {
        tree::grow(game, &line, &mut record)?;
    }
    Ok(Parsed { record, main_line: Some((line.moves, line.end)), repairs: mem::take(&mut game.repairs) })
}
