//! What the player has chosen, kept in `settings.ron`.

mod analysis;
mod language;
mod new_game;
mod options;
mod practice;

pub use analysis::{AnalysisChoices, MoveLimit, Program};
use bevy::prelude::*;
use chess_ai::Level;
use chess_store::{Bounded, Versioned, profiles::Preferences};
pub use new_game::{CustomStart, Mode, NewGameChoices, SideChoice, StartChoice};
pub use options::{Animation, BoardTheme, Interface, NotationStyle};
pub use practice::PracticeOpening;
use serde::{Deserialize, Serialize};

use super::Step;
use crate::base::{
    storage::{Stored, Writer},
    text::{Locale, Strings},
};

pub(super) fn plugin(app: &mut App) {
    let saved = Stored::<Settings>::load(app);
    app.insert_resource(Settings::clone(&saved))
        .insert_resource(saved)
        .init_resource::<OutsideLocale>()
        .add_systems(
            Update,
            (follow_language.in_set(Step::ReadInput), save.in_set(Step::Follow))
                .distributive_run_if(resource_changed::<Settings>),
        );
}

/// A setting that the file lacks takes its default, which is how an earlier version is read.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// `None` follows the system.
    #[serde(with = "language")]
    pub language: Option<Locale>,
    pub notation: NotationStyle,
    pub interface: Interface,
    pub board: BoardTheme,
    pub scale_percent: Bounded<70, 130>,
    pub animation: Animation,
    pub volume_percent: Bounded<0, 100>,
    pub premove: bool,
    pub touch_move: bool,
    pub auto_flip: bool,
    pub claim_draws: bool,
    pub coach: bool,
    /// The computer takes no time to think beyond what it needs.
    pub instant_replies: bool,
    pub new_game: NewGameChoices,
    pub engines: Vec<Program>,
    pub analysis: AnalysisChoices,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            notation: NotationStyle::Short,
            interface: Interface::Dark,
            board: BoardTheme::Wood,
            scale_percent: Bounded::clamped(100),
            animation: Animation::Normal,
            volume_percent: Bounded::clamped(60),
            premove: true,
            touch_move: false,
            auto_flip: false,
            claim_draws: true,
            coach: false,
            instant_replies: false,
            new_game: NewGameChoices::default(),
            engines: Vec::new(),
            analysis: AnalysisChoices::default(),
        }
    }
}

impl Settings {
    /// Those that go with a person.
    pub fn preferences(&self) -> Preferences {
        let NewGameChoices { is_even_match, clock, .. } = self.new_game;
        let level = Bounded::clamped(self.new_game.level().number().into());
        Preferences { level, is_even_match, clock, coach: self.coach }
    }

    pub fn prefer(&mut self, Preferences { level, is_even_match, clock, coach }: Preferences) {
        self.new_game.set_level(Level::new(level.get() as u8).unwrap_or(Level::MIN));
        self.new_game.is_even_match = is_even_match;
        self.new_game.clock = clock;
        self.coach = coach;
    }

    pub fn engine(&self, name: &str) -> Option<&Program> {
        self.engines.iter().find(|program| program.name == name)
    }

    /// `None` is Tura's own engine.
    pub fn analysis_engine(&self) -> Option<&Program> {
        self.engine(self.analysis.engine.as_deref()?)
    }

    /// `None` is Tura's own engine.
    pub fn review_engine(&self) -> Option<&Program> {
        self.engine(self.analysis.reviewer.as_deref()?)
    }
}

impl Versioned for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u64 = 2;
}

/// The languages asked for from outside the settings.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct OutsideLocale {
    /// That of `--lang`. It is not saved, and holds until the player picks a language.
    pub flag: Option<Locale>,
    pub system: Locale,
}

impl OutsideLocale {
    pub fn resolve(self, settings: &Settings) -> Locale {
        self.flag.or(settings.language).unwrap_or(self.system)
    }
}

fn follow_language(settings: Res<Settings>, outside: Res<OutsideLocale>, mut strings: ResMut<Strings>) {
    let locale = outside.resolve(&settings);
    if strings.locale != locale {
        *strings = Strings::new(locale);
    }
}

/// Only what has changed here is written, so that another running copy's changes stay.
fn save(settings: Res<Settings>, mut saved: ResMut<Stored<Settings>>, writer: Res<Writer>) {
    if *settings != **saved {
        let (base, ours) = (Settings::clone(&saved), settings.clone());
        saved.change(&writer, move |theirs| *theirs = chess_store::merged(&base, &ours, theirs));
    }
}
