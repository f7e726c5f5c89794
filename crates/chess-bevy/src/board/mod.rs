//! The board in terms of squares: what the player holds, which pieces stand, and what is marked.

mod cues;
pub mod exercise;
mod gestures;
mod marks;
mod pieces;
pub mod position_editor;
mod premove;
mod selection;
mod sketch;
mod view;

use bevy::prelude::*;
pub use cues::Cue;
pub use marks::{Mark, marks, plain_marks};
pub use pieces::BoardPiece;
pub use selection::{Gesture, Selection, promotion_choices};
pub use sketch::{Sketch, Stroke};
pub use view::{BoardView, Scene, hint_shape};

pub use crate::base::shapes::{Ink, Shape};
use crate::base::{Navigation, Screen, Step};

pub(crate) fn plugin(app: &mut App) {
    let shows_game = |navigation: Res<Navigation>| {
        !navigation.screen().has_exercise() && navigation.screen() != Screen::Analysis
    };
    app.init_resource::<Selection>()
        .init_resource::<Sketch>()
        .init_resource::<BoardView>()
        .add_message::<Gesture>()
        .add_message::<Stroke>()
        .add_plugins((cues::plugin, exercise::plugin, position_editor::plugin))
        .add_systems(Update, (gestures::play, gestures::analyse).in_set(Step::Command))
        .add_systems(Update, view::show_game.run_if(shows_game).in_set(Step::Show))
        .add_systems(
            Update,
            (
                gestures::follow_game,
                sketch::follow_strokes,
                pieces::follow_position.run_if(resource_changed::<BoardView>),
            )
                .in_set(Step::Follow),
        );
}
