//! The queries. Each blocks, so a [`Reader`] is only handed to a job.

use std::{collections::HashMap, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_coach::{PlayedLine, opening::family_name};
use chess_core::Position;
use chess_store::{
    collections::{
        Collection, CollectionError, Column, Emptiness, Filter, GameId, Listing, OpeningFilter, Order,
        PlayerPage, Row, Tree, first_visit,
    },
    games::fingerprint,
    profiles::Profile,
};

use super::{GameSet, Search, Who, criteria::why_empty, own};
use crate::{
    base::{
        Revision,
        jobs::{Job, Jobs},
        profiles::InUse,
        storage::OpenCollections,
        text::{Phrase, Strings, collections, say},
    },
    player::{
        collections::Collections,
        games::{ListedGame, MyGames, folded},
    },
};

#[derive(SystemParam)]
pub(super) struct Searcher<'w> {
    pub my_games: Res<'w, MyGames>,
    pub collections: Res<'w, Collections>,
    pub strings: Res<'w, Strings>,
    pub jobs: Res<'w, Jobs>,
    open: Res<'w, OpenCollections>,
    in_use: InUse<'w>,
}

impl Searcher<'_> {
    pub fn revision(&self, set: &GameSet) -> Revision {
        if *set == GameSet::MyGames { self.my_games.revision } else { self.collections.revision }
    }

    pub fn ask<T: Send + 'static>(
        &self,
        set: &GameSet,
        query: impl FnOnce(Reader) -> T + Send + 'static,
    ) -> Job<T> {
        let reader = Reader {
            set: set.clone(),
            open: self.open.clone(),
            own: self.my_games.games.clone(),
            mirror: self.my_games.mirror.clone(),
            profile: self.in_use.profile().clone(),
            strings: self.strings.clone(),
        };
        self.jobs.compute(say("job-search"), move |_| query(reader))
    }
}

pub(super) struct Reader {
    set: GameSet,
    open: OpenCollections,
    own: Arc<[Arc<ListedGame>]>,
    mirror: Option<Collection>,
    pub profile: Profile,
    strings: Strings,
}

/// The games that pass a search, in order.
#[derive(Default)]
pub struct Found {
    listing: Listing,
    /// In My games, each row's place in the listing, and its game.
    own: Option<Vec<(usize, Arc<ListedGame>)>>,
    /// How many there are with no filter.
    pub total: usize,
    /// `None` too if there are no games to search.
    pub why_empty: Option<Phrase>,
}

impl Found {
    pub fn len(&self) -> usize {
        self.own.as_ref().map_or(self.listing.len(), Vec::len)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn row(&self, index: usize) -> Option<(Row<'_>, Option<&ListedGame>)> {
        let Some(own) = &self.own else { return Some((self.listing.row(index)?, None)) };
        let (place, game) = own.get(index)?;
        Some((self.listing.row(*place)?, Some(game)))
    }

    pub fn id(&self, index: usize) -> Option<GameId> {
        match &self.own {
            Some(own) => own.get(index).map(|(_, game)| game.id),
            None => self.listing.ids().get(index).copied(),
        }
    }

    /// None, in a collection.
    pub fn own_games(&self) -> impl DoubleEndedIterator<Item = &ListedGame> {
        self.own.iter().flatten().map(|(_, game)| &**game)
    }

    /// In no particular order.
    pub fn ids(&self) -> &[GameId] {
        self.listing.ids()
    }
}

pub struct Preview {
    pub line: PlayedLine,
    /// The half-moves to the position that was searched for, or else to the end.
    pub plies: usize,
    pub fingerprint: u64,
}

/// A search as the collection takes it, and what My games has let through or why that is nothing.
type Query = (Collection, Filter, (Vec<Arc<ListedGame>>, Option<Phrase>));

impl Reader {
    pub fn collection(&self) -> Result<Collection, Phrase> {
        let collection = match &self.set {
            GameSet::MyGames => self.mirror.clone().map_or_else(Collection::in_memory, Ok),
            GameSet::Collection(name) => self.open.get(name),
        };
        collection.map_err(|error| self.failure(error))
    }

