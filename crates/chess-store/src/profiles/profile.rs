//! One person's profile.

use chess_ai::Level;
use serde::{Deserialize, Serialize};

use crate::{Bounded, game_setup::TimeControl, games::is_safe_name, stable_hash};

/// It never changes, and names the profile's folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ProfileId(String);

impl ProfileId {
    pub fn first() -> ProfileId {
        ProfileId("first".to_owned())
    }

    pub fn is_first(&self) -> bool {
        *self == ProfileId::first()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// They follow from the name, so that a profile made again after the list was lost finds its files.
    pub(super) fn candidates(name: &str) -> impl Iterator<Item = ProfileId> {
        let hash = stable_hash(name.to_lowercase().as_bytes()) as u32;
        (1..).map(move |number| ProfileId(format!("{hash:08x}-{number}")))
    }
}

impl From<ProfileId> for String {
    fn from(id: ProfileId) -> String {
        id.0
    }
}

impl TryFrom<String> for ProfileId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<ProfileId, Self::Error> {
        is_safe_name(&text)
            .then_some(ProfileId(text))
            .ok_or("an id has only Latin letters, digits and dashes")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub id: ProfileId,
    /// Empty for someone alone who gave none.
    pub name: String,
    /// The number of the opponent whose picture it is.
    pub face: Bounded<1, 12>,
    /// Names in lower case. What was played under one of them with no profile is this one's.
    pub(super) claims: Vec<String>,
    /// It has not yet been asked how well it plays.
    pub is_new: bool,
    /// What it answered.
    pub experience: Option<Experience>,
    pub is_deleted: bool,
    /// As they were when it was last left. While it is in use they are in the settings.
    pub preferences: Option<Preferences>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Experience {
    NeverPlayed,
    KnowsTheRules,
    PlaysRegularly,
}

/// The settings that go with a person.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preferences {
    pub level: Bounded<1, 12>,
    pub is_even_match: bool,
    pub clock: Option<TimeControl>,
    pub coach: bool,
}

impl Profile {
    /// In the order in which they are handed out. The first opponents come last.
    pub(super) const FACES: [u16; 12] = [10, 6, 8, 11, 9, 5, 7, 4, 2, 3, 1, 12];

    pub(super) fn new(id: ProfileId, name: String, face: u16) -> Profile {
        let face = Bounded::clamped(face);
        Profile {
            id,
            name,
            face,
            claims: Vec::new(),
            is_new: true,
            experience: None,
            is_deleted: false,
            preferences: None,
        }
    }

    pub(super) fn first(name: &str) -> Profile {
        let mut claims = vec![String::new(), name.to_lowercase()];
        claims.dedup();
        Profile { claims, ..Profile::new(ProfileId::first(), name.to_owned(), Profile::FACES[0]) }
    }

    /// The opponent whose picture it has.
    pub fn face(&self) -> Level {
        Level::new(self.face.get() as u8).unwrap_or(Level::MIN)
    }

    pub fn claims(&self, name: &str) -> bool {
        self.claims.contains(&name.to_lowercase())
    }

    /// Whether this is its name, or one that it has had. No name is nobody's.
    pub fn answers_to(&self, name: &str) -> bool {
        !name.is_empty() && (self.claims(name) || self.name.to_lowercase() == name.to_lowercase())
    }
}
