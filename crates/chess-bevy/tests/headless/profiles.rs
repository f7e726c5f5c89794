//! Profiles keep people apart, and lose nothing.

use std::fs;

use chess_bevy::{
    base::{
        Notices, Screen,
        settings::Settings,
        storage::{Folder, Stored},
    },
    game::session::GameCommand,
    player::{
        diary::Diary,
        games::{MyGames, MyGamesCommand},
        profiles::ProfileCommand,
        puzzles::{PuzzleCommand, PuzzleHistory},
        review::Accuracies,
        today,
    },
};
use chess_store::{
    game_setup::{Opponent, TimeControl},
    games::Source,
    profiles::{BadName, Experience, Profile, ProfileId, Profiles},
    results::Results,
};

use crate::{
    harness::{START, TestApp},
    puzzles::solve,
    release,
    results::win,
};

impl TestApp {
    fn profiles(&self) -> &Profiles {
        self.get::<Stored<Profiles>>()
    }

    fn profile(&self) -> Profile {
        self.profiles().get(self.get::<Folder>().profile()).unwrap().clone()
    }

    fn names(&self) -> Vec<&str> {
        self.profiles().present().map(|profile| profile.name.as_str()).collect()
    }

    fn add(&mut self, name: &str) {
        self.send(ProfileCommand::Add(self.profiles().draft(name)));
    }

    fn switch_to(&mut self, name: &str) {
        let id = self.profiles().named(name).map_or(ProfileId::first(), |profile| profile.id.clone());
        self.send(ProfileCommand::Switch(id));
    }

    /// How many results, games and tried puzzles the profile has.
    fn belongings(&mut self) -> (usize, usize, u32) {
        self.my_games(MyGamesCommand::List);
        let results = self.get::<Stored<Results>>().totals_of(&self.profile()).0.len();
        (results, self.get::<MyGames>().games.len(), self.get::<Stored<PuzzleHistory>>().tried())
    }
}

/// The first profile has won a game, solved a puzzle and begun another game.
fn busy() -> TestApp {
    let mut app = TestApp::new();
    win(&mut app);
    app.send(PuzzleCommand::Choose(Some("mateIn2")));
    app.settle();
    solve(&mut app);
    app.send(GameCommand::new_game(Opponent::Friend));
    app.type_moves("c4 e5");
    app.set(|settings| settings.coach = true);
    app.show(Screen::Menu);
    app
}

#[test]
fn two_profiles_keep_apart_also_after_a_new_launch() {
    let mut app = busy();
    app.add("Богдан");
    assert_eq!(app.belongings(), (0, 0, 0));
    assert!(app.session().is_placeholder() && !app.get::<Settings>().coach);
    assert_eq!(app.get::<Stored<Diary>>().streak(today()), 0);
    app.send(GameCommand::new_game(Opponent::Friend));
    app.type_moves("d4");

    let mut app = app.launch_again();
    assert_eq!(
        (app.profile().name, app.moves(), app.belongings()),
        ("Богдан".into(), "d4".into(), (0, 1, 0))
    );
    app.switch_to("");
    assert_eq!((app.moves(), app.belongings()), ("c4 e5".into(), (1, 2, 1)));
    assert_eq!((app.get::<Settings>().coach, app.get::<Stored<Diary>>().on(today()).puzzles), (true, 1));
    app.show(Screen::Game);
    app.type_moves("Nc3");
    assert_eq!(app.kept_games(), ["c4 e5 Nc3", "d4", "e4 f6 d4 g5 Qh5#"]);
}

#[test]
fn a_running_clock_is_saved_on_switching() {
    let mut app = TestApp::timed(START, Opponent::Friend, TimeControl::new(60, 0));
    app.type_moves("e4 e5");
    app.wait(7.0);
    app.add("Bo");
    app.switch_to("");
    assert_eq!(app.clocks(), "0:53 1:00");
}

#[test]
fn a_deleted_profile_comes_back_whole_though_its_name_was_taken() {
    let mut app = busy();
    let mut named = app.profile();
    named.name = "Ada".into();
    app.send(ProfileCommand::Edit(named));
    app.send(ProfileCommand::Delete(ProfileId::first()));
    assert_eq!(app.names(), ["Ada"], "the only one stays");
    assert_eq!(app.profiles().check_name(" ADA ", None), Err(BadName::Taken));

    app.add("Bo");
    app.switch_to("Ada");
    app.send(ProfileCommand::Delete(ProfileId::first()));
    assert_eq!((app.names(), app.profile().name), (vec!["Bo"], "Bo".into()));
    app.add("Ada");
    assert_eq!(app.belongings(), (0, 0, 0));

    let mut app = app.launch_again();
    app.send(ProfileCommand::Restore(ProfileId::first()));
    app.switch_to("Ada 2");
    assert_eq!((app.moves(), app.belongings()), ("c4 e5".into(), (1, 2, 1)));
}

