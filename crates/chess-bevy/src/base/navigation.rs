//! The one owner of the screen. All else sends [`Go`].

use bevy::{prelude::*, state::app::StatesPlugin};

use super::{Notice, Notices, Step};

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<StatesPlugin>() {
        app.add_plugins(StatesPlugin);
    }
    app.init_state::<Screen>()
        .insert_resource(Navigation { trail: vec![Screen::Menu] })
        .add_message::<Go>()
        .add_message::<Closed>()
        .add_message::<ReadRule>()
        .add_systems(Update, (navigate, enter_at_once).chain().in_set(Step::Navigate));
}

/// What the window shows.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    Profiles,
    Opponents,
    /// Every choice for a game, the rarer ones too.
    NewGame,
    /// The openings to practise.
    Openings,
    PositionEditor,
    Game,
    /// The games of a file that holds several.
    Open,
    MyGames,
    /// The list of collections.
    Collections,
    /// The games of one of them.
    Collection,
    /// The games that the opening tree has counted.
    FoundGames,
    /// Progress: results and weak spots.
    Results,
    /// The positions behind a weak spot.
    Positions,
    Settings,
    Help,
    /// The course's contents.
    Learn,
    Lesson,
    /// The stars of the lesson that has just ended.
    LessonEnd,
    Thinking,
    /// The review, the engine's lines and the variations.
    Analysis,
    /// Another try at a game's mistakes.
    Retry,
    /// The rating, the themes and the import.
    Puzzles,
    /// The steps of the beginners' puzzles.
    Ladder,
    /// A rush's rules and score.
    Rush,
    Puzzle,
    /// The list of the player's repertoires.
    Repertoires,
    /// One of them, on the board.
    Repertoire,
    /// The recall of a repertoire's moves.
    Drill,
    Engines,
    /// One engine's arguments, limit and options.
    EngineOptions,
    /// What goes on a sheet to print.
    Worksheet,
    /// Hosting and joining.
    Network,
}

impl Screen {
    /// Whether the board shows an exercise.
    pub fn has_exercise(self) -> bool {
        matches!(self, Screen::Lesson | Screen::Retry | Screen::Puzzle)
    }

    /// Whether the board shows the game or the analysis.
    pub fn has_record(self) -> bool {
        matches!(self, Screen::Game | Screen::Analysis)
    }

    /// Whether the board shows a line of a repertoire.
    pub fn has_repertoire(self) -> bool {
        matches!(self, Screen::Repertoire | Screen::Drill)
    }

    /// Whether it shows a table of games.
    pub fn has_table(self) -> bool {
        matches!(self, Screen::MyGames | Screen::Collection | Screen::FoundGames)
    }

    /// Whether the board answers the mouse and the keys.
    pub fn takes_gestures(self) -> bool {
        self == Screen::PositionEditor || self.has_record() || self.has_exercise() || self.has_repertoire()
    }
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    /// A screen that led here is returned to. Only the menu lies behind the game, and My games if it
    /// was chosen there.
    To(Screen),
    /// To this screen, with no way back to the present one.
    Instead(Screen),
    Back,
    /// This screen has nothing to show any more, so it is left, and Back passes it by.
    Forget(Screen),
}

/// Back no longer leads to this screen, so it can drop what it was keeping. `OnExit` runs sooner,
/// also when the player only looks into Help.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closed(pub Screen);

/// Opens the help at this diagram.
#[derive(Message, Clone, Copy, Debug)]
pub struct ReadRule(pub &'static str);

#[derive(Resource)]
pub struct Navigation {
    /// From the menu to the screen that is shown.
    trail: Vec<Screen>,
}

impl Navigation {
    pub fn screen(&self) -> Screen {
        self.trail.last().copied().unwrap_or_default()
    }

    /// Where Back leads.
    pub fn previous(&self) -> Screen {
        self.trail.iter().rev().nth(1).copied().unwrap_or_default()
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::To(Screen::Game) if self.screen() == Screen::MyGames => {
                self.trail = vec![Screen::Menu, Screen::MyGames, Screen::Game];
            }
            Go::To(screen) => {
                let behind = self.trail.iter().position(|&earlier| earlier == screen);
                self.trail.truncate(if screen == Screen::Game { 1 } else { behind.unwrap_or(usize::MAX) });
                self.trail.push(screen);
            }
            Go::Instead(screen) => {
                self.go(Go::Back);
                self.go(Go::To(screen));
            }
            Go::Back => self.go(Go::Forget(self.screen())),
            Go::Forget(screen) => self.trail.retain(|&it| it != screen || it == Screen::Menu),
        }
    }
}

fn navigate(
    mut requests: MessageReader<Go>,
    (mut navigation, mut next): (ResMut<Navigation>, ResMut<NextState<Screen>>),
    mut closed: MessageWriter<Closed>,
    mut notices: ResMut<Notices>,
    mut last_notice: Local<Option<Notice>>,
) {
    let (trail, before) = (navigation.trail.clone(), navigation.screen());
    for &go in requests.read() {
        navigation.go(go);
    }
    closed.write_batch(trail.into_iter().filter(|it| !navigation.trail.contains(it)).map(Closed));
    let now = navigation.screen();
    if now != before {
        next.set(now);
        // A notice belongs to the screen on which it was seen, though it waits while the player reads Help.
        if before != Screen::Help && now != Screen::Help && notices.current == *last_notice {
            notices.current = None;
        }
        if !matches!(now, Screen::Game | Screen::Analysis | Screen::Help) {
            notices.repairs.clear();
        }
    }
    last_notice.clone_from(&notices.current);
}

/// Bevy would change the state only in the next frame, and this one would show a new game on the old screen.
fn enter_at_once(world: &mut World) {
    world.run_schedule(StateTransition);
}
