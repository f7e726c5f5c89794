//! The game being played and the record being edited, with their opponents and their files.

mod activity;
mod aids;
pub mod analysis;
pub mod computer;
pub mod files;
mod network;
mod quit;
pub mod session;

pub use activity::{Activity, BoardCommand, OpenRecord, Opened, Seek};
pub use aids::{AidGate, AidVerdict, Hint};
use bevy::prelude::*;
pub use network::{Network, NetworkCommand};
pub use quit::Quit;

use crate::{
    base::Step,
    game::{
        analysis::{Analysis, EditCommand},
        session::{GameCommand, Session},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Activity>()
        .init_resource::<Network>()
        .init_resource::<Session>()
        .init_resource::<Analysis>()
        .add_message::<BoardCommand>()
        .add_message::<OpenRecord>()
        .add_message::<GameCommand>()
        .add_message::<EditCommand>()
        .add_message::<analysis::LineRefused>()
        // The analysis goes before the game, to which it hands the notes made on it.
        .add_systems(
            Update,
            (activity::route, analysis::apply_commands, session::apply_commands).chain().in_set(Step::Apply),
        )
        .add_systems(Update, session::follow_activity.in_set(Step::Show))
        .add_systems(Last, session::set_alarm)
        .add_plugins((computer::plugin, files::plugin, quit::plugin));
}
