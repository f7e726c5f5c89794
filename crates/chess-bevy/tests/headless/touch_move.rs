//! The touch-move option.

use chess_bevy::{
    board::{Gesture, Mark},
    session::GameCommand,
    terms::Opponent,
};
use chess_core::Square;

use crate::table::{START, Table};

/// White's pawn and knight can both take on d5.
const TWO_CAPTURES: &str = "4k3/8/7p/3p4/4P3/2N5/8/4K3 w - - 0 1";
const CASTLING: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";

fn strict(fen: &str) -> Table {
    let mut table = Table::playing(fen, Opponent::Friend);
    table.set(|settings| settings.touch_move = true);
    table
}

#[test]
fn the_first_touched_piece_that_can_move_must_move() {
    let mut table = strict(START);
    table.click("a1 g1 e2 e4");
    assert!(table.notice().ends_with("You touched the knight on g1, and must move it."));
    table.type_moves("d4");
    assert_eq!((table.moves(), table.marked(Mark::Touched)), ("".into(), "g1".into()));
    table.click("g1 h3 e7 e5");
    assert_eq!((table.moves(), table.marked(Mark::Touched)), ("Nh3 e5".into(), "".into()));
}

#[test]
fn a_touched_enemy_piece_must_be_taken_if_it_can_be() {
    let mut table = strict(TWO_CAPTURES);
    table.click("h6");
    assert_eq!(table.marked(Mark::Touched), "");
    table.click("d5");
    assert!(table.notice().ends_with("You touched the piece on d5, and must take it."));
    table.type_moves("e5 Kd2");
    assert_eq!(table.moves(), "");
    table.type_moves("Nxd5");
    assert_eq!(table.moves(), "Nxd5");
}

#[test]
fn a_touched_piece_must_take_a_touched_enemy() {
    let mut table = strict(TWO_CAPTURES);
    table.click("d5 e4");
    assert_eq!((table.marked(Mark::Capture), table.marked(Mark::Target)), ("d5".into(), "".into()));
    table.type_moves("Nxd5");
    assert!(table.notice().ends_with("You must take on d5 with the pawn on e4."));
    table.click("d5");
    assert_eq!(table.moves(), "exd5");
}

#[test]
fn a_pawn_that_can_be_taken_en_passant_binds_too() {
    let mut table = strict("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2");
    table.click("d5");
    table.type_moves("e6 exd6");
    assert_eq!(table.moves(), "exd6");
}

#[test]
fn castling_starts_with_the_king() {
    let mut table = strict(CASTLING);
    table.click("e1 h1");
    assert_eq!(table.moves(), "O-O");

    let mut table = strict(CASTLING);
    table.click("h1 e1 g1");
    assert!(table.notice().ends_with("You touched the rook on h1, and must move it."));
    table.click("h1 f1");
    assert_eq!(table.moves(), "Rf1");
}

#[test]
fn adjusting_undo_and_the_setting_free_the_player() {
    let mut table = strict(TWO_CAPTURES);
    for square in [Square::D5, Square::C3] {
        table.send(Gesture::Adjust(square));
        table.send(Gesture::Release(Some(square)));
    }
    assert_eq!((table.marked(Mark::Capture), table.notice()), ("d5".into(), "".into()));
    table.click("e1 e2 h6");
    table.send(GameCommand::Undo);
    assert_eq!(table.session().obligation(), None);
    table.click("c3");
    table.set(|settings| settings.touch_move = false);
    table.click("e4 e5");
    assert_eq!(table.moves(), "e5");
}

#[test]
fn a_hint_keeps_to_the_touched_piece() {
    let mut table = strict(START);
    table.click("g1");
    table.send(GameCommand::Hint);
    let allowed = table.request().allowed;
    assert!(allowed.len() == 2 && allowed.iter().all(|mv| mv.from() == Square::G1));
}
