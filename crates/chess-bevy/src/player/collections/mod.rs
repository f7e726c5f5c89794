//! The collections in the data folder, which all profiles share. The writer and jobs do all that
//! touches them.

mod address;
mod commands;
mod transfer;

use std::path::PathBuf;

pub use address::{GameAddress, own_games, with_own_side};
use bevy::prelude::*;
use chess_net::fetch::Account;
use chess_store::{
    collections::{DeletedCollection, GameId, Owner},
    games::Source,
};
pub(super) use commands::plugin;
pub use transfer::Progress;

use super::games::Problem;
use crate::base::{Revision, jobs::Job, text::Phrase};

#[derive(Message, Clone, Debug)]
pub enum CollectionCommand {
    List,
    Create(String),
    /// The name, and the new one.
    Rename(String, String),
    Delete(String),
    /// Brings back the collection deleted last.
    Restore,
    DeleteGames(String, Vec<GameId>),
    /// Brings back the games deleted last from this collection.
    RestoreGames(String),
    /// Has this player's games in it count as the profile's own, or nobody's.
    Claim(String, Option<String>),
    /// Into this collection, or else a new one that is named after the file.
    Import(Source, Option<String>),
    /// Writes these of its games as PGN, or else all.
    Export(String, Option<Vec<GameId>>, PathBuf),
    /// Into the collection that has the account's games, or else a new one.
    Fetch {
        account: Account,
        is_own: bool,
    },
    CancelTransfer,
}

/// A stand-in for both sites, as `TURA_GAMES_SERVER` names it.
#[derive(Resource, Clone, Debug)]
pub struct GamesServer(pub Option<String>);

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub name: String,
    pub bytes: u64,
    /// How many it has, or why it cannot be opened.
    pub games: Result<usize, Phrase>,
    pub owner: Option<Owner>,
    /// Whose games were fetched into it.
    pub accounts: Vec<Account>,
}

#[derive(Resource, Default)]
pub struct Collections {
    /// By name. `None` until they have been listed.
    entries: Option<Vec<Entry>>,
    /// Changes whenever a collection may have.
    pub revision: Revision,
    /// The collection of the last import or fetch, and the games that failed or were repaired.
    problems: (String, Vec<Problem>),
    deleted: Vec<DeletedCollection>,
    deleted_games: Vec<(String, Vec<GameId>)>,
    progress: Option<Progress>,
    transferring: Job<transfer::News>,
}

impl Collections {
    pub fn is_listed(&self) -> bool {
        self.entries.is_some()
    }

    pub fn all(&self) -> &[Entry] {
        self.entries.as_deref().unwrap_or_default()
    }

    pub fn get(&self, name: &str) -> Option<&Entry> {
        self.all().iter().find(|entry| entry.name == name)
    }

    /// That of the import, export or fetch under way.
    pub fn transfer(&self) -> Option<&Progress> {
        self.progress.as_ref().filter(|_| self.transferring.is_running())
    }

    pub fn problems_of(&self, name: &str) -> &[Problem] {
        if self.problems.0 == name { &self.problems.1 } else { &[] }
    }

    pub fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn can_restore_games(&self, name: &str) -> bool {
        self.deleted_games.iter().any(|(own, _)| own == name)
    }
}
