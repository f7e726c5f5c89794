//! The data folder as the app sees it: what is read from it at launch, and the thread that writes to it.

mod queue;
mod stored;
mod writer;

use bevy::prelude::*;
use chess_store::DataFolder;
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
    app.insert_resource(writer).add_systems(Update, (take_reports, show_unsaved).in_set(Step::ReadInput));
}

#[derive(Resource, Deref, Clone, Debug)]
pub struct Folder(pub DataFolder);

fn take_reports(writer: Res<Writer>, mut commands: Commands) {
    while let Some(report) = writer.next_report() {
        commands.queue(report);
    }
}

fn show_unsaved(writer: Res<Writer>, folder: Res<Folder>, mut notices: ResMut<Notices>) {
    let game = writer.unsaved().into_iter().find(|(target, _)| matches!(target, Target::Record(_)));
    let failure = say("autosave-failed").with("folder", folder.0.0.display());
    let notice = game.map(|(_, cause)| Notice::failure(failure.nest("cause", cause)));
    if notices.unsaved != notice {
        notices.unsaved = notice;
    }
}
