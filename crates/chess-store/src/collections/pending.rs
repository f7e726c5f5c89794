//! The interface, ahead of its implementation.
#![allow(unused_variables, dead_code, clippy::unimplemented)]

use std::{
    collections::HashMap,
    io::{Read, Write},
    path::{Path, PathBuf},
};

use chess_core::{Color, GameResult, Move, Position, ReadError, ReadWarning, Record};

use super::{CollectionError, Date, Emptiness, Filter, GameId, Order, Result};
use crate::{DataFolder, Unreadable, profiles::ProfileId};

/// An open collection. Clones share it and its memory, and may be used on any thread. Every call
/// blocks, and first catches up with what other running copies have written.
#[derive(Clone, Debug)]
pub struct Collection;

impl Collection {
    /// Quick: the games are read when they are first asked about.
    pub fn open(path: &Path) -> Result<Collection> {
        unimplemented!()
    }
    pub fn open_or_create(path: &Path) -> Result<Collection> {
        unimplemented!()
    }
    pub fn in_memory() -> Result<Collection> {
        unimplemented!()
    }
    /// For a file that only mirrors others: one that cannot be opened is made anew.
    pub fn open_cache(path: &Path) -> Result<Collection> {
        unimplemented!()
    }

    /// How many games it has. Quick.
    pub fn count(&self) -> Result<usize> {
        unimplemented!()
    }
    /// A number that grows with each change, by any running copy. Quick.
    pub fn revision(&self) -> Result<u64> {
        unimplemented!()
    }
    pub fn game(&self, id: GameId) -> Result<Record> {
        unimplemented!()
    }

    pub fn list(&self, filter: &Filter, order: Order) -> Result<Listing> {
        unimplemented!()
    }
    /// What was played from `position` in the games that pass the filter, whose own position is ignored.
    pub fn tree(&self, position: &Position, filter: &Filter) -> Result<Tree> {
        unimplemented!()
    }
    /// The players whose names hold this text, with their numbers of games: those that begin with it
    /// first, and then the busiest.
    pub fn players(&self, text: &str, most: usize) -> Result<Vec<(String, usize)>> {
        unimplemented!()
    }
    /// The families of the openings in the games that pass the filter, the commonest first.
    pub fn families(&self, filter: &Filter) -> Result<Vec<(String, usize)>> {
        unimplemented!()
    }
    /// How `name` plays and scores, in the games that pass the rest of the filter.
    pub fn player(&self, name: &str, filter: &Filter) -> Result<PlayerPage> {
        unimplemented!()
    }

    /// Adds a PGN file, plain or `.zst`. `go_on` is called a few times a second, and can cancel.
    /// Whatever happens, the games reported as added stay.
    pub fn import_file(&self, path: &Path, go_on: impl FnMut(Progress) -> bool) -> ImportReport {
        unimplemented!()
    }
    /// The same for any input, such as pasted text, of `size` bytes if that is known.
    pub fn import(
        &self,
        input: impl Read,
        size: Option<u64>,
        go_on: impl FnMut(Progress) -> bool,
    ) -> ImportReport {
        unimplemented!()
    }
    /// Adds one game. Gives `None` for a duplicate.
    pub fn add(&self, record: &Record) -> Result<Option<GameId>> {
        unimplemented!()
    }
    /// Replaces a game, if it still is as `was`: what `game` gave, or what was last put here.
    pub fn replace(&self, id: GameId, was: &Record, now: &Record) -> Result<()> {
        unimplemented!()
    }
    /// Gives the games that it deleted, for `restore`.
    pub fn delete(&self, ids: &[GameId]) -> Result<Vec<GameId>> {
        unimplemented!()
    }
    pub fn restore(&self, ids: &[GameId]) -> Result<()> {
        unimplemented!()
    }

    /// Writes the games as PGN. `go_on` is told the share done. Gives how many were written.
    pub fn export(&self, ids: &[GameId], out: impl Write, go_on: impl FnMut(f32) -> bool) -> Result<usize> {
        unimplemented!()
    }
    /// The same to a file, which is replaced whole or not at all.
    pub fn export_file(&self, ids: &[GameId], path: &Path, go_on: impl FnMut(f32) -> bool) -> Result<usize> {
        unimplemented!()
    }

    /// Adds each game under its key, or replaces the game that has that key. None is a duplicate.
    pub fn mirror(&self, games: &[Mirrored]) -> Result<Vec<GameId>> {
        unimplemented!()
    }
    /// The id and stamp under each key, but for deleted games.
    pub fn mirrored(&self) -> Result<HashMap<String, (GameId, u64)>> {
        unimplemented!()
    }

    pub fn owner(&self) -> Result<Option<Owner>> {
        unimplemented!()
    }
    pub fn set_owner(&self, owner: Option<&Owner>) -> Result<()> {
        unimplemented!()
    }
    /// A value that a program keeps with the collection.
    pub fn setting(&self, name: &str) -> Result<Option<String>> {
        unimplemented!()
    }
    pub fn set_setting(&self, name: &str, value: Option<&str>) -> Result<()> {
        unimplemented!()
    }
    /// The settings whose names begin so, by the rest of their names.
    pub fn settings(&self, prefix: &str) -> Result<Vec<(String, String)>> {
        unimplemented!()
    }
}

