//! The table of games on each screen that has one. Its view changes the search in place, and the rows follow.

use std::collections::HashMap;

use bevy::prelude::*;
use chess_core::Position;
use chess_store::collections::{Column, GameId, Order, PlayerPage};

use super::{Found, GameSet, Preview, Search, Who, reader::Searcher};
use crate::{
    base::{
        Closed, Go, Navigation, Notice, Notices, Revision, Screen,
        jobs::{Job, Latest},
        text::{Locale, Phrase},
    },
    game::{AidGate, analysis::EditCommand},
};

#[derive(Resource, Default)]
pub struct Tables(pub(super) HashMap<Screen, GameTable>);

impl Tables {
    pub fn get(&self, screen: Screen) -> Option<&GameTable> {
        self.0.get(&screen)
    }

    pub fn get_mut(&mut self, screen: Screen) -> Option<&mut GameTable> {
        self.0.get_mut(&screen)
    }
}

#[derive(Default)]
pub struct GameTable {
    pub set: GameSet,
    pub search: Search,
    pub order: Order,
    pub ticks: Ticks,
    /// The row at the top. An `f32` would move a millionth row by two points at a time.
    pub top: f64,
    /// The row that is previewed.
    pub cursor: usize,
    /// Whether the chosen player's openings are shown in place of the games.
    pub shows_page: bool,
    pub rows: Rows,
    /// The search and the order at whose top the table last began.
    begun_for: (Search, Order),
    /// Reads the game that is being opened.
    pub(super) reading_game: Job<Result<EditCommand, Phrase>>,
}

/// What the jobs have found for a table.
#[derive(Default)]
pub struct Rows {
    found: Latest<(Search, Order, Revision, Locale), Result<Found, Phrase>>,
    preview: Latest<(GameId, Option<Position>, Revision), Option<Preview>>,
    page: Latest<(Search, Revision), Result<PlayerPage, Phrase>>,
    /// Changes with the games found.
    pub revision: Revision,
}

impl Rows {
    pub fn answer(&self) -> Option<&Result<Found, Phrase>> {
        self.found.answer()
    }

    pub fn found(&self) -> Option<&Found> {
        self.answer()?.as_ref().ok()
    }

    pub fn is_current(&self) -> bool {
        self.found.is_current()
    }

    /// For a moment it may be that of the row before.
    pub fn preview(&self) -> Option<&Preview> {
        self.preview.answer()?.as_ref()
    }

    pub fn page(&self) -> Option<&Result<PlayerPage, Phrase>> {
        self.page.answer()
    }
}

/// The games that are ticked, by id.
#[derive(Default)]
pub struct Ticks {
    is_ticked: Vec<bool>,
    count: usize,
}

impl Ticks {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn has(&self, id: GameId) -> bool {
        self.is_ticked.get(id.0 as usize) == Some(&true)
    }

    pub fn set(&mut self, id: GameId, is_ticked: bool) {
        let place = id.0 as usize;
        if self.is_ticked.len() <= place {
            self.is_ticked.resize(place + 1, false);
        }
        let was_ticked = std::mem::replace(&mut self.is_ticked[place], is_ticked);
        self.count = self.count + usize::from(is_ticked) - usize::from(was_ticked);
    }

    /// Ticks all, or else none if any is ticked.
    pub fn toggle_all(&mut self, found: &Found) {
        if std::mem::take(self).count == 0 {
            found.ids().iter().for_each(|&id| self.set(id, true));
        }
    }
}

impl GameTable {
    pub(super) fn new(set: GameSet, search: Search) -> GameTable {
        let order = Order { column: Column::Date, is_descending: true };
        GameTable { set, search, order, ..default() }
    }

    /// Whether this game is among those that a button acts on: the ticked ones, or else all.
    pub fn is_meant(&self, id: GameId) -> bool {
        self.ticks.count == 0 || self.ticks.has(id)
    }

    fn follow(&mut self, searcher: &Searcher) {
        let (set, revision) = (&self.set, searcher.revision(&self.set));
        let wanted = (self.search.clone(), self.order, revision, searcher.strings.locale);
        let find = |(search, order, ..): (Search, Order, Revision, Locale)| {
            searcher.ask(set, move |reader| reader.find(&search, order))
        };
        if self.rows.found.follow(wanted, find) {
            self.take_rows();
        }
        let set = &self.set;
        if let Some(id) = self.rows.found().and_then(|found| found.id(self.cursor)) {
            self.rows.preview.follow((id, self.search.position, revision), |(id, position, _)| {
                searcher.ask(set, move |reader| reader.preview(id, position))
            });
        }
        self.shows_page &= self.search.who != Who::Anyone;
        if self.shows_page {
            // The page is where these are chosen.
            let (color, opening, family) = default();
            let search = Search { color, opening, family, ..self.search.clone() };
            self.rows
                .page
                .follow((search, revision), |(search, _)| searcher.ask(set, move |it| it.page(&search)));
        } else {
            self.rows.page = default();
        }
    }

    /// A game that is no longer shown loses its tick, so that nothing unseen is deleted.
    fn take_rows(&mut self) {
        self.rows.revision.advance();
        let Some(((search, order, ..), _)) = self.rows.found.answered() else { return };
        if self.begun_for != (search.clone(), *order) {
            self.begun_for = (search.clone(), *order);
            self.top = 0.0;
            self.cursor = 0;
        }
        let ticked = std::mem::take(&mut self.ticks);
        let Some(found) = self.rows.found() else { return };
        self.cursor = self.cursor.min(found.len().saturating_sub(1));
        if ticked.count > 0 {
            found.ids().iter().filter(|&&id| ticked.has(id)).for_each(|&id| self.ticks.set(id, true));
        }
    }
}

pub(super) fn follow_screen(
    (mut tables, mut notices): (ResMut<Tables>, ResMut<Notices>),
    (navigation, searcher, mut gate): (Res<Navigation>, Searcher, AidGate),
    (mut closed, mut go): (MessageReader<Closed>, MessageWriter<Go>),
) {
    // My games keeps its search while a game from it is played.
    for Closed(screen) in closed.read().filter(|it| it.0 != Screen::MyGames) {
        tables.0.remove(screen);
    }
    let screen = navigation.screen();
    if screen == Screen::MyGames {
        tables.0.entry(screen).or_insert_with(|| GameTable::new(GameSet::MyGames, default()));
    }
    let Some(table) = tables.0.get_mut(&screen) else {
        go.write_batch(screen.has_table().then_some(Go::Forget(screen)));
        return;
    };
    if let Some(Err(refusal)) = table.search.position.map(|position| gate.ask(Some(&position))) {
        table.search.position = None;
        notices.show(Notice::refusal(refusal));
    }
    table.follow(&searcher);
}
