//! The course on the shared board, and what a game explains.

use std::fs;

use chess_bevy::{
    base::{Notices, Screen, storage::Stored},
    board::{
        BoardView, Ink, Mark,
        exercise::{ExerciseBoard, ExerciseCommand, ExerciseState, Solved},
    },
    player::course::{Bookmark, Progress},
};
use chess_coach::{
    Board, lesson,
    lesson::{Exercise, Fault, Goal},
};
use chess_store::terms::Opponent;

use crate::harness::TestApp;

impl TestApp {
    /// Lets the move be judged and answered.
    pub fn wait_for_exercise(&mut self) -> &ExerciseBoard {
        self.frame();
        self.wait_until(|app| !app.get::<ExerciseBoard>().is_busy());
        self.get()
    }

    fn at_exercise(fen: &str, goal: Goal) -> TestApp {
        let mut app = TestApp::new();
        let board = Board::from_fen(fen).unwrap();
        app.send(ExerciseCommand::Begin(
            Screen::Lesson,
            Box::new(Exercise { board, lead_in: None, goal, arrows: vec![] }),
        ));
        app
    }
}

#[test]
fn hints_and_clicks_finish_the_first_chapter_and_the_progress_is_kept() {
    let mut app = TestApp::new();
    let count = lesson::chapters()[0].lessons.len();
    for place in Bookmark::all().take_while(|place| place.lesson < count) {
        app.send(place);
        while *app.wait_for_exercise().state() != ExerciseState::Solved {
            if let Some(square) = app.get::<ExerciseBoard>().wanted_square() {
                app.click(&square.to_string());
                continue;
            }
            app.send(ExerciseCommand::Hint);
            app.wait_until(|app| app.get::<ExerciseBoard>().hint().is_some());
            let (ply, _) = app.get::<ExerciseBoard>().hint().unwrap();
            app.click(&format!("{} {}", ply.from, ply.to));
            if ply.promotion.is_some() {
                app.click(&ply.to.to_string());
            }
        }
    }
    let again = app.launch_again();
    assert_eq!(again.get::<Stored<Progress>>().lessons_done(), count);
    assert_eq!(
        again.get::<Stored<Progress>>().first_open(None),
        Some(Bookmark { lesson: count, exercise: 0 })
    );
    assert!(again.session().is_placeholder(), "a lesson is not a game");
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_taken_back() {
    let mut app = TestApp::at_exercise("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w", Goal::Win(5));
    let start = app.get::<BoardView>().frame.clone();
    app.click("d5 d6");
    assert!(app.notice().contains("A knight jumps"));
    assert_eq!(app.get::<Notices>().current.as_ref().unwrap().rule, Some("knight"));

    app.click("d5 f4");
    assert!(
        matches!(app.wait_for_exercise().state(), ExerciseState::Refuted(it) if it.fault == Fault::Mated(1))
    );
    assert_eq!((app.marked(Mark::Check), app.get::<BoardView>().shapes[0].ink), ("g1".to_owned(), Ink::Red));
    app.click("e4");
    assert_eq!(app.get::<BoardView>().frame, start);

    app.drag("d5", "c7");
    assert_eq!(app.wait_for_exercise().moves_made(), 1);
    app.drag("c7", "a8");
    assert_eq!(*app.wait_for_exercise().state(), ExerciseState::Solved);
}

#[test]
fn a_verdict_on_an_exercise_that_was_left_is_dropped() {
    let mut app = TestApp::at_exercise("6k1/5ppp/8/8/8/8/8/R3K3 w", Goal::Mate(1));
    app.bevy.world_mut().write_message(ExerciseCommand::Play(chess_coach::Ply {
        from: "a1".parse().unwrap(),
        to: "a8".parse().unwrap(),
        promotion: None,
    }));
    app.send(ExerciseCommand::Restart);
    assert_eq!(*app.wait_for_exercise().state(), ExerciseState::Open);
}

#[test]
fn a_lesson_leaves_the_game_as_it_was() {
    let mut app = TestApp::after("e4 e5");
    app.send(Bookmark { lesson: 1, exercise: 0 });
    app.click("g1 f3");
    app.show(Screen::Game);
    assert_eq!(app.moves(), "e4 e5");
}

#[test]
fn progress_of_version_1_opens_whole() {
    let mut app = TestApp::new();
    let path = app.write("data/progress.ron", include_str!("../fixtures/progress-version-1.ron"));
    let mut app = app.launch_again();
    assert_eq!(app.get::<Stored<Progress>>().first_open(None), Some(Bookmark { lesson: 1, exercise: 0 }));
    app.send(Bookmark { lesson: 1, exercise: 0 });
    app.send(Solved(Screen::Lesson));
    app.settle();
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains(r#""rook": [1, 2]"#) && text.contains("from-a-later-release"), "{text}");
}

#[test]
fn the_first_special_move_of_each_kind_is_explained() {
    let mut app = TestApp::playing("r3k3/3p3P/8/4P3/8/8/8/4K2R w Kq", Opponent::Friend);
    for (text, expected) in [
        ("O-O", "That was castling."),
        ("O-O-O", ""),
        ("Kg2", ""),
        ("d5", ""),
        ("exd6", "That was en passant."),
        ("Kd7", ""),
        ("h8=N", "That was a promotion."),
    ] {
        app.type_moves(text);
        assert_eq!(app.notice().split_inclusive('.').next().unwrap_or_default(), expected, "{text}");
    }
    let mut app = TestApp::playing("7k/8/5K2/8/8/8/8/6Q1 w", Opponent::Friend);
    app.type_moves("Qg6");
    assert_eq!(app.notice(), "That is stalemate, not mate.");
}

#[test]
fn a_pawn_that_runs_past_its_target_is_stopped_at_once() {
    let mut app = TestApp::at_exercise("8/8/8/8/8/3p4/4P3/8", Goal::CaptureAll);
    app.click("e2 e4");
    assert!(
        matches!(app.wait_for_exercise().state(), ExerciseState::Refuted(it) if it.fault == Fault::Stranded)
    );
}

#[test]
fn an_exercise_under_way_is_still_there_after_a_look_at_the_contents() {
    let (mut app, last) = (TestApp::new(), Bookmark::all().last().unwrap());
    app.send(last);
    app.click("e2 e4");
    app.wait_for_exercise();
    app.show(Screen::Learn);
    app.send(last);
    assert_eq!((app.screen(), app.get::<ExerciseBoard>().moves_made()), (Screen::Lesson, 1));
}

#[test]
fn undo_brings_back_an_exercise_that_was_restarted() {
    let mut app = TestApp::at_exercise("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w", Goal::Win(5));
    app.drag("d5", "c7");
    app.wait_for_exercise();
    for (command, moves) in [(ExerciseCommand::Restart, 0), (ExerciseCommand::Undo, 1)] {
        app.send(command);
        assert_eq!(app.wait_for_exercise().moves_made(), moves);
    }
}
