//! Opening, pasting, saving and exporting.

use std::fs;

use chess_bevy::{
    base::{Notices, Screen, storage::Folder, text::Strings},
    game::{
        Seek,
        files::{FileCommand, Listing},
        session::GameCommand,
    },
    shell::launch::Arguments,
};
use chess_core::Color;
use chess_store::{game_setup::Opponent, games::Format};
use clap::Parser;

use crate::harness::{START, TestApp, computer_as, moves_in};

const THREE_GAMES: &str =
    "[White \"Ada\"]\n\n1. e4 e5 1-0\n\n[White \"Bo\"]\n\n1. e4 Ke7 0-1\n\n[White \"Cy\"]\n\n1. d4 *\n";

fn launch(app: &mut TestApp, arguments: &[&str]) {
    let arguments = Arguments::parse_from([&["tura"], arguments].concat());
    let command = arguments.first_command(app.get::<Folder>()).unwrap();
    command.send(app.bevy.world_mut());
    app.frame();
    app.settle();
}

#[test]
fn a_saved_game_opens_with_its_opponent_and_changes_only_by_save() {
    let mut app = TestApp::playing(START, computer_as(Color::Black));
    app.type_moves("e4");
    app.computer_plays("e5");
    let path = app.path("партія.ron");
    app.file(FileCommand::Write(path.clone(), Format::Save));
    assert_eq!(app.save_path(), Some(path.clone()));

    let mut other = TestApp::new();
    other.open(&path);
    assert_eq!(
        (other.session().opponent(), other.save_path()),
        (computer_as(Color::Black), Some(path.clone()))
    );
    other.type_moves("Nf3");
    other.settle();
    assert_eq!(moves_in(&path), "e4 e5");
    other.file(FileCommand::Write(path.clone(), Format::Save));
    assert_eq!(moves_in(&path), "e4 e5 Nf3");
}

#[test]
fn playing_on_in_a_pgn_keeps_its_notes_and_save_does_not_aim_at_it() {
    let mut app = TestApp::new();
    app.open(&app.write("in.pgn", "[White \"Ada\"]\n\n1. e4 {Best} (1. d4 d5) e5 *"));
    assert_eq!(app.save_path(), None);
    app.type_moves("Nf3");
    app.file(FileCommand::Write(app.path("out.pgn"), Format::Pgn));
    let exported = fs::read_to_string(app.path("out.pgn")).unwrap();
    assert!(["Ada", "Best", "d4 d5", "2. Nf3"].iter().all(|part| exported.contains(part)), "{exported}");
}

#[test]
fn a_failed_save_is_shown_and_leaves_the_old_file() {
    let mut app = TestApp::after("e4");
    let path = app.write("protected.ron", "old");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    app.file(FileCommand::Write(path.clone(), Format::Save));
    assert!(app.notice().starts_with("“protected.ron” was not saved. Permission was denied."));
    assert_eq!((fs::read_to_string(path).unwrap(), app.save_path()), ("old".into(), None));
}

#[test]
fn a_file_of_several_games_gives_a_picker_with_the_failures() {
    let mut app = TestApp::new();
    app.open(&app.write("three.pgn", THREE_GAMES));
    let listing = app.get::<Listing>();
    assert_eq!((app.screen(), listing.entries.len(), &listing.failed[..]), (Screen::Open, 3, &[1][..]));
    let cause = app.get::<Strings>().whole(listing.entries[1].as_ref().err().unwrap());
    assert!(cause.starts_with("Game 2, line 7, at “Ke7”: The move is illegal."), "{cause}");
    app.file(FileCommand::Pick(2));
    assert_eq!((app.screen(), app.moves()), (Screen::Game, "d4".into()));
}

