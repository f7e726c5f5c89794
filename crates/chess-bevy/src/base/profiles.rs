//! Who is using Tura.

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_store::{
    DataFolder, Versioned,
    profiles::{Profile, ProfileId, Profiles},
};

use super::{
    settings::Settings,
    storage::{Folder, Stored, Writer},
};

/// It runs before anything personal is read.
pub(super) fn plugin(app: &mut App) {
    let folder = app.world().resource::<Folder>().0.clone();
    let profiles = read(&folder);
    // A list that an older folder implies is kept at once, as later games would imply another.
    let is_kept = Profiles::read(&folder).is_ok_and(|kept| kept == profiles);
    if !is_kept && (Profiles::path(&folder).exists() || profiles.all.iter().any(|it| !it.is_new)) {
        app.add_systems(Startup, |mut profiles: ResMut<Stored<Profiles>>, writer: Res<Writer>| {
            let known = Profiles::clone(&profiles);
            profiles.change(&writer, move |kept| {
                if kept.starting().is_none() {
                    kept.clone_from(&known);
                }
            });
        });
    }
    app.insert_resource(Folder(folder.for_profile(starting(&profiles))))
        .insert_resource(Stored::from(profiles));
}

fn read(folder: &DataFolder) -> Profiles {
    Profiles::of(folder, &Settings::read(folder).unwrap_or_default().new_game.name)
}

fn starting(profiles: &Profiles) -> ProfileId {
    profiles.starting().map_or_else(ProfileId::first, |profile| profile.id.clone())
}

/// The folder as the profile with which Tura starts sees it.
pub fn starting_folder(folder: &DataFolder) -> DataFolder {
    folder.for_profile(starting(&read(folder)))
}

/// The profile in use, among all.
#[derive(SystemParam)]
pub struct InUse<'w> {
    pub among: Res<'w, Stored<Profiles>>,
    folder: Res<'w, Folder>,
}

impl InUse<'_> {
    pub fn profile(&self) -> &Profile {
        self.among.get(self.folder.profile()).expect("a profile is never taken off the list")
    }

    /// A copy for a job.
    pub fn owner(&self) -> Owner {
        Owner { profile: self.profile().clone(), among: Profiles::clone(&self.among) }
    }
}

#[derive(Clone)]
pub struct Owner {
    pub profile: Profile,
    pub among: Profiles,
}
