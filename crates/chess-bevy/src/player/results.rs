//! Keeps the result of each game that ends on this board.

use bevy::prelude::*;
use chess_core::GameResult;
use chess_store::{
    games::{GameDetails, RecordId, Snapshot},
    results::{Entry, Results},
};

use crate::{
    base::{
        Step,
        profiles::InUse,
        storage::{Stored, Writer},
    },
    game::files::RecordChanged,
};

pub(super) fn plugin(app: &mut App) {
    let results = Stored::<Results>::load(app);
    app.insert_resource(results).add_systems(Update, follow_endings.in_set(Step::Follow));
}

/// Notes each ending that is reached, or taken back.
fn follow_endings(
    mut changes: MessageReader<RecordChanged>,
    mut results: ResMut<Stored<Results>>,
    (writer, in_use): (Res<Writer>, InUse),
    mut last: Local<Option<(RecordId, Option<GameResult>)>>,
) {
    for RecordChanged(Snapshot { id, record, origin, .. }) in changes.read() {
        if GameDetails::of(record).is_analysis {
            continue;
        }
        let earlier = last.replace((*id, record.result())).filter(|(earlier, _)| earlier == id);
        if record.result() != earlier.map_or(origin.result(), |(_, result)| result) {
            let game = chess_store::games::identity(origin);
            let entries = Entry::all_of(record, &game, &in_use.among, &in_use.profile().id);
            if !entries.is_empty() || results.entries.iter().any(|entry| entry.game == game) {
                results.change(&writer, move |results| results.replace_game(&game, &entries));
            }
        }
    }
}
