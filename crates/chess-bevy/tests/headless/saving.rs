//! The autosave and the data folder.

use std::fs;

use bevy::app::AppExit;
use chess_bevy::{
    Screen,
    library::Library,
    notice::Notices,
    session::{GameCommand, PendingDiscard},
    storage::{FileCommand, Format},
    terms::Opponent,
};
use chess_core::{Color, Record};

use crate::table::{START, Table, computer_as, moves_in};

#[test]
fn a_relaunch_offers_the_last_game_with_its_opponent() {
    let mut table = Table::playing(START, computer_as(Color::White));
    table.computer_plays("e4");
    table.type_moves("c5");
    let again = table.launch_again();
    assert_eq!((again.moves(), again.session().opponent()), ("e4 c5".into(), computer_as(Color::White)));
    assert_eq!((*again.get::<Screen>(), again.session().bottom()), (Screen::Menu, Color::Black));
    assert!(again.mind.requests.try_recv().is_err(), "the computer waits for Continue");
}

#[test]
fn a_continued_game_keeps_its_one_file() {
    let mut again = Table::after("e4").launch_again();
    again.type_moves("e5 Nf3");
    again.send(GameCommand::Undo);
    assert_eq!(again.kept_games(), ["e4 e5"]);
}

#[test]
fn an_unfinished_game_stays_reachable_after_another_begins() {
    let mut table = Table::after("e4");
    // The move and the restart arrive in one frame.
    table.app.world_mut().write_message(GameCommand::Typed("e5".into()));
    table.send(GameCommand::Restart);
    assert!(table.notice().starts_with("Your unfinished game is kept."));
    table.send(GameCommand::new_game(Opponent::Friend));
    assert_eq!(table.kept_games(), ["e4 e5"]);

    table.show(Screen::Library);
    table.settle();
    let [kept] = &table.get::<Library>().games[..] else { panic!("one game should be listed") };
    table.open(&kept.file.clone());
    table.type_moves("Nf3");
    assert_eq!((*table.get::<Screen>(), table.kept_games()), (Screen::Game, vec!["e4 e5 Nf3".into()]));
}

#[test]
fn two_running_copies_of_one_game_each_keep_their_moves() {
    let mut first = Table::after("e4");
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
    let mut table = Table::after("e4");
    table.settle();
    fs::copy(table.path("data/autosave.ron"), table.path("old.ron")).unwrap();
    table.type_moves("e5 Nf3");
    table.open(&table.path("old.ron"));
    table.type_moves("c5");
    assert_eq!(table.kept_games(), ["e4 c5", "e4 e5 Nf3"]);
}

#[test]
fn an_unreadable_autosave_is_reported_and_kept() {
    let good = Record::parse("1. e4 e5 *").unwrap().to_ron().unwrap();
    for (text, cause) in [
        (good[..good.len() / 2].to_owned(), "damaged"),
        (good.replace("version: 1", "version: 99"), "format version 99"),
        (good.replace("e5", "e4"), "illegal"),
    ] {
        let mut first = Table::new();
        let path = first.write("data/autosave.ron", &text);
        let mut table = first.launch_again();
        assert!(table.notice().contains(cause), "{}", table.notice());
        assert_eq!(fs::read_to_string(&path).unwrap(), text);

        table.send(GameCommand::new_game(Opponent::Friend));
        table.settle();
        assert!(
            table.notice().starts_with("The unreadable autosave is kept.") && table.notice().contains(cause)
        );
        let files = fs::read_dir(table.path("data")).unwrap();
        let copies =
            files.filter(|file| fs::read_to_string(file.as_ref().unwrap().path()).is_ok_and(|it| it == text));
        assert_eq!((copies.count(), moves_in(&path)), (1, "".into()));
    }
}

#[test]
fn an_autosave_with_no_file_of_its_own_gets_one_before_it_is_replaced() {
    let mut first = Table::new();
    first.write("data/autosave.ron", &Record::parse("1. c4 *").unwrap().to_ron().unwrap());
    let mut table = first.launch_again();
    table.send(GameCommand::new_game(Opponent::Friend));
    assert_eq!(table.kept_games(), ["c4"]);
}

#[test]
fn a_saves_id_cannot_name_a_file_outside_the_games_folder() {
    let mut table = Table::new();
    let mut record = Record::parse("1. e4 *").unwrap();
    record.set_extension("tura", "id", Some("../../outside"));
    table.open(&table.write("game.ron", &record.to_ron().unwrap()));
    assert_eq!(table.kept_games(), ["e4"]);
    assert!(!table.path("outside.ron").exists());
}

#[test]
fn a_game_that_cannot_be_saved_is_shown_so_and_not_discarded_unasked() {
    let mut table = Table::new();
    table.write("data", "a file where the folder should be");
    table.send(GameCommand::new_game(Opponent::Friend));
    table.type_moves("e4");
    table.settle();
    assert!(table.get::<Notices>().unsaved.is_some());

    for command in [GameCommand::Restart, GameCommand::Quit] {
        table.send(command);
        assert!(table.get::<PendingDiscard>().is_asking());
        table.send(GameCommand::AnswerDiscard(false));
        assert_eq!((table.moves(), table.app.should_exit()), ("e4".into(), None));
    }
    table.file(FileCommand::Write(table.path("rescued.ron"), Format::Save));
    table.send(GameCommand::Quit);
    assert_eq!(table.app.should_exit(), Some(AppExit::Success));

    table.type_moves("e5");
    table.settle();
    table.send(GameCommand::Restart);
    table.send(GameCommand::AnswerDiscard(true));
    assert_eq!((table.moves(), table.notice()), ("".into(), "".into()));
}

#[test]
fn a_failed_autosave_is_made_good_by_the_next() {
    let mut table = Table::new();
    let obstacle = table.write("data", "");
    table.send(GameCommand::new_game(Opponent::Friend));
    table.type_moves("e4");
    table.settle();
    fs::remove_file(obstacle).unwrap();
    table.type_moves("e5");
    assert_eq!(table.kept_games(), ["e4 e5"]);
    assert_eq!(table.get::<Notices>().unsaved, None);
}
