//! Work on other threads: its death, its failed writes, and quitting while it runs.

use std::{fs, sync::mpsc::channel};

use bevy::app::AppExit;
use chess_bevy::{
    base::{
        Notices, Reply,
        jobs::{Job, Jobs},
        settings::Settings,
        storage::{Stored, Target, Writer},
        text::say,
    },
    game::{Quit, analysis::EditCommand, session::GameCommand},
    player::games::MyGamesCommand,
};
use chess_store::{game_setup::Opponent, games::Source, results::Results};

use crate::harness::TestApp;

fn log(app: &TestApp) -> String {
    fs::read_to_string(app.path("data/tura.log")).unwrap_or_default()
}

#[test]
fn a_job_that_dies_is_reported_logged_and_no_longer_busy() {
    let mut app = TestApp::new();
    let job: Job<()> = app.get::<Jobs>().start(say("job-review"), |_| panic!("out of\nluck"));
    app.wait_until(|app| !job.is_running() && !app.notice().is_empty());
    assert!(job.has_died() && job.progress().is_none());
    assert!(app.notice().starts_with("Something went wrong inside Tura. The review has stopped."));
    assert!(log(&app).ends_with("job-review died: out of luck\n"), "{}", log(&app));
}

#[test]
fn the_writer_outlives_a_task_that_panics() {
    let mut app = TestApp::after("e4");
    app.get::<Writer>().run(|_| panic!("a bug"));
    app.settle();
    assert!(app.notice().contains("The saving of a file has stopped.") && log(&app).contains("a bug"));
    app.type_moves("e5");
    assert_eq!(app.kept_games(), ["e4 e5"]);
}

#[test]
fn a_mate_that_could_not_be_written_reaches_the_games_and_the_results_on_quitting() {
    let mut app = TestApp::new();
    let obstacle = app.write("data", "");
    app.set(|settings| settings.new_game.black_name = "Bo".into());
    app.send(GameCommand::new_game(Opponent::Friend));
    app.type_moves("f3 e5 g4 Qh4");
    app.send(Quit::IfSafe);
    assert_eq!((app.question(), app.bevy.should_exit()), ("Not everything is saved".into(), None));
    app.send(Reply::Cancel);

    fs::remove_file(obstacle).unwrap();
    app.send(Quit::IfSafe);
    assert_eq!(app.bevy.should_exit(), Some(AppExit::Success));
    let mut again = app.launch_again();
    assert_eq!(again.get::<Stored<Results>>().players(), ["Bo"]);
    assert_eq!(again.get::<Settings>().new_game.black_name, "Bo");
    assert_eq!(again.kept_games(), ["f3 e5 g4 Qh4#"]);
}

#[test]
fn a_failed_write_is_tried_again_unasked_even_for_a_game_that_was_left() {
    let mut app = TestApp::new();
    let obstacle = app.write("data", "");
    app.send(GameCommand::new_game(Opponent::Friend));
    app.type_moves("e4");
    app.settle();
    app.confirm(GameCommand::new_game(Opponent::Friend));
    app.type_moves("d4");
    app.settle();
    fs::remove_file(obstacle).unwrap();
    app.wait_until(|app| app.get::<Notices>().unsaved.is_none());
    assert_eq!((app.kept_games(), app.launch_again().moves()), (vec!["d4".into(), "e4".into()], "d4".into()));
}

#[test]
fn quitting_during_an_export_or_an_import_asks() {
    for is_import in [true, false] {
        let mut app = TestApp::new();
        // A transfer waits for the writer.
        let (release, held) = channel::<()>();
        app.get::<Writer>().run(move |_| held.recv().unwrap_or(()));
        app.send(match is_import {
            true => MyGamesCommand::Import(Source::Pasted("1. e4 *".into())),
            false => MyGamesCommand::Export(Vec::new(), app.path("all.pgn")),
        });
        app.send(Quit::IfSafe);
        assert_eq!((app.question(), app.bevy.should_exit()), ("Tura is still at work".into(), None));
        drop(release);
        app.send(Reply::Choice(0));
        assert_eq!(app.bevy.should_exit(), Some(AppExit::Success));
    }
}

#[test]
fn what_a_kill_left_half_written_is_cleared_and_nothing_else() {
    let mut app = TestApp::new();
    app.settle();
    let ours = ["data/.settings.ron.x7Kq2a", "data/games/.old.ron.AAAAAA", "data/.importing"];
    let theirs = ["data/.notes.ron", "data/games/.old.ron.bak", "data/settings.ron.x7Kq2a"];
    let [ours, theirs] = [ours, theirs].map(|names| names.map(|name| app.write(name, "")));
    app.launch_again().settle();
    assert!(!ours.iter().any(|it| it.exists()) && theirs.iter().all(|it| it.exists()));
}

#[test]
fn the_keys_of_a_comment_are_written_together_and_undone_together() {
    let mut app = TestApp::studying("e4");
    app.settle();
    let (release, held) = channel::<()>();
    app.get::<Writer>().run(move |_| held.recv().unwrap_or(()));
    let (count, attempts) = channel();
    for key in 0..20 {
        let count = count.clone();
        app.get::<Writer>().keep_trying(Target::File("keys"), true, move |_| {
            count.send(key).unwrap();
            Ok(())
        });
    }
    for length in 1..=4 {
        app.comment(&"Good"[..length]);
    }
    drop(release);
    assert!(app.launch_again().session().record().to_pgn().contains("{ Good }"));
    assert_eq!(attempts.try_iter().collect::<Vec<_>>(), [19]);
    app.send(EditCommand::Undo);
    assert_eq!(app.movetext(), "1. e4 *");
}
