//! Moving pieces. Every frame of a [`TestApp`] checks that the entities equal the position.

use chess_bevy::{
    board::{Gesture, Mark, Selection},
    game::{Seek, session::GameCommand},
};
use chess_core::{Color, Piece, PieceKind, Square};
use chess_store::game_setup::Opponent;

use crate::harness::{START, TestApp};

const CASTLING: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const PROMOTION: &str = "r3k3/1P6/8/8/8/8/8/4K3 b - - 0 1";

/// White's pawn has been put on a8, and the chooser is open.
fn promoting() -> TestApp {
    let mut app = TestApp::playing(PROMOTION, Opponent::Friend);
    app.click("e8 e7 b7 a8");
    assert_eq!(app.selection(), Selection::Promoting { from: Square::B7, to: Square::A8 });
    app
}

#[test]
fn a_move_is_clicked_dragged_or_typed() {
    let mut app = TestApp::after("");
    app.click("e2 e4");
    app.drag("e7", "e5");
    app.type_moves("Nf3 Кc6");
    assert_eq!(app.moves(), "e4 e5 Nf3 Nc6");
}

#[test]
fn a_piece_can_be_put_back_or_swapped_for_another() {
    let mut app = TestApp::after("");
    app.click("e2 e2");
    assert_eq!(app.selection(), Selection::Empty);
    app.drag("e2", "off the board");
    assert_eq!(app.selection(), Selection::Empty);
    app.click("e2 g1");
    assert_eq!(
        (app.selection(), app.notice(), app.moves()),
        (Selection::Selected(Square::G1), "".into(), "".into())
    );
}

#[test]
fn both_castlings_are_made_by_two_squares_or_onto_the_rook() {
    for (clicks, moves) in [
        ("e1 g1 e8 c8", "O-O O-O-O"),
        ("e1 h1 e8 a8", "O-O O-O-O"),
        ("e1 c1 e8 g8", "O-O-O O-O"),
        ("e1 a1 e8 h8", "O-O-O O-O"),
    ] {
        let mut app = TestApp::playing(CASTLING, Opponent::Friend);
        app.click(clicks);
        assert_eq!((app.moves(), app.selection()), (moves.into(), Selection::Empty));
        app.send(GameCommand::Undo);
        app.send(GameCommand::Undo);
        assert_eq!(app.session().shown().fen(), CASTLING);
    }
}

#[test]
fn chess960_castling_may_swap_the_king_and_the_rook() {
    let mut app = TestApp::playing("4k3/8/8/8/8/8/8/5KR1 w G - 0 1", Opponent::Friend);
    app.drag("f1", "g1");
    assert_eq!(app.moves(), "O-O");
}

#[test]
fn en_passant_removes_the_passed_pawn_and_undo_returns_it() {
    let mut app = TestApp::after("e4 a6 e5 d5");
    app.click("e5");
    assert_eq!((app.marked(Mark::Capture), app.marked(Mark::Target)), ("d6".into(), "e6".into()));
    app.click("d6");
    assert_eq!(app.session().shown().piece_at(Square::D5), None);
    assert_eq!(app.session().line().captures(Color::White, 5), [Piece::new(Color::Black, PieceKind::Pawn)]);
    app.send(GameCommand::Undo);
    assert_eq!(app.moves(), "e4 a6 e5 d5");
}

#[test]
fn promotion_offers_four_pieces() {
    for (square, written) in [("a8", "bxa8=Q"), ("a7", "bxa8=R"), ("a6", "bxa8=B"), ("a5", "bxa8=N")] {
        let mut app = promoting();
        app.click(square);
        assert_eq!(app.moves(), format!("Ke7 {written}"));
        app.send(GameCommand::Undo);
        assert_eq!(app.moves(), "Ke7");
    }
}

#[test]
fn a_cancelled_capturing_promotion_changes_nothing() {
    for cancel in [Gesture::Cancel, Gesture::Press(None), Gesture::Press(Some(Square::H4))] {
        let mut app = promoting();
        app.send(cancel);
        assert_eq!((app.selection(), app.moves()), (Selection::Empty, "Ke7".into()));
    }
}

