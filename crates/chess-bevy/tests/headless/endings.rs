//! How games end.

use chess_bevy::{
    base::{
        Questions,
        text::{Strings, chess},
    },
    game::session::GameCommand,
};
use chess_store::game_setup::Opponent;

use crate::harness::{START, TestApp};

/// The result as the panel words it.
fn result(app: &TestApp) -> String {
    let outcome = app.session().line().outcome;
    outcome
        .map(|outcome| app.get::<Strings>().whole(&chess::outcome(outcome, Opponent::Friend)))
        .unwrap_or_default()
}

#[test]
fn each_ending_gives_its_reason_survives_a_relaunch_and_can_be_undone() {
    for (fen, moves, reason) in [
        (START, "f3 e5 g4 Qh4", "Black wins. White is checkmated."),
        ("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6", "The game is drawn. Stalemate"),
        ("7k/8/8/8/8/8/1r6/K7 w - - 0 1", "Kxb2", "Neither side has the pieces"),
        (START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "arose three times"),
        ("7k/8/8/8/8/8/R7/K7 w - - 99 80", "Rb2", "50 moves"),
    ] {
        let mut app = TestApp::playing(fen, Opponent::Friend);
        app.type_moves(moves);
        assert!(result(&app).contains(reason), "{moves}: {}", result(&app));
        assert_eq!(result(&app.launch_again()), result(&app));
        app.type_moves("Kg8");
        assert!(app.notice().starts_with("The game is over."));
        app.send(GameCommand::Undo);
        assert_eq!((result(&app), app.session().viewed()), ("".into(), moves.split(' ').count() - 1));
    }
}

#[test]
fn undo_takes_back_a_resignation_and_no_move() {
    let mut app = TestApp::after("e4");
    app.confirm(GameCommand::Resign);
    assert_eq!(result(&app), "White wins. Black resigned.");
    app.send(GameCommand::Undo);
    assert_eq!((result(&app), app.moves()), ("".into(), "e4".into()));
}

#[test]
fn resigning_against_a_bare_king_is_a_draw() {
    let mut app = TestApp::playing("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", Opponent::Friend);
    app.send(GameCommand::Resign);
    let question = app.get::<Strings>().whole(&app.get::<Questions>().open().unwrap().phrase);
    assert!(question.ends_with("so the game will be drawn."), "{question}");
    app.confirm(GameCommand::Resign);
    assert_eq!(result(&app), "The game is drawn. One side resigned, but the other could not give mate.");
}

#[test]
fn a_friend_accepts_a_draw_or_declines_it_by_moving() {
    let mut app = TestApp::after("e4");
    let accept = |app: &mut TestApp| {
        app.send(GameCommand::AnswerDraw { revision: app.session().revision(), accepts: true });
    };
    app.send(GameCommand::OfferDraw);
    app.type_moves("e5");
    accept(&mut app);
    assert_eq!(result(&app), "");
    app.send(GameCommand::OfferDraw);
    accept(&mut app);
    assert_eq!(result(&app), "The game is drawn. The players agreed to a draw.");
}
