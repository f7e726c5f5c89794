//! Single games, wherever they are kept, and those of collections that are a profile's own.

use std::path::PathBuf;

use chess_core::{Color, Record};
use chess_store::{
    collections::{Collection, Column, Filter, GameId, Order, Result},
    game_setup::{Names, Opponent},
    games::{GameDetails, Source, player_name},
    profiles::ProfileId,
};

use crate::base::storage::OpenCollections;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameAddress {
    File(PathBuf),
    InCollection(String, GameId),
}

impl GameAddress {
    /// The game, if it can be read.
    pub fn read(&self, open: &OpenCollections, profile: &ProfileId) -> Option<Record> {
        match self {
            GameAddress::File(file) => Source::File(file.clone()).games().next()?.ok(),
            GameAddress::InCollection(name, id) => {
                let collection = open.get(name).ok()?;
                Some(with_own_side(collection.game(*id).ok()?, &collection, profile))
            }
        }
    }

    /// Its file's name, or its collection's.
    pub fn name(&self) -> String {
        match self {
            GameAddress::File(file) => chess_store::file_name(file),
            GameAddress::InCollection(name, _) => name.clone(),
        }
    }
}

/// A game of the collection as an analysis. If the profile played it, it says on which side, as a
/// game over the network does.
pub fn with_own_side(mut record: Record, collection: &Collection, profile: &ProfileId) -> Record {
    let owner = collection.owner().ok().flatten().filter(|owner| owner.profile == *profile);
    let names = Color::ALL.map(|side| player_name(&record, side).unwrap_or_default());
    let own = owner.and_then(|owner| {
        Color::ALL.into_iter().find(|side| names[side.index()].to_lowercase() == owner.player.to_lowercase())
    });
    let mut details = GameDetails { is_analysis: true, ..GameDetails::default() };
    if let Some(own) = own {
        details.opponent = Opponent::Remote { side: !own };
        details.names = Names::new(names);
    }
    record.clear_extensions();
    details.write_to(&mut record);
    record
}

/// The latest finished games that count as the profile's own, up to `most` from each collection.
pub fn own_games(open: &OpenCollections, profile: &ProfileId, most: usize) -> Vec<(GameAddress, Record)> {
    let mut games = Vec::new();
    // The list of collections tells of one that cannot be read.
    for shelved in open.shelf.list().unwrap_or_default() {
        let Some(owner) = shelved.owner.filter(|owner| owner.profile == *profile) else { continue };
        for id in latest_of(open, &shelved.name, owner.player, most).unwrap_or_default() {
            let address = GameAddress::InCollection(shelved.name.clone(), id);
            games.extend(address.read(open, profile).map(|record| (address, record)));
        }
    }
    games
}

fn latest_of(open: &OpenCollections, name: &str, player: String, most: usize) -> Result<Vec<GameId>> {
    let filter = Filter { player: Some(player), ..Filter::default() };
    let listing = open.get(name)?.list(&filter, Order { column: Column::Date, is_descending: true })?;
    let rows = (0..listing.len()).filter_map(|index| listing.row(index));
    Ok(rows.filter(|row| row.result.is_some() && row.moves > 1).map(|row| row.id).take(most).collect())
}
