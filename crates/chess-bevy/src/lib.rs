//! Tura, an offline desktop chess game. The library exists for the binary and its tests, and makes
//! no API promise.
//!
//! ```text
//! mouse, keys, egui, computer, peer ──commands──▶ Session ──▶ piece entities, marks, panels, autosave
//! ```

/// The contents of a text file under `assets/`, embedded so that the game runs from any folder.
macro_rules! asset {
    ($($part:expr),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/", $($part),+))
    };
}

pub mod analysis;
pub mod board;
pub mod computer;
pub mod desk;
pub mod editor;
pub mod engines;
mod job;
pub mod launch;
pub mod learn;
pub mod library;
mod look;
pub mod network;
pub mod notice;
pub mod opening;
pub mod records;
pub mod session;
pub mod settings;
pub mod sound;
pub mod storage;
pub mod terms;
pub mod text;
pub mod training;
mod ui;
mod window;

use std::sync::Arc;

use bevy::prelude::*;

/// The order of a frame's work.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Pixels and keys become gestures and commands.
    ReadInput,
    /// Gestures and the replies of other threads become commands.
    Command,
    /// The systems that change the session and the desk run.
    Apply,
    /// The game or the exercise says what the board shows.
    Stage,
    /// Pieces, the computer and the autosave follow the session.
    Follow,
    /// Sprites are placed.
    Draw,
}

/// What the window shows.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Menu,
    NewGame,
    Editor,
    Game,
    /// The games of a file that holds several.
    Open,
    Library,
    Records,
    Settings,
    Help,
    /// The course's contents.
    Learn,
    Lesson,
    Thinking,
    /// The review, the engine's lines and the variations.
    Analysis,
    /// Another try at a game's mistakes.
    Retry,
    /// The rating, the themes and the import.
    Puzzles,
    Puzzle,
    Engines,
    /// Hosting and joining.
    Network,
}

impl Screen {
    /// Whether the board shows an exercise.
    pub fn has_desk(self) -> bool {
        matches!(self, Screen::Lesson | Screen::Retry | Screen::Puzzle)
    }

    /// Whether the board shows the session's record.
    pub fn has_record(self) -> bool {
        matches!(self, Screen::Game | Screen::Analysis)
    }

    /// Whether the board answers the mouse and the keys.
    pub fn takes_gestures(self) -> bool {
        self == Screen::Editor || self.has_record() || self.has_desk()
    }
}

/// Wakes the event loop, which sleeps when idle, from another thread.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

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

/// Everything that needs no window. The app must already hold a [`storage::DataFolder`] and a
/// [`computer::Computer`].
pub fn logic_plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Step::ReadInput, Step::Command, Step::Apply, Step::Stage, Step::Follow, Step::Draw).chain(),
    )
    .init_resource::<Screen>()
    .init_resource::<Waker>()
    .init_resource::<text::Strings>()
    .init_resource::<notice::Notices>()
    .add_plugins((
        settings::plugin,
        session::plugin,
        board::plugin,
        desk::plugin,
        editor::plugin,
        computer::plugin,
        sound::plugin,
        storage::plugin,
        library::plugin,
        records::plugin,
        learn::plugin,
        analysis::plugin,
        training::plugin,
        engines::plugin,
        network::plugin,
    ));
}