#[test]
fn a_game_between_two_profiles_is_of_both_and_an_import_of_one() {
    let mut app = TestApp::new();
    for name in ["Ada", "Bo"] {
        app.add(name);
    }
    app.set(|it| (it.new_game.white_name, it.new_game.black_name) = ("ada".into(), "Bo".into()));
    app.send(GameCommand::new_game(Opponent::Friend));
    app.type_moves("f3 e5 g4 Qh4");
    let import = MyGamesCommand::Import(Source::Pasted("1. d4 d5 1-0".into()));
    app.my_games(import.clone());
    assert_eq!(app.belongings(), (1, 2, 0));
    app.switch_to("Ada");
    assert_eq!(app.belongings(), (1, 1, 0));
    app.my_games(import);
    assert_eq!(app.belongings(), (1, 2, 0));
    app.switch_to("");
    assert_eq!(app.belongings(), (0, 0, 0));
}

#[test]
fn each_name_of_the_first_release_becomes_a_profile_and_the_first_has_the_rest() {
    let mut app = release::launched().launch_again();
    assert_eq!((app.names(), app.profile().is_new), (vec!["Ada", "Богдан"], false));
    assert_eq!(app.belongings(), (3, 9, 2));
    app.switch_to("Богдан");
    assert_eq!(app.belongings(), (1, 1, 0));
    assert!(app.session().is_placeholder());
}

#[test]
fn each_first_answer_sets_the_opponent_the_puzzles_and_the_coach() {
    for (experience, screen, level, rating, coach) in [
        (Experience::NeverPlayed, Screen::Lesson, 1, 400, true),
        (Experience::KnowsTheRules, Screen::Game, 3, 800, true),
        (Experience::PlaysRegularly, Screen::Game, 6, 1400, false),
    ] {
        let mut app = TestApp::new();
        assert!(app.profile().is_new);
        app.send(ProfileCommand::Begin(experience));
        app.settle();
        assert_eq!(app.screen(), screen);
        let app = app.launch_again();
        let (settings, history) = (app.get::<Settings>(), app.get::<Stored<PuzzleHistory>>());
        assert_eq!(
            (settings.new_game.level().number(), history.rating(), settings.coach),
            (level, rating, coach)
        );
        assert!(!app.profile().is_new);
    }
}

#[test]
fn nothing_is_switched_while_a_game_is_unsaved() {
    let mut app = TestApp::new();
    app.add("Bo");
    app.settle();
    fs::remove_dir_all(app.path("data/games")).unwrap();
    app.write("data/games", "a file in the folder's way");
    app.send(GameCommand::new_game(Opponent::Friend));
    app.type_moves("e4");
    app.switch_to("");
    assert!(app.notice().starts_with("The profile cannot be switched until"), "{}", app.notice());
    assert_eq!((app.profile().name, app.moves()), ("Bo".into(), "e4".into()));
}

#[test]
fn after_a_damaged_list_a_profile_of_the_same_name_finds_its_files() {
    let mut app = TestApp::new();
    app.add("Bo");
    app.send(GameCommand::new_game(Opponent::Friend));
    app.type_moves("e4");
    app.settle();
    app.write("data/profiles.ron", "(version: 1, content: (");
    let mut app = app.launch_again();
    app.settle();
    assert_eq!(app.get::<Notices>().set_aside.len(), 1);
    app.switch_to("Bo");
    assert_eq!(app.moves(), "e4");
}

#[test]
fn version_1_of_the_list_the_diary_and_the_accuracies_opens() {
    let mut app = TestApp::new();
    app.write("data/profiles.ron", include_str!("../fixtures/profiles-version-1.ron"));
    app.write("data/profiles/3c1f00aa-1/diary.ron", include_str!("../fixtures/diary-version-1.ron"));
    app.write("data/accuracies.ron", include_str!("../fixtures/accuracies-version-1.ron"));
    let mut app = app.launch_again();
    assert_eq!((app.names(), app.profile().name), (vec!["Ada", "Богдан"], "Богдан".into()));
    let diary = app.get::<Stored<Diary>>();
    assert_eq!((diary.streak(20_814), diary.on(20_813).lessons), (2, vec!["rook".to_owned()]));
    assert_eq!(app.get::<Stored<Accuracies>>().of(1_234_567_890_123), Some([Some(88), None]));
    app.switch_to("Ada");
    let choices = &app.get::<Settings>().new_game;
    assert_eq!((choices.level().number(), choices.clock), (7, Some(TimeControl::new(600, 5))));
}
