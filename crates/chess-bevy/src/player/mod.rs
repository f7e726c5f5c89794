//! What the player has done and can come back to: games, results, reviews, lessons and puzzles.

pub mod course;
pub mod games;
pub mod puzzles;
mod results;
pub mod review;

use bevy::prelude::App;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((course::plugin, games::plugin, puzzles::plugin, results::plugin, review::plugin));
}
