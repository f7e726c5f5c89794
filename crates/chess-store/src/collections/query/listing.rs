//! The rows of a table.

use std::sync::Arc;

use chess_core::{Color, GameResult};

use super::{selection::Selection, sorting::sorted};
use crate::collections::{
    Collection, Date, Emptiness, Filter, GameId, OpeningName, Order, Result, cache::Heads,
};

/// The games found, as they were at that moment. Nothing here blocks, so a frame may use it.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    heads: Arc<Heads>,
    ids: Arc<Vec<GameId>>,
    total: usize,
    emptiness: Option<Emptiness>,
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

impl Collection {
    pub fn list(&self, filter: &Filter, order: Order) -> Result<Listing> {
        let selection = self.read(|db, cache| Selection::of(db, cache, filter))?;
        let ids = Arc::new(sorted(&selection, order));
        let Selection { heads, total, emptiness, .. } = selection;
        Ok(Listing { heads, ids, total, emptiness })
    }
}

impl Listing {
    pub fn ids(&self) -> &[GameId] {
        &self.ids
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    /// How many games there are with no filter but `among`.
    pub fn total(&self) -> usize {
        self.total
    }

    pub fn why_empty(&self) -> Option<Emptiness> {
        self.emptiness
    }

    pub fn row(&self, index: usize) -> Option<Row<'_>> {
        let id = *self.ids.get(index)?;
        let (head, names) = (self.heads.of(id), &self.heads.names);
        Some(Row {
            id,
            names: head.players.map(|name| names.get(name)),
            ratings: Color::ALL.map(|side| head.numbers.rating(side)),
            result: head.numbers.result(),
            date: Date::from_bits(head.numbers.date_bits()),
            event: names.get(head.event),
            opening: names.get(head.opening).and_then(OpeningName::stored_as),
            moves: head.numbers.moves(),
        })
    }
}
