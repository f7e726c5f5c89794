//! The course on the shared board, and what a game explains.

use std::fs;

use chess_bevy::{
    Screen,
    board::{Ink, Mark, Stage},
    desk::{Desk, DeskCommand, Standing},
    learn::{Bookmark, Progress},
    notice::Notices,
    terms::Opponent,
};
use chess_coach::{
    Board,
    lesson::{self, Exercise, Fault, Goal},
};

use crate::table::Table;

impl Table {
    /// Lets the desk judge and answer.
    pub fn wait_for_desk(&mut self) -> &Desk {
        self.frame();
        self.wait_until(|table| !table.get::<Desk>().is_busy());
        self.get()
    }

    fn at_desk(fen: &str, goal: Goal) -> Table {
        let mut table = Table::new();
        let board = Board::from_fen(fen).unwrap();
        table.send(DeskCommand::Begin(
            Screen::Lesson,
            Box::new(Exercise { board, lead_in: None, goal, arrows: vec![] }),
        ));
        table
    }
}

#[test]
fn hints_and_clicks_finish_the_first_chapter_and_the_progress_is_kept() {
    let mut table = Table::new();
    let count = lesson::chapters()[0].lessons.len();
    for place in Bookmark::all().take_while(|place| place.lesson < count) {
        table.send(place);
        while *table.wait_for_desk().standing() != Standing::Solved {
            if let Some(square) = table.get::<Desk>().wanted_square() {
                table.click(&square.to_string());
                continue;
            }
            table.send(DeskCommand::Hint);
            table.wait_until(|table| table.get::<Desk>().hint().is_some());
            let (ply, _) = table.get::<Desk>().hint().unwrap();
            table.click(&format!("{} {}", ply.from, ply.to));
            if ply.promotion.is_some() {
                table.click(&ply.to.to_string());
            }
        }
    }
    let again = table.launch_again();
    assert_eq!(again.get::<Progress>().lessons_done(), count);
    assert_eq!(again.get::<Progress>().first_open(None), Some(Bookmark { lesson: count, exercise: 0 }));
    assert!(again.session().is_placeholder(), "a lesson is not a game");
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_taken_back() {
    let mut table = Table::at_desk("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w", Goal::Win(5));
    let start = table.get::<Stage>().frame.clone();
    table.click("d5 d6");
    assert!(table.notice().contains("A knight jumps"));
    assert_eq!(table.get::<Notices>().current.as_ref().unwrap().rule, Some("knight"));

    table.click("d5 f4");
    assert!(matches!(table.wait_for_desk().standing(), Standing::Refuted(it) if it.fault == Fault::Mated(1)));
    assert_eq!((table.marked(Mark::Check), table.get::<Stage>().shapes[0].ink), ("g1".to_owned(), Ink::Red));
    table.click("e4");
    assert_eq!(table.get::<Stage>().frame, start);

    table.drag("d5", "c7");
    assert_eq!(table.wait_for_desk().moves_made(), 1);
    table.drag("c7", "a8");
    assert_eq!(*table.wait_for_desk().standing(), Standing::Solved);
}

#[test]
fn a_verdict_on_an_exercise_that_was_left_is_dropped() {
    let mut table = Table::at_desk("6k1/5ppp/8/8/8/8/8/R3K3 w", Goal::Mate(1));
    table.app.world_mut().write_message(DeskCommand::Play(chess_coach::Ply {
        from: "a1".parse().unwrap(),
        to: "a8".parse().unwrap(),
        promotion: None,
    }));
    table.send(DeskCommand::Restart);
    assert_eq!(*table.wait_for_desk().standing(), Standing::Open);
}

#[test]
fn a_lesson_leaves_the_game_as_it_was() {
    let mut table = Table::after("e4 e5");
    table.send(Bookmark { lesson: 1, exercise: 0 });
    table.click("g1 f3");
    table.show(Screen::Game);
    assert_eq!(table.moves(), "e4 e5");
}

#[test]
fn progress_of_version_1_opens_whole() {
    let mut table = Table::new();
    let path = table.write("data/progress.ron", include_str!("../fixtures/progress-version-1.ron"));
    let mut table = table.launch_again();
    assert_eq!(table.get::<Progress>().first_open(None), Some(Bookmark { lesson: 1, exercise: 0 }));
    table.send(Bookmark { lesson: 1, exercise: 0 });
    table.send(chess_bevy::desk::Solved(Screen::Lesson));
    table.settle();
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains(r#""rook": [1, 2]"#) && text.contains("from-a-later-release"), "{text}");
}

#[test]
fn the_first_special_move_of_each_kind_is_explained() {
    let mut table = Table::playing("r3k3/3p3P/8/4P3/8/8/8/4K2R w Kq", Opponent::Friend);
    for (text, expected) in [
        ("O-O", "That was castling."),
        ("O-O-O", ""),
        ("Kg2", ""),
        ("d5", ""),
        ("exd6", "That was en passant."),
        ("Kd7", ""),
        ("h8=N", "That was a promotion."),
    ] {
        table.type_moves(text);
        assert_eq!(table.notice().split_inclusive('.').next().unwrap_or_default(), expected, "{text}");
    }
    let mut table = Table::playing("7k/8/5K2/8/8/8/8/6Q1 w", Opponent::Friend);
    table.type_moves("Qg6");
    assert_eq!(table.notice(), "That is stalemate, not mate.");
}

#[test]
fn a_pawn_that_runs_past_its_target_is_stopped_at_once() {
    let mut table = Table::at_desk("8/8/8/8/8/3p4/4P3/8", Goal::CaptureAll);
    table.click("e2 e4");
    assert!(matches!(table.wait_for_desk().standing(), Standing::Refuted(it) if it.fault == Fault::Stranded));
}

#[test]
fn an_exercise_under_way_is_still_there_after_a_look_at_the_contents() {
    let (mut table, last) = (Table::new(), Bookmark::all().last().unwrap());
    table.send(last);
    table.click("e2 e4");
    table.wait_for_desk();
    table.show(Screen::Learn);
    table.send(last);
    assert_eq!((*table.get::<Screen>(), table.get::<Desk>().moves_made()), (Screen::Lesson, 1));
}