#[test]
fn the_repairs_to_an_opened_game_are_shown_until_a_move() {
    let repairs = |app: &TestApp| -> Vec<_> {
        app.get::<Notices>().repairs.iter().map(|notice| app.get::<Strings>().whole(&notice.phrase)).collect()
    };
    let mut app = TestApp::new();
    let flawed = "1. e4 e5 )\n2. Nf3 (2. Nf4) *";
    app.open(&app.write("two.pgn", &format!("1. d4 *\n{flawed}")));
    let listed: Vec<_> = app.get::<Listing>().entries.iter().flatten().map(|game| game.repairs).collect();
    assert_eq!(listed, [0, 2]);
    app.file(FileCommand::Pick(1));
    let shown = repairs(&app);
    assert_eq!(
        shown[0],
        "The record had flaws: 1 of 2. Line 2, at “)”: This bracket has no partner, and was left out."
    );
    assert!(shown[1].contains("Line 3, at “Nf4”") && shown[1].ends_with("kept as a comment."), "{shown:?}");
    app.type_moves("Nc6");
    assert_eq!((repairs(&app).len(), app.moves()), (0, "e4 e5 Nf3 Nc6".into()));

    app.open(&app.write("flawed.pgn", flawed));
    assert_eq!(repairs(&app).len(), 2);
    app.open(&app.write("clean.pgn", "1. c4 *"));
    assert_eq!(repairs(&app).len(), 0);
}

#[test]
fn bad_input_names_its_cause_and_leaves_the_game() {
    let mut app = TestApp::after("e4");
    for (text, cause) in [
        ("", "It holds no game"),
        ("1. e4 e5\n2. Zz9", "line 2, at “Zz9”"),
        ("1. e4 {oops", "never closes"),
        ("1. e4 e5 2. d4 3. d5", "The number gives this move to White, but Black is to move."),
        ("(version: 7)", "format version 7"),
    ] {
        app.open(&app.write("bad.pgn", text));
        assert!(app.notice().starts_with("“bad.pgn” could not be opened."));
        assert!(app.notice().contains(cause), "{}", app.notice());
    }
    app.open(&app.path("missing.pgn"));
    assert!(app.notice().ends_with("There is no such file or folder."));
    app.paste("8/8/8/8/8/8/8/K7 w - - 0 1");
    assert!(app.notice().ends_with("Black has no king."));
    assert_eq!(app.moves(), "e4");
}

#[test]
fn a_pasted_position_or_game_is_opened_and_kept_once() {
    let mut app = TestApp::new();
    app.paste(" 4k3/8/8/8/8/8/8/4K2R b K - 3 9\n");
    assert_eq!(app.session().shown().fen(), "4k3/8/8/8/8/8/8/4K2R b K - 3 9");
    app.paste("1. e4 e5 1/2-1/2");
    app.paste("1. e2 – e4 c7 – c5");
    app.paste("1. e4 c5");
    assert_eq!(app.kept_games(), ["e4 c5"]);
}

#[test]
fn a_record_with_a_pass_is_shown_whole_and_not_changed() {
    let mut app = TestApp::new();
    app.paste("1. e4 -- 2. d4 d5 *");
    for command in [GameCommand::Undo, GameCommand::Typed("exd5".into()), GameCommand::Resign] {
        app.confirm(command);
        assert!(app.notice().starts_with("This game can only be viewed."));
    }
    app.send(GameCommand::Seek(Seek::Ply(2)));
    assert_eq!(app.session().shown().turn(), Color::White);
    assert_eq!(app.launch_again().moves(), "e4 -- d4 d5");
}

#[test]
fn flags_choose_the_opponent() {
    let black_first = "4k3/8/8/8/8/8/8/4K2R b - - 0 1";
    for (arguments, opponent) in [
        (&["--play", "black", "--level", "3"][..], computer_as(Color::White)),
        (&["--play", "both", "--lang", "en"], Opponent::Friend),
        (&["--fen", black_first], Opponent::Friend),
        (&["--fen", black_first, "--level", "3"], computer_as(Color::White)),
    ] {
        let mut app = TestApp::new();
        launch(&mut app, arguments);
        assert_eq!((app.screen(), app.session().opponent()), (Screen::Game, opponent));
    }

    let mut app = TestApp::new();
    let path = app.write("three.pgn", THREE_GAMES);
    launch(&mut app, &[path.to_str().unwrap(), "--play", "white", "--level", "3"]);
    app.file(FileCommand::Pick(2));
    assert_eq!((app.moves(), app.session().opponent()), ("d4".into(), computer_as(Color::Black)));
}
