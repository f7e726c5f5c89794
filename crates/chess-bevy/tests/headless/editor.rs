//! The position editor.

use chess_bevy::{
    Screen,
    editor::{Editor, EditorCommand, Tool},
    session::GameCommand,
    settings::{Mode, Settings},
    text::Strings,
};
use chess_core::{Color, Piece, Square, Variant, Wing};

use crate::table::{START, Table};

fn editing(text: &str) -> Table {
    let mut table = Table::new();
    table.send(EditorCommand::Open(Box::default()));
    table.send(EditorCommand::Read(text.into()));
    table
}

/// The FEN, or the complaint that the panel shows.
fn verdict(table: &Table) -> String {
    let editor = table.get::<Editor>();
    let verdict = editor.text_error.clone().map_or(editor.verdict(), Err);
    verdict.map_or_else(|problem| table.get::<Strings>().whole(&problem), |position| position.fen())
}

fn place(table: &mut Table, letter: char, squares: &str) {
    table.send(EditorCommand::Choose(Tool::Place(Piece::from_char(letter).unwrap())));
    table.click(squares);
}

#[test]
fn a_position_is_built_piece_by_piece_and_starts_a_game() {
    let mut table = editing(START);
    table.send(EditorCommand::Clear);
    place(&mut table, 'K', "e1");
    place(&mut table, 'P', "a2 b2 c2 b2");
    table.send(EditorCommand::Finish);
    assert_eq!(*table.get::<Screen>(), Screen::Editor);
    place(&mut table, 'k', "e8");
    table.send(EditorCommand::SetTurn(Color::Black));
    table.send(EditorCommand::Finish);
    assert_eq!(*table.get::<Screen>(), Screen::NewGame);

    let mut again = table.launch_again();
    again.send(GameCommand::as_chosen(&again.get::<Settings>().new_game, Mode::TwoPlayers));
    assert_eq!(again.session().shown().fen(), "4k3/8/8/8/8/8/P1P5/4K3 b - - 0 1");
}

#[test]
fn pieces_are_moved_carried_in_and_removed_and_the_game_is_left_alone() {
    let mut table = Table::after("e4");
    table.send(EditorCommand::Open(Box::default()));
    table.drag("g1", "g5");
    table.click("e7 e5 a7 a7");
    table.drag("d8", "off the board");
    table.send(EditorCommand::Remove(Square::A2));
    table.send(EditorCommand::Carry(Piece::from_char('n').unwrap()));
    table.send(chess_bevy::board::Gesture::Release(Some(Square::A4)));
    table.send(EditorCommand::Choose(Tool::Erase));
    table.click("h1");
    assert_eq!(verdict(&table), "rnb1kbnr/pppp1ppp/8/4p1N1/n7/8/1PPPPPPP/RNBQKB2 w Qkq - 0 1");
    assert_eq!(table.moves(), "e4");
}

#[test]
fn castling_rights_follow_the_pieces_and_the_rules() {
    let mut table = editing(START);
    table.send(EditorCommand::ToggleCastling(Color::White, Wing::Queenside));
    table.drag("e8", "e6");
    assert_eq!(table.get::<Editor>().castling(Color::Black, Wing::Kingside), None);
    assert!(verdict(&table).ends_with(" w K - 0 1"));

    let mut table = editing("4k3/8/8/8/8/8/8/1R3KR1 w - - 0 1");
    assert_eq!(table.get::<Editor>().castling(Color::White, Wing::Kingside), None);
    table.send(EditorCommand::SetVariant(Variant::Chess960));
    table.send(EditorCommand::ToggleCastling(Color::White, Wing::Kingside));
    table.send(EditorCommand::Finish);
    let mut again = table.launch_again();
    again.send(GameCommand::as_chosen(&again.get::<Settings>().new_game, Mode::TwoPlayers));
    again.type_moves("O-O-O O-O");
    assert_eq!(again.moves(), "O-O");
}

#[test]
fn a_fen_or_a_piece_list_is_read_and_an_edit_drops_its_history() {
    let en_passant = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9";
    let mut table = editing(en_passant);
    assert_eq!(verdict(&table), en_passant);
    table.drag("e1", "e2");
    assert!(verdict(&table).ends_with(" w - - 0 1"));
    let list = "білі: Крe1, Тh1; пп. d4.\nчорні: Крe8. Хід чорних.";
    assert_eq!(verdict(&editing(list)), "4k3/8/8/8/3P4/8/8/4K2R b K - 0 1");
}

#[test]
fn it_says_why_a_position_or_a_text_will_not_do() {
    for (text, cause) in [
        ("8/8/8/8/8/8/8/K7 w", "not valid. Black has no king."),
        ("White: Ke1, Ka1. Black: Ke8.", "White has more than one king."),
        ("P3k3/8/8/8/8/8/8/4K3 w", "A pawn cannot stand on a8."),
        ("8/8/8/8/8/8/8/Kk6 w", "The kings stand next to each other."),
        ("R3k3/8/8/8/8/8/8/4K3 w", "The side that is not to move is in check."),
        ("R3k3/8/4K3/8/8/8/8/8 b", "The game would be over. Black is checkmated."),
        ("4k3/8/8/8/8/8/8/4K3 w", "Neither side has the pieces to give mate."),
        ("8/8/8 w", "not a position. The FEN has 3 ranks, not 8."),
        ("Ke1", "not “Ke1”."),
        ("White: Ke1, Zz9", "“Zz9” is not a piece and a square"),
        ("White: Ke1. Black: Ke1.", "Two pieces are put on e1."),
    ] {
        let table = editing(text);
        assert!(verdict(&table).contains(cause), "{text}: {}", verdict(&table));
        let editor = table.get::<Editor>();
        assert!(editor.text_error.is_none() || editor.verdict().unwrap().fen() == START);
    }
}
