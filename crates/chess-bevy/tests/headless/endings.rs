//! How games end.

use chess_bevy::{
    session::GameCommand,
    terms::Opponent,
    text::{Strings, chess},
};

use crate::table::{START, Table};

/// The result as the panel words it.
fn result(table: &Table) -> String {
    let outcome = table.session().line().outcome;
    outcome
        .map(|outcome| table.get::<Strings>().whole(&chess::outcome(outcome, Opponent::Friend)))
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
        let mut table = Table::playing(fen, Opponent::Friend);
        table.type_moves(moves);
        assert!(result(&table).contains(reason), "{moves}: {}", result(&table));
        assert_eq!(result(&table.launch_again()), result(&table));
        table.type_moves("Kg8");
        assert!(table.notice().starts_with("The game is over."));
        table.send(GameCommand::Undo);
        assert_eq!((result(&table), table.session().viewed()), ("".into(), moves.split(' ').count() - 1));
    }
}

#[test]
fn undo_takes_back_a_resignation_and_no_move() {
    let mut table = Table::after("e4");
    table.send(GameCommand::Resign);
    assert_eq!(result(&table), "White wins. Black resigned.");
    table.send(GameCommand::Undo);
    assert_eq!((result(&table), table.moves()), ("".into(), "e4".into()));
}

#[test]
fn a_friend_accepts_a_draw_or_declines_it_by_moving() {
    let mut table = Table::after("e4");
    let accept = |table: &mut Table| {
        table.send(GameCommand::AnswerDraw { revision: table.session().revision(), accepts: true });
    };
    table.send(GameCommand::OfferDraw);
    table.type_moves("e5");
    accept(&mut table);
    assert_eq!(result(&table), "");
    table.send(GameCommand::OfferDraw);
    accept(&mut table);
    assert_eq!(result(&table), "The game is drawn. The players agreed to a draw.");
}
