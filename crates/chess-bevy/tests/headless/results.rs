//! Which games count in the records, and what they add up to.

use std::fs;

use chess_ai::Level;
use chess_bevy::{
    base::{Notices, storage::Stored},
    game::{files::FileCommand, session::GameCommand},
    player::games::MyGamesCommand,
};
use chess_core::Color;
use chess_store::{
    game_setup::Opponent,
    games::{Format, Source},
    results::{Mark, Results, Score, Tally},
};

use crate::harness::{START, TestApp, computer_as};

const FIXTURE: &str = include_str!("../fixtures/records-version-1.ron");

/// The person, as White, is about to mate level 3 with Qh5.
fn before_mate(app: &mut TestApp) {
    app.send(GameCommand::new_game(computer_as(Color::Black)));
    for (own, reply) in [("e4", "f6"), ("d4", "g5")] {
        app.type_moves(own);
        app.computer_plays(reply);
    }
}

pub fn win(app: &mut TestApp) {
    before_mate(app);
    app.type_moves("Qh5");
}

fn lose(app: &mut TestApp) {
    before_mate(app);
    app.confirm(GameCommand::Resign);
}

/// As another launch reads them.
fn saved(app: &mut TestApp) -> Vec<(String, Score, Option<Mark>)> {
    let again = app.launch_again();
    let results = &again.get::<Stored<Results>>().entries;
    results.iter().map(|entry| (entry.player.clone(), entry.score, entry.mark)).collect()
}

#[test]
fn wins_and_losses_move_the_rating_the_streak_and_the_suggestion() {
    let mut app = TestApp::new();
    let state = |app: &TestApp| {
        let totals = app.get::<Stored<Results>>().totals("");
        (totals.streaks(), totals.next_level().number())
    };
    assert_eq!(state(&app), ((0, 0), 1));
    win(&mut app);
    win(&mut app);
    assert_eq!(state(&app), ((2, 2), 4));
    lose(&mut app);
    assert_eq!(state(&app), ((0, 2), 3));
    lose(&mut app);
    assert_eq!(state(&app), ((0, 2), 2));

    let totals = app.get::<Stored<Results>>().totals("");
    let rises: Vec<_> = totals.ratings().windows(2).map(|pair| pair[1] > pair[0]).collect();
    assert_eq!(rises, [true, true, false, false]);
    assert_eq!(totals.tally(Level::new(3)), Tally { wins: 2, draws: 0, losses: 2, marked: 0 });
    assert_eq!(totals.fastest_win().unwrap().moves, 3);
}

#[test]
fn undo_takes_a_result_back_and_the_game_then_counts_once_and_marked() {
    let mut app = TestApp::new();
    lose(&mut app);
    assert_eq!(saved(&mut app), [("".into(), Score::Loss, None)]);
    let mut app = app.launch_again();
    app.send(GameCommand::Undo);
    assert_eq!(saved(&mut app), []);
    app.type_moves("Qh5");
    assert_eq!(saved(&mut app), [("".into(), Score::Win, Some(Mark::Aided))]);
    let totals = app.get::<Stored<Results>>().totals("");
    assert_eq!((totals.ratings(), totals.best_level_beaten()), (vec![], None));
}

#[test]
fn a_hint_marks_the_game() {
    let mut app = TestApp::new();
    before_mate(&mut app);
    app.send(GameCommand::Hint);
    let (revision, mv) = (app.session().revision(), app.session().shown().parse_move("Qh5").unwrap());
    app.send(GameCommand::HintFound { revision, mv, merit: None });
    app.type_moves("Qh5");
    assert_eq!(saved(&mut app), [("".into(), Score::Win, Some(Mark::Aided))]);
}

#[test]
fn a_set_position_or_a_swapped_opponent_is_not_rated() {
    let mut app = TestApp::playing("6k1/5ppp/8/8/8/8/8/R3K3 w", computer_as(Color::Black));
    app.type_moves("Ra8");
    before_mate(&mut app);
    let (file, master) = (app.path("game.ron"), Opponent::Computer { side: Color::Black, level: Level::MAX });
    app.file(FileCommand::Write(file.clone(), Format::Save));
    app.file(FileCommand::Open(Source::File(file), Some(master)));
    app.type_moves("Qh5");
    assert_eq!(saved(&mut app), vec![("".into(), Score::Win, Some(Mark::SetUp)); 2]);
    assert_eq!(app.get::<Stored<Results>>().totals("").next_level(), Level::MIN);
}

#[test]
fn a_game_counts_once_however_often_its_save_is_finished_and_outlives_its_file() {
    let mut app = TestApp::new();
    before_mate(&mut app);
    let file = app.path("game.ron");
    app.file(FileCommand::Write(file.clone(), Format::Save));
    for _ in 0..3 {
        app.open(&file);
        app.type_moves("Qh5");
    }
    app.paste("[White \"Ada\"]\n1. e4 1-0");
    app.settle();
    for game in fs::read_dir(app.path("data/games")).unwrap() {
        app.my_games(MyGamesCommand::Delete(game.unwrap().path()));
    }
    assert_eq!(saved(&mut app), [("".into(), Score::Win, None)]);
}

#[test]
fn two_people_count_only_by_name_and_two_running_copies_both_count() {
    let mut first = TestApp::playing(START, Opponent::Friend);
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
    let mut app = TestApp::new();
    app.write("data/records.ron", FIXTURE);
    let app = app.launch_again();
    let records = app.get::<Stored<Results>>();
    assert_eq!(records.players(), ["Олена", ""]);
    let totals = records.totals("Олена");
    assert_eq!(totals.best_level_beaten(), Level::new(3));
    assert_eq!((totals.fastest_win().unwrap().moves, totals.streaks()), (18, (0, 2)));
    assert_eq!(totals.tally(Level::new(9)), Tally { wins: 1, draws: 0, losses: 0, marked: 1 });
    assert_eq!(totals.tally(None).draws, 1);
    // The first step is Glickman's formula, worked separately.
    assert_eq!((totals.ratings().len(), &totals.ratings()[..2]), (4, &[600, 698][..]));
}

#[test]
fn a_damaged_file_is_set_aside_with_a_message() {
    let mut app = TestApp::new();
    let damaged = &FIXTURE[..FIXTURE.find("Loss").unwrap()];
    app.write("data/records.ron", damaged);
    let mut app = app.launch_again();
    app.settle();
    assert_eq!(app.get::<Notices>().set_aside.len(), 1);
    win(&mut app);
    assert_eq!(saved(&mut app).len(), 1);
    let files = fs::read_dir(app.path("data")).unwrap().map(|file| file.unwrap().path());
    let kept: Vec<_> = files.filter(|path| path.to_string_lossy().contains("records-unreadable-")).collect();
    assert_eq!(kept.iter().map(|path| fs::read_to_string(path).unwrap()).collect::<Vec<_>>(), [damaged]);
}
