//! The reviews of finished games, kept in `reviews/`, and their accuracies.
//!
//! A review that nobody asked to see does not rewrite its game's file. Everything here can be
//! worked out again, so a file that is lost or damaged costs only time.

use std::{collections::BTreeMap, fs, path::PathBuf};

use bevy::prelude::*;
use chess_coach::{PlayedLine, review::Review};
use chess_core::Record;
use chess_store::{
    DataFolder, Versioned,
    games::{fingerprint, save_text},
    write_atomically,
};
use serde::{Deserialize, Serialize};

/// White's and Black's in each game that has a saved review, by its fingerprint.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Accuracies(pub(super) BTreeMap<u64, [Option<u8>; 2]>);

impl Versioned for Accuracies {
    const NAME: &'static str = "accuracies";
    const VERSION: u64 = 1;
}

impl Accuracies {
    pub fn games(&self) -> usize {
        self.0.len()
    }

    pub fn of(&self, fingerprint: u64) -> Option<[Option<u8>; 2]> {
        self.0.get(&fingerprint).copied()
    }
}

fn path(record: &Record, folder: &DataFolder) -> PathBuf {
    folder.reviews().join(format!("{:016x}.ron", fingerprint(record)))
}

/// The review in the record itself, or else the saved one. It may take some tenths of a second.
pub fn find(record: &Record, folder: &DataFolder) -> Option<Review> {
    let saved = || {
        let copy = Record::parse(fs::read(path(record, folder)).ok()?).ok()?;
        Review::stored(&copy).filter(|review| *review.line() == PlayedLine::of(record))
    };
    if Review::is_outdated(record) {
        saved().or_else(|| Review::stored(record).inspect(|review| put(review, record, folder)))
    } else {
        Review::stored(record).or_else(saved)
    }
}

pub(super) fn put(review: &Review, record: &Record, folder: &DataFolder) {
    if record.result().is_none() {
        return;
    }
    let mut copy = Record::from_position(*record.start());
    for node in record.main_line() {
        // The same moves fitted in the game's own record.
        copy.add_move(copy.end().id(), node.mv()).ok();
    }
    review.store(&mut copy);
    let written = fs::create_dir_all(folder.reviews())
        .and_then(|()| write_atomically(&path(record, folder), &save_text(&copy)?));
    if let Err(error) = written {
        folder.log(&format!("a review was not kept: {error}"));
    }
}
