//! A game on its way into the file.

use std::{borrow::Cow, ops::Range};

use chess_core::{Color, GameResult, Record, Termination};

use super::{head::Numbers, line::Line, notes};
use crate::{
    collections::{Date, search::scramble},
    games::{known_tag, player_name},
    stable_hash,
};

/// A table shows this much of a name. The game keeps all of it.
const NAME_BYTES: usize = 200;

pub struct Packed {
    /// Its line, notes and names, in one allocation.
    bytes: Vec<u8>,
    line: Range<usize>,
    notes: Range<usize>,
    names: [Range<usize>; 3],
    pub numbers: Numbers,
    /// The same for a copy, even one that has been through PGN, and different if any tag or note is.
    pub fingerprint: u64,
}

impl Packed {
    /// For a game that may come from a save, which knows of a fallen flag without a tag.
    pub fn of_saved(record: &Record) -> Packed {
        let mut record = Cow::Borrowed(record);
        let is_timeout =
            record.outcome().is_some_and(|outcome| outcome.termination() == Termination::Timeout);
        if is_timeout && record.tag("Termination").is_none() {
            record.to_mut().set_tag("Termination", "time forfeit").ok();
        }
        Packed::of(&record)
    }

    pub fn of(record: &Record) -> Packed {
        let mut bytes = Vec::with_capacity(448);
        let mut append = |write: &dyn Fn(&mut Vec<u8>)| {
            let start = bytes.len();
            write(&mut bytes);
            start..bytes.len()
        };
        let line = append(&|bytes| Line::write(record, bytes));
        let tags = append(&|bytes| notes::write_tags(record, bytes));
        let tree = append(&|bytes| notes::write_tree(record, bytes));
        let [white, black] = Color::ALL.map(|side| player_name(record, side));
        let names = [white, black, known_tag(record, "Event")].map(|name| {
            let name = name.unwrap_or_default();
            append(&|bytes| bytes.extend_from_slice(&name.as_bytes()[..name.floor_char_boundary(NAME_BYTES)]))
        });

        let ratings = ["WhiteElo", "BlackElo"].map(|tag| known_tag(record, tag)?.parse().ok());
        let date = ["Date", "UTCDate"].into_iter().find_map(|tag| Date::parse(record.tag(tag)?));
        let numbers = Numbers::new(record.result(), ratings, date, record.main_line().count().div_ceil(2));
        let parts = [stable_hash(&bytes[line.clone()]), stable_hash(&bytes[tree.clone()]), tags_hash(record)];
        let fingerprint =
            parts.into_iter().fold(written_result(record), |fingerprint, part| scramble(fingerprint) ^ part);
        Packed { line, notes: tags.start..tree.end, names, numbers, fingerprint, bytes }
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn line(&self) -> &[u8] {
        &self.bytes[self.line.clone()]
    }

    pub fn notes(&self) -> &[u8] {
        &self.bytes[self.notes.clone()]
    }

    /// White, Black and the event. One that is not known is empty.
    pub fn names(&self) -> [&str; 3] {
        self.names.clone().map(|name| str::from_utf8(&self.bytes[name]).unwrap_or_default())
    }
}

/// PGN sorts the tags, and writes question marks for those that are missing.
fn tags_hash(record: &Record) -> u64 {
    let known = record.tags().filter(|(_, value)| !matches!(*value, "" | "?" | "????.??.??"));
    let hash = |(name, value): (&str, &str)| {
        scramble(stable_hash(name.as_bytes()).rotate_left(32) ^ stable_hash(value.as_bytes()))
    };
    known.map(hash).fold(0, u64::wrapping_add)
}

/// PGN gives a mate or a stalemate its result.
fn written_result(record: &Record) -> u64 {
    let on_board = || match record.end().position() {
        end if end.is_checkmate() => Some(GameResult::Win(!end.turn())),
        end => end.is_stalemate().then_some(GameResult::Draw),
    };
    Numbers::new(record.result().or_else(on_board), [None; 2], None, 0).result_index() as u64
}
