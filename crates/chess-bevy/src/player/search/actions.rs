//! What is done with the games of the table on screen.

use std::path::PathBuf;

use bevy::prelude::*;
use chess_core::Color;
use chess_store::{
    collections::{GameId, first_visit},
    games::{GameDetails, Source, player_name},
};

use super::{GameSet, GameTable, OpeningTree, Search, Tables, Who, reader::Searcher};
use crate::{
    base::{Go, Navigation, Notice, Notices, Screen, text::say},
    game::{
        analysis::EditCommand,
        files::{CollectionGame, FileCommand},
    },
    player::{
        collections::{CollectionCommand, GameAddress, with_own_side},
        games::MyGamesCommand,
        review::{BacklogCommand, visiting_copy},
    },
};

#[derive(Message, Clone, Debug)]
pub enum TableCommand {
    ShowCollection(String),
    /// Shows the games that the opening tree has counted.
    ShowFound(GameSet, Box<Search>),
    /// Opens the game in this row.
    Open(usize),
    /// Deletes the ticked games, or else the one at the cursor.
    Delete,
    Restore,
    /// Writes the ticked games as PGN, or else all that are shown.
    Export(PathBuf),
    /// Reviews the ticked games of a collection.
    Review,
}

pub(super) fn run_commands(
    mut commands: MessageReader<TableCommand>,
    (mut tables, mut tree, mut notices): (ResMut<Tables>, ResMut<OpeningTree>, ResMut<Notices>),
    (navigation, searcher): (Res<Navigation>, Searcher),
    (mut go, mut out): (MessageWriter<Go>, Commands),
) {
    for command in commands.read().cloned() {
        let mut show = |screen, set, search| {
            tables.0.insert(screen, GameTable::new(set, search));
            go.write(Go::To(screen));
        };
        match command {
            TableCommand::ShowCollection(name) => {
                show(Screen::Collection, GameSet::Collection(name), default());
            }
            TableCommand::ShowFound(set, search) => show(Screen::FoundGames, set, *search),
            command => {
                if let Some(table) = tables.get_mut(navigation.screen()) {
                    table.run(command, &searcher, &mut out);
                }
            }
        }
        // What it has asked for in turn may be done in the next frame.
        searcher.jobs.waker().wake();
    }
    let Some(table) = tables.get_mut(navigation.screen()) else { return };
    match table.reading_game.poll() {
        Some(Ok(command)) => {
            tree.suggest(&table.set);
            out.write_message(command);
            searcher.jobs.waker().wake();
        }
        Some(Err(failure)) => notices.show(Notice::failure(failure)),
        None => {}
    }
}

impl GameTable {
    fn run(&mut self, command: TableCommand, searcher: &Searcher, out: &mut Commands) {
        let Some(found) = self.rows.found() else { return };
        let at_cursor = found.id(self.cursor).filter(|_| self.ticks.count() == 0);
        let is_deleted = |id: GameId| self.ticks.has(id) || Some(id) == at_cursor;
        let ids = |is_wanted: &dyn Fn(GameId) -> bool| -> Vec<_> {
            found.ids().iter().copied().filter(|&id| is_wanted(id)).collect()
        };
        // The earliest first, as games stand in a PGN file.
        let files = |is_wanted: &dyn Fn(GameId) -> bool| -> Vec<_> {
            found.own_games().rev().filter(|game| is_wanted(game.id)).map(|game| game.file.clone()).collect()
        };
        match (command, self.set.clone()) {
            (TableCommand::Open(index), _) => self.open(index, searcher, out),
            (TableCommand::Delete, _) if found.is_empty() => {}
            (TableCommand::Delete, GameSet::MyGames) => {
                out.write_message(MyGamesCommand::DeleteMany(files(&is_deleted)));
            }
            (TableCommand::Delete, GameSet::Collection(name)) => {
                out.write_message(CollectionCommand::DeleteGames(name, ids(&is_deleted)));
            }
            (TableCommand::Restore, GameSet::MyGames) => {
                out.write_message(MyGamesCommand::Restore);
            }
            (TableCommand::Restore, GameSet::Collection(name)) => {
                out.write_message(CollectionCommand::RestoreGames(name));
            }
            (TableCommand::Export(path), GameSet::MyGames) => {
                out.write_message(MyGamesCommand::Export(files(&|id| self.is_meant(id)), path));
            }
            (TableCommand::Export(path), GameSet::Collection(name)) => {
                let mut ids = ids(&|id| self.is_meant(id));
                ids.sort_unstable();
                out.write_message(CollectionCommand::Export(name, Some(ids), path));
            }
            (TableCommand::Review, GameSet::Collection(name)) => {
                let ticked = ids(&|id| self.ticks.has(id)).into_iter();
                let games = ticked.map(|id| GameAddress::InCollection(name.clone(), id));
                out.write_message(BacklogCommand::Add(games.collect()));
            }
            (TableCommand::Review | TableCommand::ShowCollection(_) | TableCommand::ShowFound(..), _) => {}
        }
    }

    /// One of My games is resumed. But if it is over and was found by a position, it is only looked at there.
    fn open(&mut self, index: usize, searcher: &Searcher, out: &mut Commands) {
        let Some((row, listed)) = self.rows.found().and_then(|found| found.row(index)) else { return };
        let (id, file) = (row.id, listed.map(|game| game.file.clone()));
        let (set, Search { position, who, .. }) = (self.set.clone(), self.search.clone());
        if let Some(file) = file.clone().filter(|_| position.is_none() || row.result.is_none()) {
            out.write_message(FileCommand::Open(Source::File(file), None));
            return;
        }
        self.reading_game = searcher.ask(&self.set, move |reader| {
            let (record, kept) = match (set, file) {
                (GameSet::Collection(name), _) => {
                    let collection = reader.collection()?;
                    let stored = collection.game(id).map_err(|error| reader.failure(error))?;
                    let record = with_own_side(stored.clone(), &collection, &reader.profile.id);
                    (record, Some(CollectionGame::new(name, id, stored)))
                }
                (GameSet::MyGames, file) => {
                    let file = file.unwrap_or_default();
                    let failure = say("library-unreadable").with("file", chess_store::file_name(&file));
                    let record = Source::File(file).games().next().and_then(Result::ok).ok_or(failure)?;
                    (if GameDetails::of(&record).is_analysis { record } else { visiting_copy(&record) }, None)
                }
            };
            let is_chosen = |side| match (&who, player_name(&record, side)) {
                (Who::Named(chosen), Some(name)) => chosen.to_lowercase() == name.to_lowercase(),
                _ => GameDetails::of(&record).opponent.person_side() == Some(side),
            };
            let bottom = if is_chosen(Color::Black) { Color::Black } else { Color::White };
            let plies = position.and_then(|it| first_visit(&record, &it)).unwrap_or(0);
            let opened = Box::new(record.into());
            Ok(match kept {
                Some(game) => EditCommand::OpenFromCollection(game, opened, bottom, plies),
                None => EditCommand::OpenAt(opened, bottom, plies),
            })
        });
    }
}
