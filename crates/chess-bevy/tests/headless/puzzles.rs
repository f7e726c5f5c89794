//! Solving puzzles, and the history of it.

use chess_bevy::{
    Screen,
    desk::{DeskCommand, Standing},
    learn::Progress,
    training::{Training, TrainingCommand, today},
};

use crate::table::Table;

/// Plays the solution of the puzzle on the desk, and returns the change of rating.
fn solve(table: &mut Table) -> i32 {
    let puzzle = table.get::<Training>().current.as_ref().unwrap().puzzle.clone();
    for mv in puzzle.moves.iter().skip(1).step_by(2) {
        table.wait_for_desk();
        table.send(DeskCommand::Play(chess_coach::Ply {
            from: mv.from(),
            to: mv.to(),
            promotion: mv.promotion(),
        }));
    }
    assert_eq!(*table.wait_for_desk().standing(), Standing::Solved);
    table.get::<Training>().current.as_ref().unwrap().change.unwrap()
}

#[test]
fn a_solved_puzzle_raises_the_rating_and_a_hinted_one_comes_back() {
    let mut table = Table::new();
    table.send(TrainingCommand::Choose(Some("mateIn2")));
    assert_eq!(*table.get::<Screen>(), Screen::Puzzle);
    assert!(solve(&mut table) > 0);
    table.send(TrainingCommand::Next);
    table.wait_for_desk();
    table.send(DeskCommand::Hint);
    assert!(solve(&mut table) < 0);

    let again = table.launch_again();
    let history = &again.get::<Training>().history;
    assert_eq!((history.solved(), history.tried(), history.due(today() + 1)), (1, 2, 1));
    assert_eq!(again.get::<Progress>().first_open(None), Some(Default::default()), "a puzzle is no lesson");
}

#[test]
fn an_import_reports_its_rows_or_its_fault() {
    let mut table = Table::new();
    let rows = "PuzzleId,FEN,Moves,Rating\na,6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8,600\nb,x,y,z\n";
    for (text, expected) in [
        (
            rows,
            "Puzzles imported: 1. Rows left out because they are not valid puzzles: 1. The first is on line 3.",
        ),
        ("1. e4", "Nothing was imported from a.csv. Its first line names no column PuzzleId."),
    ] {
        table.send(TrainingCommand::Import(table.write("a.csv", text)));
        table.wait_until(|table| table.get::<Training>().import_progress().is_none());
        assert_eq!(table.notice(), expected);
    }
}

#[test]
fn a_history_of_version_1_opens() {
    let mut table = Table::new();
    table.write("data/puzzles.ron", include_str!("../fixtures/puzzles-version-1.ron"));
    let again = table.launch_again();
    let history = &again.get::<Training>().history;
    assert_eq!((history.rating(), history.tried(), history.own(), history.due(20_813)), (742, 2, 1, 1));
}