    pub fn failure(&self, error: CollectionError) -> Phrase {
        match &self.set {
            GameSet::MyGames => collections::failure(&self.strings.get(&say("library")), &error),
            GameSet::Collection(name) => collections::failure(name, &error),
        }
    }

    fn query(&self, search: &Search) -> Result<Query, Phrase> {
        let (collection, mut filter, mut own) = (self.collection()?, search.filter()?, default());
        if self.set == GameSet::MyGames {
            own = own::select(&self.own, search, (&self.profile, &self.strings));
            filter.among = Some(own.0.iter().map(|game| game.id).collect());
            filter.text = None;
            if search.who == Who::Own {
                filter.color = None;
                filter.outcome = None;
            }
        }
        if let Some(OpeningFilter::Text(text)) = &filter.opening {
            // A name may be typed in the current language, which the collection does not know.
            let (text, all) = (folded(text), collection.families(&default()).map_err(|it| self.failure(it))?);
            let is_meant = |english: &String| folded(&family_name(english, &self.strings)).contains(&text);
            let meant: Vec<_> = all.into_iter().map(|(english, _)| english).filter(is_meant).collect();
            if meant.iter().any(|english| !english.to_lowercase().contains(&text)) {
                filter.opening = Some(OpeningFilter::Families(meant));
            }
        }
        Ok((collection, filter, own))
    }

    pub fn find(&self, search: &Search, order: Order) -> Result<Found, Phrase> {
        let (collection, filter, (games, reason)) = self.query(search)?;
        let listing = collection.list(&filter, order).map_err(|error| self.failure(error))?;
        let why_empty = reason.or(match listing.why_empty() {
            Some(Emptiness::Filtered { by, before }) => Some(why_empty(Some(by), before)),
            _ => None,
        });
        if self.set != GameSet::MyGames {
            return Ok(Found { total: listing.total(), listing, own: None, why_empty });
        }
        let places: HashMap<_, _> = listing.ids().iter().copied().zip(0..).collect();
        let mut own: Vec<(usize, _)> =
            games.into_iter().filter_map(|game| Some((*places.get(&game.id)?, game))).collect();
        // My games is in the order of dates already, and knows the time of day too.
        match order {
            Order { column: Column::Date, is_descending: true } => {}
            Order { column: Column::Date, .. } => {
                let dated = own.partition_point(|(_, game)| game.date.is_some());
                own[..dated].reverse();
            }
            _ => own.sort_by_key(|(place, _)| *place),
        }
        Ok(Found { listing, own: Some(own), total: self.own.len(), why_empty })
    }

    pub fn tree(&self, position: &Position, search: &Search) -> Result<Tree, Phrase> {
        let (collection, filter, _) = self.query(search)?;
        collection.tree(position, &filter).map_err(|error| self.failure(error))
    }

    pub fn page(&self, search: &Search) -> Result<PlayerPage, Phrase> {
        let Who::Named(name) = &search.who else {
            return Ok(own::page(&self.find(search, default())?, &self.profile));
        };
        let (collection, filter, _) = self.query(search)?;
        collection.player(name, &filter).map_err(|error| self.failure(error))
    }

    pub fn players(&self, text: &str, most: usize) -> Result<Vec<(String, usize)>, Phrase> {
        if self.set == GameSet::MyGames {
            return Ok(own::players(&self.own, text, most));
        }
        self.collection()?.players(text.trim(), most).map_err(|error| self.failure(error))
    }

    pub fn preview(&self, id: GameId, position: Option<Position>) -> Option<Preview> {
        let record = self.collection().ok()?.game(id).ok()?;
        let line = PlayedLine::of(&record);
        let plies = position.and_then(|it| first_visit(&record, &it)).unwrap_or(usize::MAX);
        Some(Preview { plies: plies.min(line.moves.len()), line, fingerprint: fingerprint(&record) })
    }
}
