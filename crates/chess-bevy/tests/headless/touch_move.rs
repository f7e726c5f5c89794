//! The touch-move option.

use chess_bevy::{
    board::{Gesture, Mark},
    game::session::GameCommand,
};
use chess_core::Square;
use chess_store::game_setup::Opponent;

use crate::harness::{START, TestApp};

/// White's pawn and knight can both take on d5.
const TWO_CAPTURES: &str = "4k3/8/7p/3p4/4P3/2N5/8/4K3 w - - 0 1";
const CASTLING: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";

fn strict(fen: &str) -> TestApp {
    let mut app = TestApp::playing(fen, Opponent::Friend);
    app.set(|settings| settings.touch_move = true);
    app
}

#[test]
fn the_first_touched_piece_that_can_move_must_move() {
    let mut app = strict(START);
    app.click("a1 g1 e2 e4");
    assert!(app.notice().ends_with("You touched the knight on g1, and must move it."));
    app.type_moves("d4");
    assert_eq!((app.moves(), app.marked(Mark::Touched)), ("".into(), "g1".into()));
    app.click("g1 h3 e7 e5");
    assert_eq!((app.moves(), app.marked(Mark::Touched)), ("Nh3 e5".into(), "".into()));
}

#[test]
fn a_touched_enemy_piece_must_be_taken_if_it_can_be() {
    let mut app = strict(TWO_CAPTURES);
    app.click("h6");
    assert_eq!(app.marked(Mark::Touched), "");
    app.click("d5");
    assert!(app.notice().ends_with("You touched the piece on d5, and must take it."));
    app.type_moves("e5 Kd2");
    assert_eq!(app.moves(), "");
    app.type_moves("Nxd5");
    assert_eq!(app.moves(), "Nxd5");
}

#[test]
fn a_touched_piece_must_take_a_touched_enemy() {
    let mut app = strict(TWO_CAPTURES);
    app.click("d5 e4");
    assert_eq!((app.marked(Mark::Capture), app.marked(Mark::Target)), ("d5".into(), "".into()));
    app.type_moves("Nxd5");
    assert!(app.notice().ends_with("You must take on d5 with the pawn on e4."));
    app.click("d5");
    assert_eq!(app.moves(), "exd5");
}

#[test]
fn a_pawn_that_can_be_taken_en_passant_binds_too() {
    let mut app = strict("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2");
    app.click("d5");
    app.type_moves("e6 exd6");
    assert_eq!(app.moves(), "exd6");
}

#[test]
fn castling_starts_with_the_king() {
    let mut app = strict(CASTLING);
    app.click("e1 h1");
    assert_eq!(app.moves(), "O-O");

    let mut app = strict(CASTLING);
    app.click("h1 e1 g1");
    assert!(app.notice().ends_with("You touched the rook on h1, and must move it."));
    app.click("h1 f1");
    assert_eq!(app.moves(), "Rf1");
}

#[test]
fn adjusting_undo_and_the_setting_free_the_player() {
    let mut app = strict(TWO_CAPTURES);
    for square in [Square::D5, Square::C3] {
        app.send(Gesture::Adjust(square));
        app.send(Gesture::Release(Some(square)));
    }
    assert_eq!((app.marked(Mark::Capture), app.notice()), ("d5".into(), "".into()));
    app.click("e1 e2 h6");
    app.send(GameCommand::Undo);
    assert_eq!(app.session().obligation(), None);
    app.click("c3");
    app.set(|settings| settings.touch_move = false);
    app.click("e4 e5");
    assert_eq!(app.moves(), "e5");
}

#[test]
fn a_hint_keeps_to_the_touched_piece() {
    let mut app = strict(START);
    app.click("g1");
    app.send(GameCommand::Hint);
    let allowed = app.request().allowed;
    assert!(allowed.len() == 2 && allowed.iter().all(|mv| mv.from() == Square::G1));
}
