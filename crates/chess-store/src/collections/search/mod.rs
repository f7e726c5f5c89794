//! Finding a position. There is no index of positions: each game has a [`Probe`] that rules nearly all
//! positions out, and the games that are left are replayed.

mod board;
mod probe;
mod scan;
mod target;

use chess_core::{Position, Record};

pub(super) use board::{Board, scramble};
pub(super) use probe::{Probe, Probes};
pub(super) use scan::Scan;
use target::Target;

use super::stored::line::MoveCode;

/// A hash of the pieces and the turn. Files hold parts of it, so it is the same in every release.
pub fn position_key(position: &Position) -> u64 {
    Board::of(position).key
}

/// How many half-moves into a game the position first arises.
pub fn first_visit(record: &Record, position: &Position) -> Option<usize> {
    let codes = record.main_line().map(|node| MoveCode::of(node.mv()));
    Target::new(position).visit(Board::of(record.start()), codes).map(|(ply, _)| ply)
}
