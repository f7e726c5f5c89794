//! The order of a frame's work, and how a sleeping window is told to draw one.

use std::sync::Arc;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use Step::*;
    app.init_resource::<Waker>()
        .configure_sets(Update, (ReadInput, Command, Apply, Navigate, Show, Follow, Draw).chain());
}

/// egui runs after all of these. What it sends takes effect in the next frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Pixels and keys become gestures and commands.
    ReadInput,
    /// Gestures and the results of jobs become commands.
    Command,
    /// The game, the analysis and the exercise carry out their commands.
    Apply,
    /// The screen changes, if anything asked for that.
    Navigate,
    /// Whichever of them is on screen says what the board shows.
    Show,
    /// Pieces, the computer and the autosave follow.
    Follow,
    /// Sprites are placed.
    Draw,
}

/// Counts the changes to something. An answer that was worked out for another revision is stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    pub fn next(self) -> Revision {
        Revision(self.0 + 1)
    }

    pub fn advance(&mut self) {
        *self = self.next();
    }
}

/// Wakes the event loop, which sleeps when idle, from another thread.
#[derive(Resource, Clone)]
pub struct Waker(pub Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        (self.0)();
    }
}

impl Default for Waker {
    fn default() -> Waker {
        Waker(Arc::new(|| {}))
    }
}
