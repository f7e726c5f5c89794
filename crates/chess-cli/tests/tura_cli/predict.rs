use std::io::{BufRead, BufReader, Write};

use serde_json::{Map, Value};

use crate::{Finished, finish, spawn};

fn predict(input: &str) -> Finished {
    finish(spawn(&["predict", "--rating", "1500"]), input)
}

fn chances(line: &str) -> Map<String, Value> {
    serde_json::from_str(line).unwrap()
}

#[test]
fn each_position_gets_every_legal_move_likeliest_first() {
    let output = predict("startpos moves e2e4\r\n\nposition fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1").success();
    let lines: Vec<_> = output.lines().map(chances).collect();
    assert_eq!(lines.iter().map(Map::len).collect::<Vec<_>>(), [20, 15]);
    assert!(output.starts_with("{\"e7e5\":0.") && lines[1].contains_key("e1g1"), "{output}");
    for line in lines {
        let values: Vec<_> = line.values().map(|chance| chance.as_f64().unwrap()).collect();
        assert!(values.iter().all(|&chance| chance > 0.0) && (values.iter().sum::<f64>() - 1.0).abs() < 1e-4);
    }
}

#[test]
fn mate_has_no_move_and_an_only_move_is_certain() {
    let input = "startpos moves f2f3 e7e5 g2g4 d8h4\nfen 7k/8/8/8/8/8/8/K5R1 b\n";
    assert_eq!(predict(input).success(), "{}\n{\"h8h7\":1}\n");
}

#[test]
fn chess960_castles_by_taking_the_rook() {
    let child = spawn(&["predict", "--rating", "9000", "--chess960"]);
    assert!(chances(&finish(child, "fen 4k3/8/8/8/8/8/8/4K2R w K").success()).contains_key("e1h1"));
}

#[test]
fn a_bad_line_is_named_after_the_answers_before_it() {
    for (line, cause) in [
        ("startpos moves e2e5", "line 2: move 1, e2e5"),
        ("fen 8/8 w", "line 2: bad FEN"),
        ("hello", "line 2: expected `startpos` or `fen`"),
        (&"x".repeat(300_000), "line 2: it is longer than 256 KB"),
    ] {
        assert_eq!(predict(&format!("startpos\n{line}\nstartpos\n")).refusal(cause).lines().count(), 1);
    }
}

#[test]
fn an_answer_comes_before_the_input_ends() {
    let mut child = spawn(&["predict", "--rating", "800"]);
    writeln!(child.stdin.as_ref().unwrap(), "startpos").unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(chances(&line).len(), 20);
    assert_eq!(finish(child, "").success(), "");
}
