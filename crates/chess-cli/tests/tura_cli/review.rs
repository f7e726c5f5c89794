//! `tura-cli review`.

use chess_core::Record;
use serde_json::{Value, json};

use crate::{finish, spawn};

#[test]
fn good_games_are_annotated_and_a_bad_one_is_reported() {
    let input = "1. f3 e5 2. g4 Qh4# 0-1\n\n[Event \"?\"]\n1. e5 *\n";
    let output = finish(spawn(&["review", "-", "--nodes", "3000"]), input).refusal("game 2, line 4");
    let record = Record::parse(&output).unwrap();
    let blunder = record.main_line().nth(2).unwrap();
    assert_eq!(blunder.marks(), [4]);
    assert!(
        blunder
            .comment()
            .starts_with("[%eval #-1] Now Black can move the queen to h4, and that is checkmate.")
    );
    assert_eq!(blunder.parent().unwrap().children().count(), 2);
    assert!(record.main_line().take(3).all(|node| node.command("eval").is_some()));
    let russian = finish(spawn(&["review", "-", "--nodes", "3000", "--lang", "ru"]), "1. f3 e5 2. g4 Qh4#");
    assert!(russian.code == 0 && russian.stdout.contains("и это мат"));
}

#[test]
fn json_has_a_line_for_each_game_with_every_move() {
    let input = "1. f3 e5 2. g4 Qh4# 0-1\n\n[Event \"?\"]\n1. e4 *\n";
    let output = finish(spawn(&["review", "-", "--json", "--nodes", "3000"]), input);
    let games: Vec<Value> = output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((output.code, games.len()), (0, 2));
    let [first, second] = [&games[0], &games[1]];
    assert!(first["accuracy"]["white"].as_f64() < first["accuracy"]["black"].as_f64());
    let (blunder, reason) = (&first["moves"][2], &first["moves"][2]["reason"]);
    assert_eq!([&blunder["move"], &blunder["grade"], &reason["kind"]], ["g2g4", "blunder", "allowed-mate"]);
    assert_eq!(reason["line"], json!(["g2g4", "d8h4"]));
    assert!(reason["text"].as_str().unwrap().starts_with("Now Black can move the queen to h4"));
    assert_eq!(first["moves"][3], json!({"move": "d8h4", "grade": "best", "reason": null}));
    assert_eq!(second["moves"], json!([{"move": "e2e4", "grade": "book", "reason": null}]));
    assert!(second["accuracy"]["black"].is_null());
}
