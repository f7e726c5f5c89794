//! Moves made while the computer thinks.

use chess_bevy::{
    Screen,
    board::{Gesture, Hand, Mark},
    session::GameCommand,
    terms::TimeControl,
};
use chess_core::{Color, Square};

use crate::table::{START, Table, computer_as};

/// The person has played White's `first` move, and the computer is thinking.
fn thinking(fen: &str, first: &str) -> Table {
    let mut table = Table::playing(fen, computer_as(Color::Black));
    table.type_moves(first);
    table
}

/// The computer replies, and a premove has its frame.
fn reply(table: &mut Table, text: &str) {
    table.computer_plays(text);
    table.frame();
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
        let mut table = thinking(fen, first);
        table.click(squares);
        assert_eq!((table.marked(Mark::Premove), table.moves()), (squares.into(), first.into()));
        reply(&mut table, answer);
        assert_eq!((table.moves(), table.hand()), (moves.into(), Hand::Empty));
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
        let mut table = thinking(fen, first);
        table.click(squares);
        reply(&mut table, answer);
        assert_eq!(table.notice(), format!("Your premove is cancelled. {reason}"));
        assert_eq!((table.session().viewed(), table.hand()), (2, Hand::Empty));
    }
}

#[test]
fn a_premove_is_cancelled_by_a_click_undo_an_ending_or_leaving() {
    type Interruption = fn(&mut Table);
    let interruptions: [Interruption; 6] = [
        |table| table.click("a5"),
        |table| table.send(Gesture::Cancel),
        |table| table.send(GameCommand::Undo),
        |table| table.send(GameCommand::Resign),
        |table| table.send(GameCommand::Restart),
        |table| table.show(Screen::Menu),
    ];
    for interrupt in interruptions {
        let mut table = thinking(START, "e4");
        table.drag("g1", "f3");
        assert_eq!(table.hand(), Hand::Premoved { from: Square::G1, to: Square::F3 });
        interrupt(&mut table);
        assert_eq!(table.hand(), Hand::Empty);
    }
}

#[test]
fn a_premove_does_not_outlive_a_mate() {
    let mut table = thinking("r3k3/8/8/8/8/8/1P3PPP/6K1 w - - 0 1", "b3");
    table.click("h2 h3");
    reply(&mut table, "Ra1");
    assert_eq!((table.moves(), table.hand(), table.notice()), ("b3 Ra1#".into(), Hand::Empty, "".into()));
    table.send(GameCommand::Undo);
    assert_eq!(table.moves(), "");
}

#[test]
fn a_piece_in_hand_stays_there_when_the_reply_comes() {
    let mut table = thinking(START, "e4");
    table.send(Gesture::Press(Some(Square::G1)));
    assert_eq!(table.marked(Mark::Target), "e2 f3 h3");
    reply(&mut table, "e5");
    table.send(Gesture::Release(Some(Square::F3)));
    assert_eq!(table.moves(), "e4 e5 Nf3");
}

#[test]
fn a_premove_takes_no_time_even_in_a_slow_frame() {
    let mut table = Table::timed(START, computer_as(Color::Black), TimeControl::new(60, 0));
    table.click("e2 e4 g1 f3");
    table.computer_plays("e5");
    table.wait(3.0);
    assert_eq!(table.moves(), "e4 e5 Nf3");
    assert!(table.clocks().starts_with("1:00"));
}

#[test]
fn there_is_no_premove_against_a_pieces_pattern_or_the_setting() {
    let mut table = thinking(START, "e4");
    table.click("g1 g3");
    assert_eq!(table.hand(), Hand::Empty);
    table.set(|settings| settings.premove = false);
    table.click("g1");
    assert!(table.notice().starts_with("It is the computer’s move.") && table.hand() == Hand::Empty);
}
