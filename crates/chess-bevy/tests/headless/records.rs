//! Which games count in the records, and what they add up to.

use std::fs;

use chess_ai::Level;
use chess_bevy::{
    library::LibraryCommand,
    notice::Notices,
    records::{Mark, Records, Score, Tally},
    session::GameCommand,
    storage::{FileCommand, Format, Source},
    terms::Opponent,
};
use chess_core::Color;

use crate::table::{START, Table, computer_as};

const FIXTURE: &str = include_str!("../fixtures/records-version-1.ron");

/// The person, as White, is about to mate level 3 with Qh5.
fn before_mate(table: &mut Table) {
    table.send(GameCommand::new_game(computer_as(Color::Black)));
    for (own, reply) in [("e4", "f6"), ("d4", "g5")] {
        table.type_moves(own);
        table.computer_plays(reply);
    }
}

fn win(table: &mut Table) {
    before_mate(table);
    table.type_moves("Qh5");
}

fn lose(table: &mut Table) {
    before_mate(table);
    table.send(GameCommand::Resign);
}

/// As another launch reads them.
fn saved(table: &mut Table) -> Vec<(String, Score, Option<Mark>)> {
    let again = table.launch_again();
    let results = &again.get::<Records>().results;
    results.iter().map(|entry| (entry.player.clone(), entry.score, entry.mark)).collect()
}

#[test]
fn wins_and_losses_move_the_rating_the_streak_and_the_suggestion() {
    let mut table = Table::new();
    let state = |table: &Table| {
        let standing = table.get::<Records>().standing("");
        (standing.streaks(), standing.next_level().number())
    };
    assert_eq!(state(&table), ((0, 0), 1));
    win(&mut table);
    win(&mut table);
    assert_eq!(state(&table), ((2, 2), 4));
    lose(&mut table);
    assert_eq!(state(&table), ((0, 2), 3));
    lose(&mut table);
    assert_eq!(state(&table), ((0, 2), 2));

    let standing = table.get::<Records>().standing("");
    let rises: Vec<_> = standing.ratings().windows(2).map(|pair| pair[1] > pair[0]).collect();
    assert_eq!(rises, [true, true, false, false]);
    assert_eq!(standing.tally(Level::new(3)), Tally { wins: 2, draws: 0, losses: 2, marked: 0 });
    assert_eq!(standing.fastest_win().unwrap().moves, 3);
}

#[test]
fn undo_takes_a_result_back_and_the_game_then_counts_once_and_marked() {
    let mut table = Table::new();
    lose(&mut table);
    assert_eq!(saved(&mut table), [("".into(), Score::Loss, None)]);
    let mut table = table.launch_again();
    table.send(GameCommand::Undo);
    assert_eq!(saved(&mut table), []);
    table.type_moves("Qh5");
    assert_eq!(saved(&mut table), [("".into(), Score::Win, Some(Mark::Aided))]);
    let standing = table.get::<Records>().standing("");
    assert_eq!((standing.ratings(), standing.best_level_beaten()), (vec![], None));
}

#[test]
fn a_hint_marks_the_game() {
    let mut table = Table::new();
    before_mate(&mut table);
    table.send(GameCommand::Hint);
    let (revision, mv) = (table.session().revision(), table.session().shown().parse_move("Qh5").unwrap());
    table.send(GameCommand::HintFound { revision, mv });
    table.type_moves("Qh5");
    assert_eq!(saved(&mut table), [("".into(), Score::Win, Some(Mark::Aided))]);
}

#[test]
fn a_set_position_or_a_swapped_opponent_is_not_rated() {
    let mut table = Table::playing("6k1/5ppp/8/8/8/8/8/R3K3 w", computer_as(Color::Black));
    table.type_moves("Ra8");
    before_mate(&mut table);
    let (file, master) =
        (table.path("game.ron"), Opponent::Computer { side: Color::Black, level: Level::MAX });
    table.file(FileCommand::Write(file.clone(), Format::Save));
    table.file(FileCommand::Open(Source::File(file), Some(master)));
    table.type_moves("Qh5");
    assert_eq!(saved(&mut table), vec![("".into(), Score::Win, Some(Mark::SetUp)); 2]);
    assert_eq!(table.get::<Records>().standing("").next_level(), Level::MIN);
}

#[test]
fn a_game_counts_once_however_often_its_save_is_finished_and_outlives_its_file() {
    let mut table = Table::new();
    before_mate(&mut table);
    let file = table.path("game.ron");
    table.file(FileCommand::Write(file.clone(), Format::Save));
    for _ in 0..3 {
        table.open(&file);
        table.type_moves("Qh5");
    }
    table.paste("[White \"Ada\"]\n1. e4 1-0");
    table.settle();
    for game in fs::read_dir(table.path("data/games")).unwrap() {
        table.library(LibraryCommand::Delete(game.unwrap().path()));
    }
    assert_eq!(saved(&mut table), [("".into(), Score::Win, None)]);
}

#[test]
fn two_people_count_only_by_name_and_two_running_copies_both_count() {
    let mut first = Table::playing(START, Opponent::Friend);
    let mut second = first.launch_again();
    first.type_moves("f3 e5 g4 Qh4");
    first.set(|settings| settings.new_game.white_name = "Ada".into());
    first.send(GameCommand::new_game(Opponent::Friend));
    first.type_moves("f3 e5 g4 Qh4");
    first.settle();
    win(&mut second);
    assert_eq!(saved(&mut second), [("Ada".into(), Score::Loss, None), ("".into(), Score::Win, None)]);
}

#[test]
fn version_1_opens() {
    let mut table = Table::new();
    table.write("data/records.ron", FIXTURE);
    let table = table.launch_again();
    let records = table.get::<Records>();
    assert_eq!(records.players(), ["Олена", ""]);
    let standing = records.standing("Олена");
    assert_eq!(standing.best_level_beaten(), Level::new(3));
    assert_eq!((standing.fastest_win().unwrap().moves, standing.streaks()), (18, (0, 2)));
    assert_eq!(standing.tally(Level::new(9)), Tally { wins: 1, draws: 0, losses: 0, marked: 1 });
    assert_eq!(standing.tally(None).draws, 1);
    // The first step is Glickman's formula, worked separately.
    assert_eq!((standing.ratings().len(), &standing.ratings()[..2]), (4, &[600, 698][..]));
}

#[test]
fn a_damaged_file_is_set_aside_with_a_message() {
    let mut table = Table::new();
    let damaged = &FIXTURE[..FIXTURE.find("Loss").unwrap()];
    table.write("data/records.ron", damaged);
    let mut table = table.launch_again();
    table.settle();
    assert_eq!(table.get::<Notices>().set_aside.len(), 1);
    win(&mut table);
    assert_eq!(saved(&mut table).len(), 1);
    let files = fs::read_dir(table.path("data")).unwrap().map(|file| file.unwrap().path());
    let kept: Vec<_> = files.filter(|path| path.to_string_lossy().contains("records-unreadable-")).collect();
    assert_eq!(kept.iter().map(|path| fs::read_to_string(path).unwrap()).collect::<Vec<_>>(), [damaged]);
}
