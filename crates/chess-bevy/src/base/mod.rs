//! What every other layer stands on. It knows nothing of the game being played.

mod frame;
pub mod jobs;
mod navigation;
mod notices;
mod one_thread;
pub mod opening;
pub mod profiles;
mod questions;
pub mod settings;
pub mod shapes;
pub mod storage;
pub mod text;

use bevy::prelude::*;
pub use frame::{Revision, Step, Waker};
pub use navigation::{Closed, Go, Navigation, ReadRule, Screen};
pub use notices::{Notice, Notices, Tone};
pub use questions::{Question, Questions, Reply};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<text::Strings>().init_resource::<Notices>().add_plugins((
        frame::plugin,
        one_thread::OneThreadPlugin,
        navigation::plugin,
        questions::plugin,
        jobs::plugin,
        profiles::plugin,
        storage::plugin,
        settings::plugin,
    ));
}

/// Something to do to the app later: on the frame thread, or once the player has agreed.
pub type Deferred = Box<dyn FnOnce(&mut World) + Send + Sync>;

pub fn deferred(message: impl Message) -> Deferred {
    Box::new(|world| {
        world.write_message(message);
    })
}
