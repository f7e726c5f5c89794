//! The analysis board: the review of the session's game, and the engine's lines for its cursor.

mod lines;
mod review;
mod stage;

use bevy::prelude::*;
pub use lines::Lines;
pub use review::{ReviewCommand, Reviewer};

use crate::{Screen, Step};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Tab>()
        .init_resource::<Lines>()
        .init_resource::<Reviewer>()
        .add_message::<ReviewCommand>()
        .add_systems(Update, review::run_commands.in_set(Step::Command))
        .add_systems(
            Update,
            (
                review::follow_record,
                lines::follow_cursor,
                stage::show.run_if(resource_equals(Screen::Analysis)),
            )
                .chain()
                .in_set(Step::Stage),
        );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    Review,
    #[default]
    Engine,
}
