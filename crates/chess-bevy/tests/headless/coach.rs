//! The coach's warnings during a game.

use chess_bevy::{
    session::{Aids, GameCommand, Interruption},
    terms::{Opponent, TimeControl},
};
use chess_core::Color;

use crate::table::{START, Table, computer_as};

fn coached(fen: &str, opponent: Opponent) -> Table {
    let mut table = Table::timed(fen, opponent, TimeControl::new(10_800, 0));
    table.use_real_computer();
    table.set(|settings| settings.coach = true);
    table
}

fn is_warned(table: &mut Table, text: &str) -> bool {
    table.type_moves(text);
    table.wait_until(|table| !table.session().awaits_coach());
    matches!(table.session().interruption(), Some(Interruption::Blunder(_)))
}

#[test]
fn a_blunder_holds_the_computer_and_the_clock_until_it_is_taken_back_or_played_on() {
    let mut table =
        coached("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", computer_as(Color::Black));
    assert!(is_warned(&mut table, "Ba6"));
    table.wait(5.0);
    assert_eq!((table.moves(), table.session().clock().unwrap().running), ("Ba6".into(), None));
    table.send(GameCommand::Undo);
    assert_eq!((table.moves(), Aids::of(table.session().record()).hints), (String::new(), 1));
    assert!(is_warned(&mut table, "Ba6"));
    table.send(GameCommand::Proceed);
    table.wait_until(|table| table.session().line().moves.len() == 2);
}

#[test]
fn a_good_move_passes_and_a_stalemate_is_caught() {
    assert!(!is_warned(&mut coached(START, Opponent::Friend), "e4"));
    assert!(is_warned(&mut coached("k7/8/1K6/8/8/8/8/2Q5 w", computer_as(Color::Black)), "Qc7"));
}
