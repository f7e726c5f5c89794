//! The `tura` section of a save. Only this file knows its keys; `docs/stored-files.md` lists them.

use std::time::Duration;

use chess_ai::Level;
use chess_core::{Color, Record};

use crate::{
    game_setup::{Names, Opponent, TimeControl, side_key},
    profiles::ProfileId,
};

const SECTION: &str = "tura";

/// What Tura keeps with a game, beside its moves and tags.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameDetails {
    /// The name of its file in `games/`.
    pub id: Option<String>,
    /// The name that it got at its start, which never changes. Only a game whose every move was
    /// made in Tura, by the players whom it names, has one.
    pub begun: Option<String>,
    /// The profile that was in use when it got its file.
    pub profile: Option<ProfileId>,
    pub opponent: Opponent,
    /// The rating at which the computer plays an even match, in place of its level's.
    pub rating: Option<u16>,
    /// The player has asked to give mate, so the computer does not resign.
    pub is_played_to_mate: bool,
    /// How many half-moves of an opening to practise were made before the players began.
    pub given_plies: usize,
    pub names: Names,
    /// A `TimeControl` tag alone starts no clock.
    pub time_control: Option<TimeControl>,
    /// White's and Black's time left.
    pub clocks: Option<[Duration; 2]>,
    pub aids: Aids,
    pub is_imported: bool,
    /// It opens on the analysis board.
    pub is_analysis: bool,
    /// In `autosave.ron`, the id of the game that waits while this analysis is open.
    pub waiting_game: Option<String>,
}

/// The help that a player has had in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    /// One for each turn on which a hint or any other aid was used.
    pub hints: u32,
    pub undos: u32,
}

impl GameDetails {
    /// A value that does not read counts as missing.
    pub fn of(record: &Record) -> GameDetails {
        let text = |key| record.extension(SECTION, key);
        let side = |key| Color::ALL.into_iter().find(|&side| text(key) == Some(side_key(side)));
        // A count that does not read still says that help was had.
        let count = |key| text(key).map_or(0, |text| text.parse().unwrap_or(1));
        let file_name = |key| text(key).filter(|name| is_safe_name(name)).map(str::to_owned);
        let level = text("level").and_then(|text| Level::new(text.parse().ok()?));
        GameDetails {
            id: file_name("id"),
            begun: text("begun").map(str::to_owned),
            profile: text("profile").and_then(|text| text.to_owned().try_into().ok()),
            opponent: match ["computer", "engine", "remote"].map(side) {
                [Some(side), ..] => Opponent::Computer { side, level: level.unwrap_or(Level::MIN) },
                [_, Some(side), _] => Opponent::Engine { side },
                [.., Some(side)] => Opponent::Remote { side },
                _ => Opponent::Friend,
            },
            rating: text("rating").and_then(|text| text.parse().ok()),
            is_played_to_mate: text("to-mate").is_some(),
            given_plies: text("given-plies").and_then(|text| text.parse().ok()).unwrap_or(0),
            names: Names::new(["white-name", "black-name"].map(|key| text(key).unwrap_or_default())),
            time_control: text("time-control").and_then(TimeControl::from_tag),
            clocks: text("clocks").and_then(read_clocks),
            aids: Aids { hints: count("hints"), undos: count("undos") },
            is_imported: text("imported").is_some(),
            is_analysis: text("analysis").is_some(),
            waiting_game: file_name("waiting-game"),
        }
    }

    /// Keys that a later release adds are left as they are.
    pub fn write_to(&self, record: &mut Record) {
        let opponent = self.opponent;
        let side_if =
            |applies: bool| opponent.side().filter(|_| applies).map(|side| side_key(side).to_owned());
        let count = |count: u32| (count > 0).then(|| count.to_string());
        let flag = |is_set: bool| is_set.then(|| "yes".to_owned());
        let name = |side| self.names.get(side).map(str::to_owned);
        for (key, value) in [
            ("id", self.id.clone()),
            ("begun", self.begun.clone()),
            ("profile", self.profile.as_ref().map(|id| id.as_str().to_owned())),
            ("computer", side_if(opponent.level().is_some())),
            ("engine", side_if(matches!(opponent, Opponent::Engine { .. }))),
            ("remote", side_if(opponent.is_remote())),
            ("level", opponent.level().map(|level| level.number().to_string())),
            ("rating", self.rating.map(|rating| rating.to_string())),
            ("to-mate", flag(self.is_played_to_mate)),
            ("given-plies", (self.given_plies > 0).then(|| self.given_plies.to_string())),
            ("white-name", name(Color::White)),
            ("black-name", name(Color::Black)),
            ("time-control", self.time_control.map(TimeControl::to_tag)),
            ("clocks", self.clocks.map(write_clocks)),
            ("hints", count(self.aids.hints)),
            ("undos", count(self.aids.undos)),
            ("imported", flag(self.is_imported)),
            ("analysis", flag(self.is_analysis)),
            ("waiting-game", self.waiting_game.clone()),
        ] {
            record.set_extension(SECTION, key, value.as_deref());
        }
    }

    pub fn change(record: &mut Record, change: impl FnOnce(&mut GameDetails)) {
        let mut details = GameDetails::of(record);
        change(&mut details);
        details.write_to(record);
    }
}

/// Whether it is a save with a clock. It reads only that key, so an import can ask of every game.
pub(crate) fn has_time_control(record: &Record) -> bool {
    record.extension(SECTION, "time-control").is_some()
}

/// An id comes from a file that anyone may have written, and becomes part of a path.
pub(crate) fn is_safe_name(name: &str) -> bool {
    (1..=64).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

fn read_clocks(text: &str) -> Option<[Duration; 2]> {
    let read = |text: &str| text.parse::<u32>().ok().map(|millis| Duration::from_millis(millis.into()));
    let (white, black) = text.split_once(' ')?;
    Some([read(white)?, read(black)?])
}

fn write_clocks(left: [Duration; 2]) -> String {
    left.map(|left| left.as_micros().div_ceil(1000).to_string()).join(" ")
}
