//! The autosave and the data folder.

use std::fs;

use bevy::app::AppExit;
use chess_bevy::{
    base::{Notices, Reply, Screen},
    game::{Quit, files::FileCommand, session::GameCommand},
    player::games::MyGames,
};
use chess_core::{Color, Record};
use chess_store::{game_setup::Opponent, games::Format};

use crate::harness::{START, TestApp, computer_as, moves_in};

#[test]
fn a_relaunch_offers_the_last_game_with_its_opponent() {
    let mut app = TestApp::playing(START, computer_as(Color::White));
    app.computer_plays("e4");
    app.type_moves("c5");
    let again = app.launch_again();
    assert_eq!((again.moves(), again.session().opponent()), ("e4 c5".into(), computer_as(Color::White)));
    assert_eq!((again.screen(), again.session().bottom()), (Screen::Menu, Color::Black));
    assert!(again.channel.requests.try_recv().is_err(), "the computer waits for Continue");
}

#[test]
fn a_continued_game_keeps_its_one_file() {
    let mut again = TestApp::after("e4").launch_again();
    again.type_moves("e5 Nf3");
    again.send(GameCommand::Undo);
    assert_eq!(again.kept_games(), ["e4 e5"]);
}

#[test]
fn an_unfinished_game_stays_reachable_after_another_begins() {
    let mut app = TestApp::after("e4");
    // The move and the restart arrive in one frame.
    app.bevy.world_mut().write_message(GameCommand::Typed("e5".into()));
    app.confirm(GameCommand::Restart);
    assert!(app.notice().starts_with("Your unfinished game is kept."));
    app.send(GameCommand::new_game(Opponent::Friend));
    assert_eq!(app.kept_games(), ["e4 e5"]);

    app.show(Screen::MyGames);
    app.settle();
    let [kept] = &app.get::<MyGames>().games[..] else { panic!("one game should be listed") };
    app.open(&kept.file.clone());
    app.type_moves("Nf3");
    assert_eq!((app.screen(), app.kept_games()), (Screen::Game, vec!["e4 e5 Nf3".into()]));
}

#[test]
fn two_running_copies_of_one_game_each_keep_their_moves() {
    let mut first = TestApp::after("e4");
    let mut second = first.launch_again();
    first.type_moves("e5");
    first.settle();
    second.type_moves("c5");
    second.settle();
    first.type_moves("Nf3");
    assert_eq!(first.kept_games(), ["e4 c5", "e4 e5 Nf3"]);
}

#[test]
fn an_older_save_of_a_game_does_not_overwrite_the_newer() {
    let mut app = TestApp::after("e4");
    app.settle();
    fs::copy(app.path("data/autosave.ron"), app.path("old.ron")).unwrap();
    app.type_moves("e5 Nf3");
    app.open(&app.path("old.ron"));
    app.type_moves("c5");
    assert_eq!(app.kept_games(), ["e4 c5", "e4 e5 Nf3"]);
}

#[test]
fn an_unreadable_autosave_is_reported_and_kept() {
    let good = Record::parse("1. e4 e5 *").unwrap().to_ron().unwrap();
    for (text, cause) in [
        (good[..good.len() / 2].to_owned(), "damaged"),
        (good.replace("version: 1", "version: 99"), "format version 99"),
        (good.replace("e5", "e4"), "illegal"),
    ] {
        let mut first = TestApp::new();
        let path = first.write("data/autosave.ron", &text);
        let mut app = first.launch_again();
        assert!(app.notice().contains(cause), "{}", app.notice());
        assert_eq!(fs::read_to_string(&path).unwrap(), text);

        app.send(GameCommand::new_game(Opponent::Friend));
        app.settle();
        assert!(app.notice().starts_with("The unreadable autosave is kept.") && app.notice().contains(cause));
        let files = fs::read_dir(app.path("data")).unwrap();
        let copies =
            files.filter(|file| fs::read_to_string(file.as_ref().unwrap().path()).is_ok_and(|it| it == text));
        assert_eq!((copies.count(), moves_in(&path)), (1, "".into()));
    }
}

#[test]
fn an_autosave_with_no_file_of_its_own_gets_one_before_it_is_replaced() {
    let mut first = TestApp::new();
    first.write("data/autosave.ron", &Record::parse("1. c4 *").unwrap().to_ron().unwrap());
    let mut app = first.launch_again();
    app.send(GameCommand::new_game(Opponent::Friend));
    assert_eq!(app.kept_games(), ["c4"]);
}

#[test]
fn a_saves_id_cannot_name_a_file_outside_the_games_folder() {
    let mut app = TestApp::new();
    let mut record = Record::parse("1. e4 *").unwrap();
    record.set_extension("tura", "id", Some("../../outside"));
    app.open(&app.write("game.ron", &record.to_ron().unwrap()));
    assert_eq!(app.kept_games(), ["e4"]);
    assert!(!app.path("outside.ron").exists());
}

#[test]
fn a_game_that_cannot_be_saved_is_shown_so_and_not_discarded_unasked() {
    let mut app = TestApp::new();
    app.write("data", "a file where the folder should be");
    app.send(GameCommand::new_game(Opponent::Friend));
    app.type_moves("e4");
    app.settle();
    assert!(app.get::<Notices>().unsaved.is_some());

    let ways: [fn(&mut TestApp); 2] = [|app| app.send(GameCommand::Restart), |app| app.send(Quit::IfSafe)];
    for (leave, question) in ways.into_iter().zip(["This game is not saved", "Not everything is saved"]) {
        leave(&mut app);
        assert_eq!(app.question(), question);
        app.send(Reply::Cancel);
        assert_eq!((app.moves(), app.bevy.should_exit()), ("e4".into(), None));
    }
    app.file(FileCommand::Write(app.path("rescued.ron"), Format::Save));
    app.send(Quit::IfSafe);
    assert_eq!(app.bevy.should_exit(), Some(AppExit::Success));

    app.type_moves("e5");
    app.settle();
    app.confirm(GameCommand::Restart);
    assert_eq!((app.moves(), app.notice()), ("".into(), "".into()));
}

#[test]
fn a_failed_autosave_is_made_good_by_the_next() {
    let mut app = TestApp::new();
    let obstacle = app.write("data", "");
    app.send(GameCommand::new_game(Opponent::Friend));
    app.type_moves("e4");
    app.settle();
    fs::remove_file(obstacle).unwrap();
    app.type_moves("e5");
    assert_eq!(app.kept_games(), ["e4 e5"]);
    assert_eq!(app.get::<Notices>().unsaved, None);
}
