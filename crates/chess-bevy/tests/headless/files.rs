//! Opening, pasting, saving and exporting.

use std::fs;

use chess_bevy::{
    Screen,
    launch::Arguments,
    session::{GameCommand, Seek},
    storage::{FileCommand, Format, Listing},
    terms::Opponent,
    text::Strings,
};
use chess_core::Color;
use clap::Parser;

use crate::table::{START, Table, computer_as, moves_in};

const THREE_GAMES: &str =
    "[White \"Ada\"]\n\n1. e4 e5 1-0\n\n[White \"Bo\"]\n\n1. e4 Ke7 0-1\n\n[White \"Cy\"]\n\n1. d4 *\n";

fn launch(table: &mut Table, arguments: &[&str]) {
    let arguments = Arguments::parse_from([&["tura"], arguments].concat());
    let command = arguments.first_command(table.get()).unwrap();
    command.send(table.app.world_mut());
    table.frame();
    table.settle();
}

#[test]
fn a_saved_game_opens_with_its_opponent_and_changes_only_by_save() {
    let mut table = Table::playing(START, computer_as(Color::Black));
    table.type_moves("e4");
    table.computer_plays("e5");
    let path = table.path("партія.ron");
    table.file(FileCommand::Write(path.clone(), Format::Save));
    assert_eq!(table.session().file(), Some(&path));

    let mut other = Table::new();
    other.open(&path);
    assert_eq!(
        (other.session().opponent(), other.session().file()),
        (computer_as(Color::Black), Some(&path))
    );
    other.type_moves("Nf3");
    other.settle();
    assert_eq!(moves_in(&path), "e4 e5");
    other.file(FileCommand::Write(path.clone(), Format::Save));
    assert_eq!(moves_in(&path), "e4 e5 Nf3");
}

#[test]
fn playing_on_in_a_pgn_keeps_its_notes_and_save_does_not_aim_at_it() {
    let mut table = Table::new();
    table.open(&table.write("in.pgn", "[White \"Ada\"]\n\n1. e4 {Best} (1. d4 d5) e5 *"));
    assert_eq!(table.session().file(), None);
    table.type_moves("Nf3");
    table.file(FileCommand::Write(table.path("out.pgn"), Format::Pgn));
    let exported = fs::read_to_string(table.path("out.pgn")).unwrap();
    assert!(["Ada", "Best", "d4 d5", "2. Nf3"].iter().all(|part| exported.contains(part)), "{exported}");
}

#[test]
fn a_failed_save_is_shown_and_leaves_the_old_file() {
    let mut table = Table::after("e4");
    let path = table.write("protected.ron", "old");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    table.file(FileCommand::Write(path.clone(), Format::Save));
    assert!(table.notice().starts_with("“protected.ron” was not saved. Permission was denied."));
    assert_eq!((fs::read_to_string(path).unwrap(), table.session().file()), ("old".into(), None));
}

#[test]
fn a_file_of_several_games_gives_a_picker_with_the_failures() {
    let mut table = Table::new();
    table.open(&table.write("three.pgn", THREE_GAMES));
    let listing = table.get::<Listing>();
    assert_eq!(
        (*table.get::<Screen>(), listing.entries.len(), &listing.failed[..]),
        (Screen::Open, 3, &[1][..])
    );
    let cause = table.get::<Strings>().whole(listing.entries[1].as_ref().err().unwrap());
    assert!(cause.starts_with("Game 2, line 7, at “Ke7”: The move is illegal."), "{cause}");
    table.file(FileCommand::Pick(2));
    assert_eq!((*table.get::<Screen>(), table.moves()), (Screen::Game, "d4".into()));
}

#[test]
fn bad_input_names_its_cause_and_leaves_the_game() {
    let mut table = Table::after("e4");
    for (text, cause) in [
        ("", "It holds no game"),
        ("1. e4 e5\n2. Zz9", "line 2, at “Zz9”"),
        ("1. e4 {oops", "never closes"),
        ("(version: 7)", "format version 7"),
    ] {
        table.open(&table.write("bad.pgn", text));
        assert!(table.notice().starts_with("“bad.pgn” could not be opened."));
        assert!(table.notice().contains(cause), "{}", table.notice());
    }
    table.open(&table.path("missing.pgn"));
    assert!(table.notice().ends_with("There is no such file or folder."));
    table.paste("8/8/8/8/8/8/8/K7 w - - 0 1");
    assert!(table.notice().ends_with("Black has no king."));
    assert_eq!(table.moves(), "e4");
}

#[test]
fn a_pasted_position_or_game_is_opened_and_kept_once() {
    let mut table = Table::new();
    table.paste(" 4k3/8/8/8/8/8/8/4K2R b K - 3 9\n");
    assert_eq!(table.session().shown().fen(), "4k3/8/8/8/8/8/8/4K2R b K - 3 9");
    table.paste("1. e4 e5 1/2-1/2");
    table.paste("1. e2 – e4 c7 – c5");
    table.paste("1. e4 c5");
    assert_eq!(table.kept_games(), ["e4 c5"]);
}

#[test]
fn a_record_with_a_pass_is_shown_whole_and_not_changed() {
    let mut table = Table::new();
    table.paste("1. e4 -- 2. d4 d5 *");
    for command in [GameCommand::Undo, GameCommand::Typed("exd5".into()), GameCommand::Resign] {
        table.send(command);
        assert!(table.notice().starts_with("This game can only be viewed."));
    }
    table.send(GameCommand::Seek(Seek::Ply(2)));
    assert_eq!(table.session().shown().turn(), Color::White);
    assert_eq!(table.launch_again().moves(), "e4 -- d4 d5");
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
        let mut table = Table::new();
        launch(&mut table, arguments);
        assert_eq!((*table.get::<Screen>(), table.session().opponent()), (Screen::Game, opponent));
    }

    let mut table = Table::new();
    let path = table.write("three.pgn", THREE_GAMES);
    launch(&mut table, &[path.to_str().unwrap(), "--play", "white", "--level", "3"]);
    table.file(FileCommand::Pick(2));
    assert_eq!((table.moves(), table.session().opponent()), ("d4".into(), computer_as(Color::Black)));
}
