//! The people who share this data folder, kept in `profiles.ron`.
//!
//! Games and results lie together, and each says whose it is. Those that do not say, as none of
//! release 0.1.0 does, go by the players' names, and otherwise to the first profile. So making
//! profiles of an old folder moves no file.

mod ownership;
mod profile;

pub use ownership::Ownership;
pub use profile::{Experience, Preferences, Profile, ProfileId};
use serde::{Deserialize, Serialize};

use crate::{DataFolder, Versioned, game_setup::Names, results::Results};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profiles {
    /// The one with which Tura starts.
    pub last_used: ProfileId,
    /// The deleted ones too, in the order in which they were made.
    pub all: Vec<Profile>,
}

impl Versioned for Profiles {
    const NAME: &'static str = "profiles";
    const VERSION: u64 = 1;
}

/// Someone alone, who has not begun.
impl Default for Profiles {
    fn default() -> Profiles {
        Profiles { last_used: ProfileId::first(), all: vec![Profile::first("")] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Blank,
    Taken,
}

impl Profiles {
    /// The folder's list, or else the one that its results imply. It has somebody to start with.
    pub fn of(folder: &DataFolder, own_name: &str) -> Profiles {
        let listed = Profiles::path(folder).exists().then(|| Profiles::read(folder).ok()).flatten();
        listed.filter(|it| it.starting().is_some()).unwrap_or_else(|| Profiles::implied_by(folder, own_name))
    }

    /// The profiles of a folder that has no list of them: one for each name in its results. The
    /// first is whoever was playing, by `own_name`, the name in the settings.
    fn implied_by(folder: &DataFolder, own_name: &str) -> Profiles {
        let results = Results::read(folder).unwrap_or_default();
        let (own_name, players) = (Names::tidy(own_name), results.players());
        let is_nameless = own_name.is_empty() && !players.contains(&"");
        let first = players.first().copied().filter(|_| is_nameless).unwrap_or(&own_name);
        // When a list was lost, somebody with a folder of their own was not the first.
        let has_folder =
            ProfileId::candidates(first).take(1).any(|id| folder.for_profile(id).personal().exists());
        let (first, other) = if has_folder { ("", first) } else { (first, "") };
        let mut profiles = Profiles { all: vec![Profile::first(first)], ..Profiles::default() };
        for name in players.iter().copied().chain([other]) {
            if profiles.check_name(name, None).is_ok() {
                profiles.add(profiles.draft(name));
            }
        }
        let is_used = ["records.ron", "progress.ron", "puzzles.ron", "autosave.ron"]
            .iter()
            .any(|name| folder.root().join(name).exists());
        profiles.all.iter_mut().for_each(|profile| profile.is_new = !is_used);
        profiles
    }

    pub fn get(&self, id: &ProfileId) -> Option<&Profile> {
        self.all.iter().find(|profile| profile.id == *id)
    }

    pub fn change(&mut self, id: &ProfileId, change: impl FnOnce(&mut Profile)) {
        if let Some(profile) = self.all.iter_mut().find(|profile| profile.id == *id) {
            change(profile);
        }
    }

    /// Those that are not deleted.
    pub fn present(&self) -> impl Iterator<Item = &Profile> {
        self.all.iter().filter(|profile| !profile.is_deleted)
    }

    /// The one to start with. `None` only if the file was edited to have nobody.
    pub fn starting(&self) -> Option<&Profile> {
        self.present().find(|profile| profile.id == self.last_used).or(self.present().next())
    }

    pub fn named(&self, name: &str) -> Option<&Profile> {
        let name = Names::tidy(name).to_lowercase();
        self.present().find(|profile| !name.is_empty() && profile.name.to_lowercase() == name)
    }

    /// Whether this profile, or a new one, can have the name. Only the first can do without.
    pub fn check_name(&self, name: &str, id: Option<&ProfileId>) -> Result<(), BadName> {
        match self.named(name) {
            _ if Names::tidy(name).is_empty() && !id.is_some_and(ProfileId::is_first) => Err(BadName::Blank),
            Some(other) if Some(&other.id) != id => Err(BadName::Taken),
            _ => Ok(()),
        }
    }

    /// A profile that can be added, with a face that nobody has, while there is one.
    pub fn draft(&self, name: &str) -> Profile {
        let name = Names::tidy(name);
        let id = ProfileId::candidates(&name).find(|id| self.get(id).is_none());
        let uses = |face: &u16| self.present().filter(|it| it.face.get() == *face).count();
        let face = Profile::FACES.into_iter().min_by_key(uses).unwrap_or_default();
        Profile::new(id.unwrap_or_else(ProfileId::first), name, face)
    }

    /// One that another running copy has just added stays as it is.
    pub fn add(&mut self, profile: Profile) {
        if self.get(&profile.id).is_none() {
            let (id, name) = (profile.id.clone(), profile.name.clone());
            self.all.push(profile);
            self.rename(&id, &name);
        }
    }

    /// It keeps what it has, and takes what was played under the new name by nobody's profile.
    pub fn rename(&mut self, id: &ProfileId, name: &str) {
        let name = Names::tidy(name);
        let claim = self.claimant(&name).is_none().then(|| name.to_lowercase());
        self.change(id, |profile| {
            profile.name = name;
            profile.claims.extend(claim);
        });
    }

    /// Hides it with all that it has, unless it is the only one.
    pub fn delete(&mut self, id: &ProfileId) {
        if self.present().any(|other| other.id != *id) {
            self.change(id, |profile| profile.is_deleted = true);
        }
    }

    /// If its name has been taken meanwhile, it gets a number.
    pub fn restore(&mut self, id: &ProfileId) {
        let Some(old) = self.get(id).map(|profile| profile.name.clone()) else { return };
        let stem: String = old.chars().take(Names::MAX_CHARS - 4).collect();
        let mut names = std::iter::once(old).chain((2..).map(|number| format!("{stem} {number}")));
        let name = names.find(|name| self.check_name(name, Some(id)).is_ok()).unwrap_or_default();
        self.change(id, |profile| (profile.name, profile.is_deleted) = (name, false));
    }

    /// Whose the games and results are that have this name and no profile.
    pub fn claimant(&self, name: &str) -> Option<&Profile> {
        self.all.iter().find(|profile| profile.claims(name))
    }
}
