//! The course on the shared board, and what a game explains.

use std::fs;

use chess_ai::Level;
use chess_bevy::{
    base::{Notices, Screen, settings::Settings, storage::Stored},
    board::{
        BoardView, Ink, Mark,
        exercise::{ExerciseBoard, ExerciseCommand, ExerciseState},
    },
    game::session::{GameCommand, NewGame},
    player::course::{Bookmark, Progress, StageGame},
};
use chess_coach::{
    Board, Ply, lesson,
    lesson::{Exercise, Fault, Goal, Role, Shortfall},
};
use chess_core::{Color, IllegalReason, Position, Square};
use chess_store::game_setup::Opponent;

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
fn hints_and_clicks_finish_the_first_stages_lessons_and_the_progress_is_kept() {
    let mut app = TestApp::new();
    let count = lesson::lessons().take_while(|lesson| lesson.role == Role::Lesson).count();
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
    app.bevy.world_mut().write_message(ExerciseCommand::Play(Ply {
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

fn stars_of(app: &TestApp, id: &str) -> Vec<u8> {
    let (lesson, _) = Bookmark::of_lesson(id).unwrap().content();
    lesson.exercises.iter().map(|task| app.get::<Stored<Progress>>().stars_of(task)).collect()
}

fn with_progress(text: &str) -> TestApp {
    let mut app = TestApp::new();
    app.write("data/progress.ron", text);
    app.launch_again()
}

#[test]
fn progress_of_version_1_opens_whole_and_is_written_as_version_2() {
    let mut app = with_progress(include_str!("../fixtures/progress-version-1.ron"));
    assert_eq!((stars_of(&app, "board"), stars_of(&app, "rook")), (vec![3, 3, 3], vec![0, 3, 0, 0]));
    app.send(Bookmark::default());
    for squares in ["d2 d4", "d4 d7"] {
        app.click(squares);
        app.wait_for_exercise();
    }
    app.settle();
    let text = fs::read_to_string(app.path("data/progress.ron")).unwrap();
    assert_eq!(text, include_str!("../fixtures/progress-version-2.ron"));
}

#[test]
fn progress_of_version_2_opens_whole() {
    let app = with_progress(include_str!("../fixtures/progress-version-2.ron"));
    let progress = app.get::<Stored<Progress>>();
    assert_eq!((stars_of(&app, "rook"), progress.stars(), progress.lessons_done()), (vec![2, 3, 0, 0], 3, 1));
    assert_eq!(progress.first_open(None), Some(Bookmark { lesson: 0, exercise: 2 }));
}

#[test]
fn a_long_way_earns_fewer_stars_and_the_best_try_is_kept() {
    let (mut app, long) = (TestApp::new(), &["b2 b3", "b3 b4", "b4 c4", "c4 c7", "c7 g7"][..]);
    let too_long = (1, Some(Shortfall::Moves { made: 5, par: 2 }));
    for (way, earned, kept) in [(long, too_long, 1), (&["b2 b7", "b7 g7"], (3, None), 3), (long, too_long, 3)]
    {
        app.send(Bookmark { lesson: 0, exercise: 2 });
        for squares in way {
            app.click(squares);
            app.wait_for_exercise();
        }
        assert_eq!((app.get::<ExerciseBoard>().stars(), stars_of(&app, "rook")[2]), (Some(earned), kept));
    }
}

#[test]
fn a_game_that_was_passed_by_does_not_hold_up_the_course() {
    let (check, mut progress) = (Bookmark::of_lesson("check").unwrap(), Progress::default());
    for (lesson, task) in Bookmark::all().take_while(|&place| place != check).map(Bookmark::content) {
        if lesson.role == Role::Lesson {
            progress.award(task, 1);
        }
    }
    assert_eq!(progress.first_open(None), Bookmark::of_lesson("queen-and-pawns"));
    progress.award(check.content().1, 1);
    assert_eq!(progress.first_open(None), check.next());
}

#[test]
fn a_stages_game_has_the_coach_is_resumed_and_earns_stars_only_when_won_from_the_start() {
    let (mut app, place) = (TestApp::new(), Bookmark::of_lesson("beat-chick").unwrap());
    let chick = Opponent::Computer { side: Color::Black, level: Level::MIN };
    let start = Box::new(Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w").unwrap());
    app.send(GameCommand::Start(NewGame { start, opponent: chick, ..NewGame::default() }));
    app.type_moves("Ra8#");
    assert_eq!(stars_of(&app, "beat-chick"), [0]);

    app.send(place);
    assert_eq!((app.screen(), app.session().opponent()), (Screen::Game, chick));
    assert!(app.get::<Settings>().coach && app.notice().starts_with("Beat the Chick"));
    app.bevy.world_mut().resource_mut::<Settings>().coach = false;
    for (own, reply) in [("e4", "f6"), ("d4", "g5")] {
        app.type_moves(own);
        app.computer_plays(reply);
    }
    app.show(Screen::Learn);
    app.send(place);
    assert_eq!((app.screen(), app.moves().as_str()), (Screen::Game, "e4 f6 d4 g5"));
    app.type_moves("Qh5#");
    assert!(app.get::<StageGame>().is(app.session()));
    assert_eq!(stars_of(&app, "beat-chick"), [3]);
}

#[test]
fn a_stages_game_won_with_a_little_help_earns_two_stars() {
    let mut app = TestApp::new();
    app.send(Bookmark::of_lesson("beat-chick").unwrap());
    app.bevy.world_mut().resource_mut::<Settings>().coach = false;
    for _ in 0..4 {
        app.type_moves("a4");
        app.computer_plays("a5");
        app.send(GameCommand::Undo);
    }
    for (own, reply) in [("e4", "f6"), ("d4", "g5")] {
        app.type_moves(own);
        app.computer_plays(reply);
    }
    app.type_moves("Qh5#");
    assert_eq!(stars_of(&app, "beat-chick"), [2]);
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
    let (mut app, place) = (TestApp::new(), Bookmark::of_lesson("pawn-battle").unwrap());
    app.send(place);
    app.click("e2 e4");
    app.wait_for_exercise();
    app.show(Screen::Learn);
    app.send(place);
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

#[test]
fn an_illegal_move_is_refused_in_words_that_have_been_taught() {
    let (mut app, mut seen) = (TestApp::new(), Vec::new());
    for place in Bookmark::all().filter(|place| place.content().0.whole_game().is_none()) {
        let (exercise, known) = (&place.content().1.exercise, lesson::Vocabulary::at(place.lesson));
        let board = exercise.start().board;
        for (from, _) in board.pieces().filter(|_| exercise.goal.takes_moves()) {
            for ply in Square::all().map(|to| Ply { from, to, promotion: None }) {
                let Err(refusal) = board.play(ply) else { continue };
                // On the board a pawn's new piece is asked for, and so is never missing.
                let kind = (refusal.reason, refusal.piece);
                if refusal.reason != IllegalReason::PromotionMissing && !seen.contains(&kind) {
                    seen.push(kind);
                    app.send(place);
                    app.wait_for_exercise();
                    app.send(ExerciseCommand::Play(ply));
                    let notice = app.notice();
                    assert!(!notice.is_empty() && known.untaught_in(&notice).is_none(), "{place:?} {notice}");
                }
            }
        }
    }
    assert!(seen.len() > 25, "{seen:?}");
}
