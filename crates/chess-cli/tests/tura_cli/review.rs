//! `tura-cli review`.

use chess_core::Record;

use crate::{finish, spawn};

#[test]
fn good_games_are_annotated_and_a_bad_one_is_reported() {
    let input = "1. f3 e5 2. g4 Qh4# 0-1\n\n[Event \"?\"]\n1. e5 *\n";
    let output = finish(spawn(&["review", "-", "--nodes", "3000"]), input).refusal("game 2, line 4");
    let record = Record::parse(&output).unwrap();
    let blunder = record.main_line().nth(2).unwrap();
    assert_eq!(
        (blunder.marks(), blunder.comment()),
        (&[4][..], "[%eval #-1] This allows mate in one: 2... Qh4#.")
    );
    assert_eq!(blunder.parent().unwrap().children().count(), 2);
    assert!(record.main_line().take(3).all(|node| node.command("eval").is_some()));
    let russian = finish(spawn(&["review", "-", "--nodes", "3000", "--lang", "ru"]), "1. f3 e5 2. g4 Qh4#");
    assert!(russian.code == 0 && russian.stdout.contains("допускает"));
}
