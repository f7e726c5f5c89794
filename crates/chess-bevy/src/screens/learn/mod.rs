//! The course's contents, the panel of a lesson, and the page at its end.

mod answers;
mod cards;
mod contents;
mod ending;
mod lesson;

use bevy::prelude::*;

use crate::{base::Screen, ui::AddView};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((contents::plugin, ending::plugin)).add_view(Screen::Lesson, lesson::show);
}
