//! Runs each frame's systems on the frame thread.
//!
//! They are many and tiny, so handing them to other threads costs more than it saves, and those
//! threads would compete with the engine's.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

pub(super) struct OneThreadPlugin;

impl Plugin for OneThreadPlugin {
    fn build(&self, _: &mut App) {}

    // Only now has every plugin added its schedules.
    fn cleanup(&self, app: &mut App) {
        for part in app.sub_apps_mut().iter_mut() {
            for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}
