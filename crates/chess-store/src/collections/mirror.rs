//! Copies of games that are kept elsewhere, so that they can be searched like any others.

use std::collections::HashMap;

use chess_core::Record;
use rusqlite::OptionalExtension;

use super::{Collection, GameId, Result, stored::packed::Packed, writer::Writer};

/// A copy of a game that is kept elsewhere, such as one of My games.
#[derive(Clone, Debug)]
pub struct Mirrored {
    /// Such as its file's name.
    pub key: String,
    /// Tells whether the original has changed, such as a hash of its file's time and length.
    pub stamp: u64,
    pub record: Record,
}

impl Collection {
    /// Adds each game under its key, or replaces the game that has that key. None is a duplicate.
    pub fn mirror(&self, games: &[Mirrored]) -> Result<Vec<GameId>> {
        if games.is_empty() {
            return Ok(Vec::new());
        }
        Writer::default().write(self, |batch| {
            let mut find = batch.db.prepare_cached("SELECT game FROM mirrored WHERE key = ?")?;
            let mut keep = batch.db.prepare_cached("INSERT OR REPLACE INTO mirrored VALUES (?, ?, ?)")?;
            let put = |Mirrored { key, stamp, record }: &Mirrored| {
                let game = Packed::of(record);
                let id = match find.query_row([key], |row| row.get(0)).optional()?.map(GameId) {
                    Some(id) => batch.replace(id, &game).map(|()| id)?,
                    None => batch.append(&game)?,
                };
                keep.execute((key, id.0, *stamp as i64))?;
                Ok(id)
            };
            games.iter().map(put).collect()
        })
    }

    /// The id and stamp under each key, but for deleted games.
    pub fn mirrored(&self) -> Result<HashMap<String, (GameId, u64)>> {
        self.read(|db, cache| {
            let mut statement = db.prepare_cached("SELECT key, game, stamp FROM mirrored")?;
            let mut found = HashMap::new();
            for row in statement.query_map([], |row| <(String, u32, i64)>::try_from(row))? {
                let (key, id, stamp) = row?;
                if cache.is_live(GameId(id)) {
                    found.insert(key, (GameId(id), stamp as u64));
                }
            }
            Ok(found)
        })
    }
}
