//! The Puzzles screen, the ladder, the rush, and the panel beside a puzzle.

mod choices;
mod ladder;
mod panel;
mod parts;
mod rush;
mod themes;

use bevy::prelude::*;

use crate::{base::Screen, player::puzzles::PuzzleCommand, ui::AddView};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Puzzles, choices::show)
        .add_view(Screen::Ladder, ladder::show)
        .add_view(Screen::Rush, rush::show)
        .add_view(Screen::Puzzle, panel::show)
        .add_systems(OnEnter(Screen::Puzzles), count);
}

fn count(mut commands: MessageWriter<PuzzleCommand>) {
    commands.write(PuzzleCommand::Count);
}