/// A copy of a game that is kept elsewhere, such as one of My games.
#[derive(Clone, Debug)]
pub struct Mirrored {
    /// Such as its file's name.
    pub key: String,
    /// Tells whether the original has changed, such as a hash of its file's time and length.
    pub stamp: u64,
    pub record: Record,
}

/// The games that `player` played in this collection count as the profile's own.
#[derive(Clone, Debug, PartialEq)]
pub struct Owner {
    pub profile: ProfileId,
    pub player: String,
}

/// The games found, as they were at that moment. Nothing here blocks, so a frame may use it.
#[derive(Clone, Debug, Default)]
pub struct Listing;

impl Listing {
    pub fn ids(&self) -> &[GameId] {
        unimplemented!()
    }
    pub fn len(&self) -> usize {
        unimplemented!()
    }
    pub fn is_empty(&self) -> bool {
        unimplemented!()
    }
    /// How many games there are with no filter but `among`.
    pub fn total(&self) -> usize {
        unimplemented!()
    }
    pub fn why_empty(&self) -> Option<Emptiness> {
        unimplemented!()
    }
    pub fn row(&self, index: usize) -> Option<Row<'_>> {
        unimplemented!()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row<'a> {
    pub id: GameId,
    /// By `Color::index`, as are the ratings.
    pub names: [Option<&'a str>; 2],
    pub ratings: [Option<u16>; 2],
    pub result: Option<GameResult>,
    pub date: Option<Date>,
    pub event: Option<&'a str>,
    pub opening: Option<OpeningName<'a>>,
    /// Whole moves in the main line.
    pub moves: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningName<'a> {
    pub eco: &'a str,
    /// As `Family: Variation`.
    pub english: &'a str,
}

/// How many half-moves into a game the position first arises.
pub fn first_visit(record: &Record, position: &Position) -> Option<usize> {
    unimplemented!()
}

/// Unfinished games count in `games` alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    pub white: usize,
    pub draws: usize,
    pub black: usize,
}

impl Tally {
    pub fn wins(&self, side: Color) -> usize {
        unimplemented!()
    }
    /// From 0 to 1, over the finished games.
    pub fn score(&self, side: Color) -> Option<f32> {
        unimplemented!()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree {
    /// Every game that reaches the position, those that end there too. `list` gives them.
    pub total: Tally,
    /// The commonest first.
    pub moves: Vec<Branch>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    pub mv: Move,
    pub tally: Tally,
    /// The mean rating of those who played it.
    pub rating: Option<u16>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerPage {
    /// As the games spell it.
    pub name: String,
    /// In their latest game that has one.
    pub rating: Option<u16>,
    /// The first and the last.
    pub dates: Option<(Date, Date)>,
    /// By the player's `Color::index`, as are the openings.
    pub tallies: [Tally; 2],
    /// The commonest first.
    pub openings: [Vec<PlayedOpening>; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayedOpening {
    /// In English.
    pub family: String,
    pub tally: Tally,
    /// The code and the whole English name of each line, the commonest first.
    pub lines: Vec<(String, String, Tally)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// From 0 to 1, if the input's size is known.
    pub share: Option<f32>,
    /// How many games have been read, good or bad.
    pub games: usize,
}

#[derive(Debug, Default)]
pub struct ImportReport {
    pub added: usize,
    pub duplicates: usize,
    pub failed: usize,
    /// Games that were read after a repair.
    pub repaired: usize,
    /// The first 10,000 of each kind, in the order of the input.
    pub problems: Vec<Problem>,
    /// Why it ended early.
    pub stop: Option<ImportStop>,
}

/// Each names its game and line.
#[derive(Debug)]
pub enum Problem {
    Failed(ReadError),
    Repaired(ReadWarning),
}

#[derive(Debug)]
pub enum ImportStop {
    Cancelled,
    /// The input cannot be opened, holds no game, or breaks off.
    Input(Unreadable),
    Collection(CollectionError),
}

/// The collections in the data folder. All profiles share them.
#[derive(Clone, Debug)]
pub struct Shelf;

#[derive(Debug)]
pub struct Shelved {
    pub name: String,
    pub path: PathBuf,
    pub bytes: u64,
    /// How many games it has, or why it cannot be opened.
    pub games: Result<usize>,
    pub owner: Option<Owner>,
}

/// A collection in `deleted/`, where it stays for 30 days.
#[derive(Clone, Debug)]
pub struct DeletedCollection {
    pub name: String,
}

impl Shelf {
    pub fn of(folder: &DataFolder) -> Shelf {
        unimplemented!()
    }
    /// By name.
    pub fn list(&self) -> Result<Vec<Shelved>> {
        unimplemented!()
    }
    pub fn open(&self, name: &str) -> Result<Collection> {
        unimplemented!()
    }
    pub fn create(&self, name: &str) -> Result<Collection> {
        unimplemented!()
    }
    /// A good name like this one that is not taken, such as `Club games 2`.
    pub fn free_name(&self, wanted: &str) -> String {
        unimplemented!()
    }
    /// Drop the open `Collection` first, and open it again afterwards. So too for `delete`.
    pub fn rename(&self, name: &str, new_name: &str) -> Result<()> {
        unimplemented!()
    }
    pub fn delete(&self, name: &str) -> Result<DeletedCollection> {
        unimplemented!()
    }
    /// Gives the name that it has now, which differs if its own has been taken.
    pub fn restore(&self, deleted: &DeletedCollection) -> Result<String> {
        unimplemented!()
    }
}
