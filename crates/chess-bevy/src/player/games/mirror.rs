//! A collection that mirrors the files in `games/`, so that they are searched as any collection is.

use std::{fs, time::Duration};

use chess_core::{Color, Record};
use chess_store::{
    DataFolder,
    collections::{Collection, EXTENSION, Mirrored, Result},
    games::GameDetails,
};

use super::{ListedGame, index::Stamp};

pub(super) fn open(folder: &DataFolder) -> Result<Collection> {
    fs::create_dir_all(folder.root())?;
    Collection::open_cache(&folder.root().join("index").with_extension(EXTENSION))
}

pub(super) fn stamp((written, length): Stamp) -> u64 {
    let nanoseconds =
        |time: Duration| time.as_secs().wrapping_mul(1_000_000_000) ^ u64::from(time.subsec_nanos());
    nanoseconds(written) ^ length.rotate_left(40)
}

/// The game with the names, the date and the computer's rating that its row is to have.
pub(super) fn copy(mut record: Record, listed: &ListedGame, stamp: u64) -> Mirrored {
    let GameDetails { opponent, rating, .. } = GameDetails::of(&record);
    record.clear_extensions();
    // A tag that is refused only leaves its cell empty.
    let mut set = |tag, value: Option<String>| match value {
        Some(value) => record.set_tag(tag, &value).unwrap_or(()),
        None => record.remove_tag(tag),
    };
    for (side, name, elo) in [(Color::White, "White", "WhiteElo"), (Color::Black, "Black", "BlackElo")] {
        match opponent.level().filter(|_| opponent.side() == Some(side)) {
            Some(level) => set(elo, Some(rating.unwrap_or(level.estimated_rating()).to_string())),
            None => set(name, listed.facts.summary.names[side.index()].clone()),
        }
    }
    set("Date", listed.date.as_ref().map(|date| date.replace('-', ".")));
    Mirrored { key: chess_store::file_name(&listed.file), stamp, record }
}
