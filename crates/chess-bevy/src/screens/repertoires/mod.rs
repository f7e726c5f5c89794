//! The list of repertoires, the panel beside the one on the board, and the drill's.

mod details;
mod drill;
mod gaps;
mod list;
mod moves;
mod panel;
mod parts;

use bevy::prelude::*;

use crate::{base::Screen, ui::AddView};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Repertoires, list::show)
        .add_view(Screen::Repertoire, panel::show)
        .add_view(Screen::Drill, drill::show);
}
