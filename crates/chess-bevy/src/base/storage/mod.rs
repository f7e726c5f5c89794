//! The data folder as the app sees it: what is read from it at launch, and the thread that writes to it.

mod collections;
mod queue;
mod stored;
mod writer;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use chess_store::{DataFolder, games::Autosaver, profiles::ProfileId};
pub use collections::OpenCollections;
pub use queue::Target;
pub use stored::Stored;
pub use writer::{Disk, Writer};

use super::{Notice, Notices, Step};
use crate::base::text::say;

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let writer = Writer::start(world.resource::<Folder>().0.clone(), world.resource());
    writer.run(|disk| {
        if let Err(error) = disk.folder.clear_leftovers() {
            disk.folder.log(&format!("half-written files were not cleared: {error}"));
        }
    });
    let collections = OpenCollections::of(world.resource::<Folder>());
    app.insert_resource(writer)
        .insert_resource(collections)
        .add_systems(Update, (take_reports, show_unsaved).in_set(Step::ReadInput));
}

#[derive(Resource, Deref, Clone, Debug)]
pub struct Folder(pub DataFolder);

/// Runs once another profile is in use. Whatever holds something of one person's reads it anew, or forgets it.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProfileChanged;

/// A system for [`ProfileChanged`].
pub fn forget<R: Resource + Default>(world: &mut World) {
    world.insert_resource(R::default());
}

/// Has all reading and writing go to another profile. No write may still be waiting.
pub fn turn_to(world: &mut World, profile: ProfileId) {
    let folder = world.resource::<Folder>().for_profile(profile);
    world.insert_resource(Folder(folder.clone()));
    world.resource::<Writer>().run(move |disk| {
        disk.autosaver = Autosaver::new(folder.clone());
        disk.folder = folder;
    });
    world.run_schedule(ProfileChanged);
}

fn take_reports(writer: Res<Writer>, mut commands: Commands) {
    while let Some(report) = writer.next_report() {
        commands.queue(report);
    }
}

fn show_unsaved(writer: Res<Writer>, folder: Res<Folder>, mut notices: ResMut<Notices>) {
    let game = writer.unsaved().into_iter().find(|(target, _)| matches!(target, Target::Record(_)));
    let failure = say("autosave-failed").with("folder", folder.root().display());
    let notice = game.map(|(_, cause)| Notice::failure(failure.nest("cause", cause)));
    if notices.unsaved != notice {
        notices.unsaved = notice;
    }
}
