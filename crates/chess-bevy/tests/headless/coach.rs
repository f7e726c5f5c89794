//! The coach's warnings during a game.

use chess_bevy::game::session::{GameCommand, Interruption};
use chess_core::Color;
use chess_store::{
    game_setup::{Opponent, TimeControl},
    games::GameDetails,
};

use crate::harness::{START, TestApp, computer_as};

fn coached(fen: &str, opponent: Opponent) -> TestApp {
    let mut app = TestApp::timed(fen, opponent, TimeControl::new(10_800, 0));
    app.use_real_computer();
    app.set(|settings| settings.coach = true);
    app
}

fn is_warned(app: &mut TestApp, text: &str) -> bool {
    app.type_moves(text);
    app.wait_until(|app| !app.session().awaits_coach());
    matches!(app.session().interruption(), Some(Interruption::Blunder(_)))
}

#[test]
fn a_blunder_holds_the_computer_and_the_clock_until_it_is_taken_back_or_played_on() {
    let mut app =
        coached("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", computer_as(Color::Black));
    assert!(is_warned(&mut app, "Ba6"));
    app.wait(5.0);
    assert_eq!((app.moves(), app.session().clock().unwrap().running), ("Ba6".into(), None));
    app.send(GameCommand::Undo);
    assert_eq!((app.moves(), GameDetails::of(app.session().record()).aids.hints), (String::new(), 1));
    assert!(is_warned(&mut app, "Ba6"));
    app.send(GameCommand::Proceed);
    app.wait_until(|app| app.session().line().moves.len() == 2);
}

#[test]
fn a_good_move_passes_and_a_stalemate_is_caught() {
    assert!(!is_warned(&mut coached(START, Opponent::Friend), "e4"));
    assert!(is_warned(&mut coached("k7/8/1K6/8/8/8/8/2Q5 w", computer_as(Color::Black)), "Qc7"));
}

#[test]
fn a_hint_says_what_its_move_does() {
    let mut app = coached("6k1/5ppp/8/8/8/8/8/R3K3 w", computer_as(Color::Black));
    app.send(GameCommand::Hint);
    app.wait_until(|app| app.session().hint().is_some_and(|hint| hint.mv.is_some()));
    app.send(GameCommand::Hint);
    assert!(app.notice().starts_with("Try Ra8#.") && app.notice().contains("mate"), "{}", app.notice());
}
