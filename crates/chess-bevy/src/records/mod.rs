//! The table of records, kept in `records.ron`. It outlives the games' own files.

mod entry;
mod standing;

use std::collections::HashSet;

use bevy::prelude::*;
use chess_core::GameResult;
pub use entry::{Against, Entry, Mark, Score};
use serde::{Deserialize, Serialize};
pub use standing::{Standing, Tally};

use crate::{
    Step,
    session::{Snapshot, identity},
    storage::{Versioned, Writer},
};

pub(crate) fn plugin(app: &mut App) {
    let records = Records::load(app);
    app.insert_resource(records).add_systems(Update, follow_results.in_set(Step::Follow));
}

#[derive(Resource, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Records {
    /// In the order in which the games ended.
    pub results: Vec<Entry>,
}

impl Versioned for Records {
    const NAME: &'static str = "records";
    const VERSION: u64 = 1;
}

impl Records {
    /// Whoever played last comes first. Names that differ only in case are one person's.
    pub fn players(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        let names = self.results.iter().rev().map(|entry| entry.player.as_str());
        names.filter(|name| seen.insert(name.to_lowercase())).collect()
    }

    pub fn standing(&self, player: &str) -> Standing<'_> {
        let player = player.to_lowercase();
        Standing(self.results.iter().filter(|entry| entry.player.to_lowercase() == player).collect())
    }

    /// A game counts once, as it stands now.
    fn replace_game(&mut self, game: &str, entries: &[Entry]) {
        self.results.retain(|entry| entry.game != game);
        self.results.extend_from_slice(entries);
    }
}

/// Notes each ending that is reached, or taken back, on this board.
fn follow_results(
    mut snapshots: MessageReader<Snapshot>,
    mut records: ResMut<Records>,
    writer: Res<Writer>,
    mut last: Local<(u64, Option<GameResult>)>,
) {
    for Snapshot { serial, record, origin } in snapshots.read() {
        let before = if last.0 == *serial { last.1 } else { origin.result() };
        *last = (*serial, record.result());
        if record.result() != before {
            let game = identity(origin);
            let entries = Entry::all_of(record, &game);
            if !entries.is_empty() || records.results.iter().any(|entry| entry.game == game) {
                records.replace_game(&game, &entries);
                writer.update(move |saved: &mut Records| saved.replace_game(&game, &entries));
            }
        }
    }
}
