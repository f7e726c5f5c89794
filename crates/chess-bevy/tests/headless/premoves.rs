//! Moves made while the computer thinks.

use chess_bevy::{
    base::Screen,
    board::{Gesture, Mark, Selection},
    game::session::GameCommand,
};
use chess_core::{Color, Square};
use chess_store::game_setup::TimeControl;

use crate::harness::{START, TestApp, computer_as};

/// The person has played White's `first` move, and the computer is thinking.
fn thinking(fen: &str, first: &str) -> TestApp {
    let mut app = TestApp::playing(fen, computer_as(Color::Black));
    app.type_moves(first);
    app
}

/// The computer replies, and a premove has its frame.
fn reply(app: &mut TestApp, text: &str) {
    app.computer_plays(text);
    app.frame();
}

#[test]
fn a_premove_is_marked_and_played_after_the_reply() {
    for (fen, first, squares, answer, moves) in [
        (START, "e4", "g1 f3", "e5", "e4 e5 Nf3"),
        (START, "e4", "e4 d5", "d5", "e4 d5 exd5"),
        ("3qk3/8/8/8/8/8/3P4/3QK3 w - - 0 1", "d4", "d1 d4", "Qxd4", "d4 Qxd4 Qxd4"),
        ("4k3/8/8/8/8/8/P7/4K2R w K - 0 1", "a3", "e1 g1", "Kd8", "a3 Kd8 O-O"),
        ("4k3/8/P7/8/8/8/8/4K3 w - - 0 1", "a7", "a7 a8", "Kf7", "a7 Kf7 a8=Q"),
    ] {
        let mut app = thinking(fen, first);
        app.click(squares);
        assert_eq!((app.marked(Mark::Premove), app.moves()), (squares.into(), first.into()));
        reply(&mut app, answer);
        assert_eq!((app.moves(), app.selection()), (moves.into(), Selection::Empty));
    }
}

#[test]
fn a_premove_that_the_reply_makes_illegal_is_dropped_with_the_reason() {
    for (fen, first, squares, answer, reason) in [
        (START, "e4", "e4 e5", "e5", "The pawn on e5 is in the way."),
        (
            "r3k3/8/8/8/8/8/7P/4K3 w - - 0 1",
            "h3",
            "h3 h4",
            "Ra1",
            "The rook on a1 would still attack the king.",
        ),
        ("4k2r/8/8/8/8/8/7P/4K3 w - - 0 1", "h3", "h3 h4", "Rxh3", "That piece has been captured."),
    ] {
        let mut app = thinking(fen, first);
        app.click(squares);
        reply(&mut app, answer);
        assert_eq!(app.notice(), format!("Your premove is cancelled. {reason}"));
        assert_eq!((app.session().viewed(), app.selection()), (2, Selection::Empty));
    }
}

#[test]
fn a_premove_is_cancelled_by_a_click_undo_an_ending_or_leaving() {
    type Interruption = fn(&mut TestApp);
    let interruptions: [Interruption; 6] = [
        |app| app.click("a5"),
        |app| app.send(Gesture::Cancel),
        |app| app.send(GameCommand::Undo),
        |app| app.confirm(GameCommand::Resign),
        |app| app.confirm(GameCommand::Restart),
        |app| app.show(Screen::Menu),
    ];
    for interrupt in interruptions {
        let mut app = thinking(START, "e4");
        app.drag("g1", "f3");
        assert_eq!(app.selection(), Selection::Premoved { from: Square::G1, to: Square::F3 });
        interrupt(&mut app);
        assert_eq!(app.selection(), Selection::Empty);
    }
}

#[test]
fn a_premove_does_not_outlive_a_mate() {
    let mut app = thinking("r3k3/8/8/8/8/8/1P3PPP/6K1 w - - 0 1", "b3");
    app.click("h2 h3");
    reply(&mut app, "Ra1");
    assert_eq!((app.moves(), app.selection(), app.notice()), ("b3 Ra1#".into(), Selection::Empty, "".into()));
    app.send(GameCommand::Undo);
    assert_eq!(app.moves(), "");
}

#[test]
fn a_piece_in_hand_stays_there_when_the_reply_comes() {
    let mut app = thinking(START, "e4");
    app.send(Gesture::Press(Some(Square::G1)));
    assert_eq!(app.marked(Mark::Target), "e2 f3 h3");
    reply(&mut app, "e5");
    app.send(Gesture::Release(Some(Square::F3)));
    assert_eq!(app.moves(), "e4 e5 Nf3");
}

#[test]
fn a_premove_takes_no_time_even_in_a_slow_frame() {
    let mut app = TestApp::timed(START, computer_as(Color::Black), TimeControl::new(60, 0));
    app.click("e2 e4 g1 f3");
    app.computer_plays("e5");
    app.wait(3.0);
    assert_eq!(app.moves(), "e4 e5 Nf3");
    assert!(app.clocks().starts_with("1:00"));
}

#[test]
fn there_is_no_premove_against_a_pieces_pattern_or_the_setting() {
    let mut app = thinking(START, "e4");
    app.click("g1 g3");
    assert_eq!(app.selection(), Selection::Empty);
    app.set(|settings| settings.premove = false);
    app.click("g1");
    assert!(app.notice().starts_with("It is the computer’s move.") && app.selection() == Selection::Empty);
}
