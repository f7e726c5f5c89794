//! Solving puzzles, and the history of it.

use chess_bevy::{
    base::{Screen, storage::Stored},
    board::exercise::{ExerciseCommand, ExerciseState},
    player::{
        course::Progress,
        puzzles::{PuzzleCommand, PuzzleHistory, Puzzles, today},
    },
};

use crate::harness::TestApp;

/// Plays the solution of the puzzle on the board, and returns the change of rating.
pub fn solve(app: &mut TestApp) -> i32 {
    let puzzle = app.get::<Puzzles>().current.as_ref().unwrap().puzzle.clone();
    for mv in puzzle.moves.iter().skip(1).step_by(2) {
        app.wait_for_exercise();
        app.send(ExerciseCommand::Play(chess_coach::Ply {
            from: mv.from(),
            to: mv.to(),
            promotion: mv.promotion(),
        }));
    }
    assert_eq!(*app.wait_for_exercise().state(), ExerciseState::Solved);
    app.get::<Puzzles>().current.as_ref().unwrap().change.unwrap()
}

#[test]
fn a_solved_puzzle_raises_the_rating_and_a_hinted_one_comes_back() {
    let mut app = TestApp::new();
    app.send(PuzzleCommand::Choose(Some("mateIn2")));
    app.settle();
    assert_eq!(app.screen(), Screen::Puzzle);
    assert!(solve(&mut app) > 0);
    app.send(PuzzleCommand::Next);
    app.settle();
    app.wait_for_exercise();
    app.send(ExerciseCommand::Hint);
    assert!(solve(&mut app) < 0);

    let again = app.launch_again();
    let history = &again.get::<Stored<PuzzleHistory>>();
    assert_eq!((history.solved(), history.tried(), history.due(today() + 1)), (1, 2, 1));
    assert_eq!(
        again.get::<Stored<Progress>>().first_open(None),
        Some(Default::default()),
        "a puzzle is no lesson"
    );
}

#[test]
fn an_import_reports_its_rows_or_its_fault() {
    let mut app = TestApp::new();
    let rows = "PuzzleId,FEN,Moves,Rating\na,6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8,600\nb,x,y,z\n";
    for (text, expected) in [
        (
            rows,
            "Puzzles imported: 1. Rows left out because they are not valid puzzles: 1. The first is on line 3.",
        ),
        ("1. e4", "Nothing was imported from a.csv. Its first line names no column PuzzleId."),
    ] {
        app.send(PuzzleCommand::Import(app.write("a.csv", text)));
        app.wait_until(|app| app.get::<Puzzles>().import_progress().is_none());
        assert_eq!(app.notice(), expected);
    }
}

#[test]
fn a_history_of_version_1_opens() {
    let mut app = TestApp::new();
    app.write("data/puzzles.ron", include_str!("../fixtures/puzzles-version-1.ron"));
    let again = app.launch_again();
    let history = &again.get::<Stored<PuzzleHistory>>();
    assert_eq!((history.rating(), history.tried(), history.own(), history.due(20_813)), (742, 2, 1, 1));
}
