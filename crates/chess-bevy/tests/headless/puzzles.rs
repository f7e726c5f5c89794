//! Solving puzzles, and the history of it.

use chess_bevy::{
    base::{Go, Screen, storage::Stored},
    board::exercise::{ExerciseCommand, ExerciseState},
    game::analysis::EditCommand,
    player::{
        puzzles::{Current, Mode, PuzzleCommand, PuzzleHistory, Puzzles},
        today,
    },
};
use chess_coach::puzzle::{
    Collection, Difficulty,
    ladder::{self, STEP_LENGTH},
    rush::Rush,
};

use crate::harness::TestApp;

fn current(app: &TestApp) -> &Current {
    app.get::<Puzzles>().current.as_ref().unwrap()
}

fn history(app: &TestApp) -> &PuzzleHistory {
    app.get::<Stored<PuzzleHistory>>()
}

fn rush(app: &TestApp) -> &Rush {
    &app.get::<Puzzles>().last_rush.as_ref().unwrap().rush
}

fn begin(app: &mut TestApp, command: PuzzleCommand) {
    app.send(command);
    app.settle();
    app.wait_for_exercise();
    assert_eq!(app.screen(), Screen::Puzzle);
}

/// Plays the solution of the puzzle on the board, and returns the change of rating.
pub fn solve(app: &mut TestApp) -> i32 {
    let puzzle = current(app).puzzle.clone();
    for mv in puzzle.moves.iter().skip(1).step_by(2) {
        app.wait_for_exercise();
        app.send(ExerciseCommand::Play(chess_coach::Ply {
            from: mv.from(),
            to: mv.to(),
            promotion: mv.promotion(),
        }));
    }
    assert_eq!(*app.wait_for_exercise().state(), ExerciseState::Solved);
    current(app).change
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
    assert!(!app.path("data/progress.ron").exists(), "a puzzle is no lesson");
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
fn a_history_of_every_version_opens_and_keeps_its_due_days_when_written_again() {
    for (text, best_rush) in [
        (include_str!("../fixtures/puzzles-version-1.ron"), 0),
        (include_str!("../fixtures/puzzles-version-2.ron"), 14),
    ] {
        let mut app = TestApp::new();
        app.write("data/puzzles.ron", text);
        let mut second = app.launch_again();
        second.send(PuzzleCommand::SetDifficulty(Difficulty::Easier));
        let third = second.launch_again();
        assert_eq!(**history(&third), **history(&second));
        let history = history(&third);
        assert_eq!((history.rating(), history.tried(), history.own()), (742, 2, 1));
        assert_eq!((history.due(20_812), history.due(20_813)), (0, 1));
        assert_eq!((history.best_rush(), history.difficulty), (best_rush, Difficulty::Easier));
    }
}

#[test]
fn a_starting_rating_sets_the_first_puzzles() {
    let mut app = TestApp::new();
    app.send(PuzzleCommand::StartFrom(1_400));
    begin(&mut app, PuzzleCommand::Choose(None));
    assert!(current(&app).puzzle.rating.abs_diff(1_400) < 200);
}

#[test]
fn repeating_serves_what_is_due_and_then_says_so() {
    let mut app = TestApp::new();
    let one_movers = Collection::shipped().iter().filter(|it| it.length() == 1);
    app.send(PuzzleCommand::AddOwn(one_movers.take(2).cloned().collect()));
    begin(&mut app, PuzzleCommand::Repeat);
    for left in [1, 0] {
        assert_eq!((solve(&mut app), history(&app).due(today())), (0, left));
        app.send(PuzzleCommand::Next);
    }
    assert_eq!((app.screen(), &*app.notice()), (Screen::Menu, "You have repeated all of today’s puzzles."));
}

#[test]
fn the_ladder_is_unrated_ends_a_step_with_stars_and_goes_on_after_a_relaunch() {
    let mut app = TestApp::new();
    begin(&mut app, PuzzleCommand::Ladder);
    app.send(ExerciseCommand::Hint);
    for _ in 0..STEP_LENGTH {
        solve(&mut app);
        app.send(PuzzleCommand::Next);
    }
    assert_eq!((app.screen(), history(&app).step_stars(0)), (Screen::Ladder, 2));
    let mut again = app.launch_again();
    assert_eq!((history(&again).rating(), history(&again).due(today() + 1)), (600, 0));
    begin(&mut again, PuzzleCommand::Ladder);
    assert_eq!(current(&again).puzzle, ladder::puzzles()[STEP_LENGTH]);
}

#[test]
fn a_rush_goes_on_by_itself_stands_still_in_help_and_ends_on_time() {
    let mut app = TestApp::new();
    begin(&mut app, PuzzleCommand::Rush);
    solve(&mut app);
    app.wait(1.0);
    app.wait_for_exercise();
    app.send(PuzzleCommand::Analyse);
    app.send(ExerciseCommand::Hint);
    app.wait(1.5);
    assert_eq!((rush(&app).score(), rush(&app).lives()), (1, 2));
    assert_eq!((app.screen(), Some(&current(&app).puzzle)), (Screen::Puzzle, rush(&app).puzzle()));

    let left = rush(&app).time_left();
    app.send(Go::To(Screen::Help));
    app.wait(600.0);
    app.send(Go::Back);
    assert_eq!(rush(&app).time_left(), left);
    app.wait(180.0);
    app.wait(3.0);
    assert_eq!(app.screen(), Screen::Rush);

    begin(&mut app, PuzzleCommand::LookAgain(1));
    assert_eq!((solve(&mut app), &current(&app).mode, rush(&app).score()), (0, &Mode::AfterRush, 1));
    let again = app.launch_again();
    assert_eq!((history(&again).best_rush(), history(&again).tried()), (1, 0));
}

#[test]
fn a_puzzle_opens_for_analysis_after_its_first_try_and_is_kept_only_with_a_note() {
    let mut app = TestApp::new();
    begin(&mut app, PuzzleCommand::Choose(Some("fork")));
    app.send(PuzzleCommand::Analyse);
    assert_eq!(app.screen(), Screen::Puzzle);
    solve(&mut app);
    app.send(PuzzleCommand::Analyse);
    let puzzle = current(&app).puzzle.clone();
    assert_eq!((app.screen(), app.analysis().bottom()), (Screen::Analysis, puzzle.solver()));
    assert_eq!(*app.analysis().cursor().position(), puzzle.start());
    assert_eq!(app.analysis().record().main_line().map(|it| it.mv()).collect::<Vec<_>>(), puzzle.moves);
    assert!(app.kept_games().is_empty());
    app.send(EditCommand::Comment(app.analysis().cursor().node, "Look at the knight".into()));
    app.send(Go::Back);
    assert_eq!((app.screen(), app.wait_for_exercise().state()), (Screen::Puzzle, &ExerciseState::Solved));
    app.wait_until(|app| !crate::harness::files_under(&app.path("data/games")).is_empty());
    assert_eq!(app.kept_games().len(), 1);
}

#[test]
fn a_puzzle_or_rush_that_is_put_away_counts_for_nothing() {
    for command in [PuzzleCommand::Choose(None), PuzzleCommand::Rush] {
        let mut app = TestApp::new();
        begin(&mut app, command);
        app.bevy.world_mut().resource_mut::<Puzzles>().put_away();
        app.send(ExerciseCommand::Hint);
        assert_eq!((app.screen(), history(&app).tried()), (Screen::Menu, 0));
    }
}
