//! A game of a collection on the analysis board, whose edits go back there.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use chess_core::Record;
use chess_store::{
    collections::GameId,
    games::{Change, Snapshot},
};

use super::saving;
use crate::base::{
    Notice,
    jobs::locked,
    storage::{Disk, OpenCollections, Target, Writer},
    text::{collections, say},
};

#[derive(Clone, Debug)]
pub struct CollectionGame {
    id: GameId,
    state: Arc<Mutex<State>>,
}

#[derive(Clone, Debug)]
struct State {
    collection: String,
    /// What the collection holds. After a failed write it is `None`, and the edits go to My games.
    stored: Option<Record>,
    is_edited: bool,
}

/// Such a game sends this in place of `RecordChanged`.
#[derive(Message, Clone)]
pub struct CollectionGameChanged(pub CollectionGame, pub Snapshot);

impl CollectionGame {
    pub fn new(collection: String, id: GameId, stored: Record) -> CollectionGame {
        let state = State { collection, stored: Some(stored), is_edited: false };
        CollectionGame { id, state: Arc::new(Mutex::new(state)) }
    }

    pub fn follow_rename(&self, name: &str, new_name: &str) {
        let mut state = locked(&self.state);
        if state.collection == name {
            new_name.clone_into(&mut state.collection);
        }
    }

    /// Returns whether the collection now holds the record.
    fn write(&self, record: &Record, open: &OpenCollections, disk: &Disk) -> bool {
        // A copy, since the frame thread must not wait for the lock while the disk is busy.
        let State { collection, stored, is_edited } = locked(&self.state).clone();
        let Some(stored) = stored else { return false };
        let [mut was, mut now] = [stored.clone(), record.clone()];
        was.clear_extensions();
        now.clear_extensions();
        if was == now {
            return true;
        }
        let written = open.get(&collection).and_then(|it| it.replace(self.id, &stored, &now));
        match &written {
            Ok(()) if is_edited => {}
            Ok(()) => disk.notify(Notice::info(say("collection-edited").with("name", &collection))),
            Err(error) => disk.notify(Notice::failure(
                say("collection-not-edited")
                    .with("name", &collection)
                    .nest("cause", collections::cause(error)),
            )),
        }
        let mut state = locked(&self.state);
        state.stored = written.is_ok().then_some(now);
        state.is_edited = true;
        written.is_ok()
    }
}

pub(super) fn save_changes(
    mut changes: MessageReader<CollectionGameChanged>,
    (writer, open): (Res<Writer>, Res<OpenCollections>),
) {
    for CollectionGameChanged(game, snapshot) in changes.read().cloned() {
        let open = open.clone();
        writer.keep_trying(Target::Record(snapshot.id), snapshot.change == Change::Typing, move |disk| {
            if game.write(&snapshot.record, &open, disk) { Ok(()) } else { saving::save(disk, &snapshot) }
        });
    }
}
