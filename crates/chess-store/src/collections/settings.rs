//! What is kept with a collection beside its games.

use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};

use super::{Collection, Result};
use crate::profiles::ProfileId;

const OWNER: &str = "owner";

/// The games that `player` played in this collection count as the profile's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Owner {
    pub profile: ProfileId,
    pub player: String,
}

impl Collection {
    pub fn owner(&self) -> Result<Option<Owner>> {
        Ok(self.setting(OWNER)?.and_then(|json| serde_json::from_str(&json).ok()))
    }

    pub fn set_owner(&self, owner: Option<&Owner>) -> Result<()> {
        let json = owner.map(serde_json::to_string).transpose().map_err(std::io::Error::from)?;
        self.set_setting(OWNER, json.as_deref())
    }

    /// A value that a program keeps with the collection.
    pub fn setting(&self, name: &str) -> Result<Option<String>> {
        self.read(|db, _| {
            Ok(db
                .query_row("SELECT value FROM settings WHERE name = ?", [name], |row| row.get(0))
                .optional()?)
        })
    }

    pub fn set_setting(&self, name: &str, value: Option<&str>) -> Result<()> {
        self.write(|db, _| {
            match value {
                Some(value) => db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, value])?,
                None => db.execute("DELETE FROM settings WHERE name = ?", [name])?,
            };
            Ok(())
        })
    }

    /// The settings whose names begin so, by the rest of their names.
    pub fn settings(&self, prefix: &str) -> Result<Vec<(String, String)>> {
        self.read(|db, _| {
            let mut statement = db.prepare_cached(
                "SELECT substr(name, length(?1) + 1), value FROM settings WHERE instr(name, ?1) = 1 ORDER BY name",
            )?;
            Ok(statement.query_map([prefix], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
        })
    }
}
