//! The position editor.

use chess_bevy::{
    base::{
        Screen,
        settings::{Mode, Settings},
        text::Strings,
    },
    board::{
        Gesture,
        position_editor::{PositionEditor, SetupCommand, Tool},
    },
    game::session::{GameCommand, NewGame},
};
use chess_core::{Color, Piece, Square, Variant, Wing};

use crate::harness::{START, TestApp};

fn editing(text: &str) -> TestApp {
    let mut app = TestApp::new();
    app.send(SetupCommand::Open(Box::default()));
    app.send(SetupCommand::Read(text.into()));
    app
}

/// The FEN, or the complaint that the panel shows.
fn verdict(app: &TestApp) -> String {
    let editor = app.get::<PositionEditor>();
    let verdict = editor.text_error.clone().map_or(editor.verdict(), Err);
    verdict.map_or_else(|problem| app.get::<Strings>().whole(&problem), |position| position.fen())
}

fn place(app: &mut TestApp, letter: char, squares: &str) {
    app.send(SetupCommand::Choose(Tool::Place(Piece::from_char(letter).unwrap())));
    app.click(squares);
}

#[test]
fn a_position_is_built_piece_by_piece_and_starts_a_game() {
    let mut app = editing(START);
    app.send(SetupCommand::Clear);
    place(&mut app, 'K', "e1");
    place(&mut app, 'P', "a2 b2 c2 b2");
    app.send(SetupCommand::Finish);
    assert_eq!(app.screen(), Screen::PositionEditor);
    place(&mut app, 'k', "e8");
    app.send(SetupCommand::SetTurn(Color::Black));
    app.send(SetupCommand::Finish);
    assert_eq!(app.screen(), Screen::NewGame);

    let mut again = app.launch_again();
    again.send(GameCommand::Start(NewGame::as_chosen(&again.get::<Settings>().new_game, Mode::TwoPlayers)));
    assert_eq!(again.session().shown().fen(), "4k3/8/8/8/8/8/P1P5/4K3 b - - 0 1");
}

#[test]
fn pieces_are_moved_carried_in_and_removed_and_the_game_is_left_alone() {
    let mut app = TestApp::after("e4");
    app.send(SetupCommand::Open(Box::default()));
    app.drag("g1", "g5");
    app.click("e7 e5 a7 a7");
    app.drag("d8", "off the board");
    app.send(SetupCommand::Remove(Square::A2));
    app.send(SetupCommand::Carry(Piece::from_char('n').unwrap()));
    app.send(Gesture::Release(Some(Square::A4)));
    app.send(SetupCommand::Choose(Tool::Erase));
    app.click("h1");
    assert_eq!(verdict(&app), "rnb1kbnr/pppp1ppp/8/4p1N1/n7/8/1PPPPPPP/RNBQKB2 w Qkq - 0 1");
    assert_eq!(app.moves(), "e4");
}

#[test]
fn castling_rights_follow_the_pieces_and_the_rules() {
    let mut app = editing(START);
    app.send(SetupCommand::ToggleCastling(Color::White, Wing::Queenside));
    app.drag("e8", "e6");
    assert_eq!(app.get::<PositionEditor>().castling(Color::Black, Wing::Kingside), None);
    assert!(verdict(&app).ends_with(" w K - 0 1"));

    let mut app = editing("4k3/8/8/8/8/8/8/1R3KR1 w - - 0 1");
    assert_eq!(app.get::<PositionEditor>().castling(Color::White, Wing::Kingside), None);
    app.send(SetupCommand::SetVariant(Variant::Chess960));
    app.send(SetupCommand::ToggleCastling(Color::White, Wing::Kingside));
    app.send(SetupCommand::Finish);
    let mut again = app.launch_again();
    again.send(GameCommand::Start(NewGame::as_chosen(&again.get::<Settings>().new_game, Mode::TwoPlayers)));
    again.type_moves("O-O-O O-O");
    assert_eq!(again.moves(), "O-O");
}

#[test]
fn a_fen_or_a_piece_list_is_read_and_an_edit_drops_its_history() {
    let en_passant = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9";
    let mut app = editing(en_passant);
    assert_eq!(verdict(&app), en_passant);
    app.drag("e1", "e2");
    assert!(verdict(&app).ends_with(" w - - 0 1"));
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
        let app = editing(text);
        assert!(verdict(&app).contains(cause), "{text}: {}", verdict(&app));
        let editor = app.get::<PositionEditor>();
        assert!(editor.text_error.is_none() || editor.verdict().unwrap().fen() == START);
    }
}
