//! A folder for each screen, with its own state, its view and one plugin. None imports another.

pub mod analysis;
mod collections;
pub mod engines;
mod game;
mod help;
mod learn;
mod menu;
mod my_games;
pub mod network;
mod new_game;
mod open;
mod openings;
mod opponents;
mod position_editor;
mod profiles;
mod puzzles;
mod repertoires;
mod results;
mod settings;
#[cfg(test)]
mod tests;
mod thinking;
mod worksheet;

use bevy::prelude::App;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        analysis::plugin,
        collections::plugin,
        engines::plugin,
        game::plugin,
        help::plugin,
        learn::plugin,
        menu::plugin,
        my_games::plugin,
        network::plugin,
    ))
    .add_plugins((
        new_game::plugin,
        open::plugin,
        openings::plugin,
        opponents::plugin,
        position_editor::plugin,
        profiles::plugin,
        puzzles::plugin,
        repertoires::plugin,
        results::plugin,
        settings::plugin,
        thinking::plugin,
        worksheet::plugin,
    ));
}
