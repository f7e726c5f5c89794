//! The settings file, the language, and the remembered choices for a new game.

use std::{collections::HashSet, fs};

use chess_ai::Level;
use chess_bevy::{
    base::{
        Notices,
        settings::{BoardTheme, Mode, OutsideLocale, Settings, SideChoice, StartChoice},
        text::{Locale, Strings},
    },
    game::session::{GameCommand, NewGame},
};
use chess_core::{Color, Position, Variant};
use chess_store::{
    Bounded,
    game_setup::{Names, Opponent, TimeControl},
    games::{Aids, GameDetails},
};

use crate::harness::{TestApp, computer_as, locale};

const VERSION_1: &str = include_str!("../fixtures/settings-version-1.ron");

fn launched_with(name: &str, text: &str) -> TestApp {
    let mut first = TestApp::new();
    first.write(name, text);
    let mut app = first.launch_again();
    app.settle();
    app
}

/// The notices about files set aside, and the content of those files.
fn set_aside(app: &TestApp) -> (String, Vec<String>) {
    let notices = app.get::<Notices>().set_aside.iter();
    let files = fs::read_dir(app.path("data")).unwrap().map(|file| file.unwrap().path());
    let kept = files.filter(|path| path.to_string_lossy().contains("settings-unreadable-"));
    (
        notices.map(|notice| app.get::<Strings>().whole(&notice.phrase)).collect(),
        kept.map(|path| fs::read_to_string(path).unwrap()).collect(),
    )
}

#[test]
fn nothing_is_written_until_a_setting_changes_and_then_it_is_remembered() {
    let mut app = TestApp::new();
    app.settle();
    assert!(!app.path("data").exists());
    app.set(|settings| settings.board = BoardTheme::Blue);
    assert_eq!(app.launch_again().get::<Settings>().board, BoardTheme::Blue);
}

#[test]
fn settings_of_version_1_open() {
    let mut app = launched_with("data/settings.ron", &format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")));
    assert_eq!(set_aside(&app), ("".into(), vec![]));
    assert_eq!((app.get::<Strings>().locale, app.get::<Settings>().touch_move), (locale("uk"), true));
    app.send(GameCommand::Start(NewGame::as_chosen(&app.get::<Settings>().new_game, Mode::Computer)));
    let session = app.session();
    assert_eq!(session.opponent(), Opponent::Computer { side: Color::White, level: Level::new(7).unwrap() });
    assert_eq!((session.shown().variant(), app.clocks()), (Variant::Chess960, "3:00 3:00".into()));
    assert_eq!(session.record().tag("Black"), Some("Оксана"));
}

#[test]
fn a_save_from_before_clocks_opens_and_plays_on() {
    let mut app = launched_with("data/autosave.ron", include_str!("../fixtures/save-before-clocks.ron"));
    app.type_moves("Ng5");
    let session = app.session();
    assert_eq!((app.moves(), session.opponent()), ("e4 d5 Nf3 dxe4 Ng5".into(), computer_as(Color::Black)));
    assert_eq!((session.clock(), GameDetails::of(session.record()).aids), (None, Aids::default()));
    assert_eq!(GameDetails::of(session.record()).names, Names::default());
}

#[test]
fn a_setting_that_the_file_lacks_takes_its_default() {
    let app = launched_with("data/settings.ron", "(version: 1, content: (auto_flip: true))");
    assert_eq!(*app.get::<Settings>(), Settings { auto_flip: true, ..Settings::default() });
}

#[test]
fn unreadable_settings_are_set_aside_with_the_cause() {
    for (text, cause) in [
        (String::new(), "damaged at line 1"),
        (VERSION_1[..200].to_owned(), "damaged at line"),
        (VERSION_1.replace("version: 1", "version: 9"), "format version 9"),
        (VERSION_1.replace("level: 7", "level: 70"), "line 18: 70 is not from 1 to 12"),
        (VERSION_1.replace("HighContrast", "Pink"), "\"Pink\""),
        (VERSION_1.replace("premove", "promove"), "\"promove\""),
        (VERSION_1.replace("5KR1", "8"), "no king"),
    ] {
        let mut app = launched_with("data/settings.ron", &text);
        app.send(GameCommand::new_game(Opponent::Friend));
        let (notice, kept) = set_aside(&app);
        assert!(
            notice.starts_with("“settings.ron” could not be read.") && notice.contains(cause),
            "{notice}"
        );
        assert_eq!((kept, app.get::<Settings>()), (vec![text], &Settings::default()));
    }
}

#[test]
fn settings_damaged_while_the_game_runs_are_not_overwritten_either() {
    let mut app = TestApp::new();
    app.write("data/settings.ron", "my notes");
    app.set(|settings| settings.touch_move = true);
    assert!(app.launch_again().get::<Settings>().touch_move);
    assert_eq!(set_aside(&app).1, ["my notes"]);
}

#[test]
fn settings_that_cannot_be_saved_say_so_and_still_hold() {
    let mut app = TestApp::new();
    app.write("data", "a file where the folder should be");
    app.set(|settings| settings.touch_move = true);
    app.settle();
    assert!(app.notice().starts_with("“settings.ron” was not saved.") && app.get::<Settings>().touch_move);
}

#[test]
fn the_flag_outranks_the_setting_and_the_setting_the_system() {
    let mut app = TestApp::after("");
    app.type_moves("e5");
    for (flag, setting, word) in [
        (None, None, "пешка"),
        (None, Some(locale("uk")), "пішак"),
        (Some(Locale::ENGLISH), Some(locale("uk")), "pawn"),
    ] {
        app.bevy.insert_resource(OutsideLocale { flag, system: locale("ru") });
        app.set(|settings| settings.language = setting);
        assert!(app.notice().to_lowercase().contains(word), "{}", app.notice());
    }
}

#[test]
fn names_and_the_clock_go_into_the_game_and_its_restart() {
    let mut app = TestApp::new();
    app.set(|settings| {
        settings.new_game.white_name = "  Ада \t \"Л\" ".into();
        settings.new_game.clock = Some(TimeControl::new(5400, 30));
    });
    app.send(GameCommand::Start(NewGame::as_chosen(&app.get::<Settings>().new_game, Mode::TwoPlayers)));
    app.set(|settings| settings.new_game = Default::default());
    let mut again = app.launch_again();
    again.confirm(GameCommand::Restart);
    let record = again.session().record();
    assert_eq!((record.tag("White"), record.tag("Black")), (Some("Ада \"Л\""), None));
    assert_eq!(
        (GameDetails::of(record).names, again.clocks()),
        (Names::new(["Ада \"Л\"", ""]), "1:30:00 1:30:00".into())
    );
}

#[test]
fn chess960_and_the_side_are_drawn_unless_they_are_named() {
    fastrand::seed(1);
    let mut app = TestApp::new();
    app.set(|it| (it.new_game.start, it.new_game.side) = (StartChoice::Chess960, SideChoice::Random));
    let start = |app: &mut TestApp| {
        app.send(GameCommand::Start(NewGame::as_chosen(&app.get::<Settings>().new_game, Mode::Computer)));
        assert_eq!(app.session().shown().variant(), Variant::Chess960);
        (app.session().shown().fen(), app.session().bottom())
    };
    let (fens, sides): (HashSet<_>, HashSet<_>) = (0..30).map(|_| start(&mut app)).unzip();
    assert!(fens.len() > 20 && sides.len() == 2);
    app.set(|settings| settings.new_game.chess960_number = Bounded::parse("959"));
    assert_eq!(start(&mut app).0, Position::chess960(959).unwrap().fen());
}