#[test]
fn stepping_back_or_undoing_closes_the_promotion_chooser() {
    for (command, moves) in [(GameCommand::Seek(Seek::Back), "Ke7"), (GameCommand::Undo, "")] {
        let mut app = promoting();
        app.send(command);
        assert_eq!(app.selection(), Selection::Empty);
        app.click("a8");
        assert_eq!((app.moves(), app.session().shown().fen()), (moves.into(), PROMOTION.into()));
    }
}

#[test]
fn an_illegal_attempt_is_explained_and_the_piece_to_blame_is_marked() {
    let castle = |blocker: &str| format!("4k3/8/8/8/8/{blocker}/8/4K2R w K - 0 1");
    for (fen, clicks, sentence, blame) in [
        ("4k3/8/8/8/1b6/2N5/8/4K3 w - - 0 1", "c3 e4", "The bishop on b4 would then attack the king.", "b4"),
        (START, "a1 a4", "The pawn on a2 is in the way.", "a2"),
        (START, "g1 g3", "A knight jumps two squares one way and one to the side.", ""),
        (START, "e7", "The pawn on e7 must wait for its turn.", "e7"),
        (&castle("4r3"), "h1 h2", "The rook on e3 would still attack the king.", "e3"),
        (&castle("5r2"), "e1 f2", "The rook on f3 would attack the king there.", "f3"),
        (&castle("4r3"), "e1 g1", "The rook on e3 attacks the king.", "e3"),
        (&castle("5r2"), "e1 h1", "The rook on f3 attacks a square that the king would cross.", "f3"),
        (&castle("6r1"), "e1 g1", "The rook on g3 attacks the square on which the king would land.", "g3"),
        ("4k3/8/8/8/8/8/8/4KB1R w K - 0 1", "e1 g1", "The bishop on f1 is in the way of castling.", "f1"),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "e1 g1", "The king or that rook has already moved.", ""),
    ] {
        let mut app = TestApp::playing(fen, Opponent::Friend);
        app.click(clicks);
        assert!(app.notice().ends_with(sentence), "{clicks}: {}", app.notice());
        assert_eq!((app.marked(Mark::Blame), app.moves()), (blame.into(), "".into()));
    }
}

#[test]
fn a_typed_move_that_fails_says_why() {
    let mut app = TestApp::playing("4k3/P7/8/8/8/8/4K3/R6R w - - 0 1", Opponent::Friend);
    for (text, sentence) in [
        ("hello", "“hello” is not a move."),
        ("Rd1", "there are candidates on a1, h1."),
        ("Nf3", "No knight can make that move."),
        ("c2c4", "on c2."),
        ("a8", "Name the new piece."),
        ("--", "You cannot pass."),
    ] {
        app.type_moves(text);
        assert!(app.notice().contains(sentence), "{text}: {}", app.notice());
    }
    assert_eq!(app.moves(), "");
}

#[test]
fn the_last_move_and_check_are_marked() {
    let app = TestApp::after("e4 f5 Qh5");
    assert_eq!((app.marked(Mark::LastMove), app.marked(Mark::Check)), ("d1 h5".into(), "e8".into()));
}

#[test]
fn walking_the_game_shows_earlier_positions_and_changes_no_move() {
    let mut app = TestApp::after("e4 d5 exd5 Qxd5");
    for (seek, viewed) in
        [(Seek::Forward, 4), (Seek::Start, 0), (Seek::Back, 0), (Seek::Ply(3), 3), (Seek::Back, 2)]
    {
        app.send(GameCommand::Seek(seek));
        assert_eq!(app.session().viewed(), viewed);
    }
    app.click("a2 a3");
    app.type_moves("a3");
    assert!(app.notice().starts_with("This is an earlier position."));
    app.send(GameCommand::Flip);
    assert_eq!((app.session().bottom(), app.moves()), (Color::Black, "e4 d5 exd5 Qxd5".into()));
}

#[test]
fn entities_equal_the_position_through_random_play() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut app = TestApp::after("");
    for _ in 0..600 {
        let position = *app.session().line().end();
        let command = match (random.u8(..20), random.choice(position.legal_moves())) {
            (0, _) | (_, None) => GameCommand::Undo,
            (1, _) => GameCommand::Seek(Seek::Ply(random.usize(..=app.session().viewed()))),
            _ if !app.session().is_at_end() => GameCommand::Seek(Seek::End),
            (_, Some(mv)) => GameCommand::Typed(position.uci(mv)),
        };
        app.send(command);
    }
    assert!(app.session().line().moves.len() > 40);
}
