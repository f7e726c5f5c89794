//! Tura, an offline desktop chess game. The library exists for the binary and its tests, and makes
//! no API promise. `docs/architecture.md` explains the layers.

/// The contents of a text file under `assets/`, embedded so that the game runs from any folder.
macro_rules! asset {
    ($($part:expr),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/", $($part),+))
    };
}

// The layers, from the top. Each imports only from those after it.

pub mod shell;

pub mod screens;

mod ui;

pub mod player;

pub mod board;

pub mod game;

pub mod base;

use bevy::prelude::App;

/// Everything that runs with no window. The app must already hold a [`base::storage::Folder`].
pub fn logic_plugin(app: &mut App) {
    app.add_plugins((base::plugin, game::plugin, board::plugin, player::plugin, screens::plugin));
}
