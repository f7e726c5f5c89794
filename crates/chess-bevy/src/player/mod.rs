//! What the player has done and can come back to: games, results, reviews, lessons, puzzles and
//! repertoires, each of one profile.

pub mod collections;
pub mod course;
pub mod diary;
pub mod games;
pub mod plan;
pub mod profiles;
pub mod puzzles;
pub mod repertoires;
mod results;
pub mod review;
pub mod search;
pub mod weak_spots;
pub mod worksheet;

use bevy::prelude::App;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        collections::plugin,
        course::plugin,
        diary::plugin,
        games::plugin,
        profiles::plugin,
        puzzles::plugin,
        repertoires::plugin,
        results::plugin,
        review::plugin,
        search::plugin,
        weak_spots::plugin,
        worksheet::plugin,
    ));
}

/// Days since 1970, by the local calendar.
pub fn today() -> u32 {
    chrono::Local::now().date_naive().to_epoch_days().try_into().unwrap_or(0)
}
