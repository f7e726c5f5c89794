//! The files of `cases/pgn`, against `expected.json`.

use std::fs;

use chess_core::{Node, Reader, Record};
use serde_json::Value;

use crate::support::{assert_main_lines_agree, main_line, test_file, uci_line};

fn strings(value: &Value) -> Vec<&str> {
    value.as_array().into_iter().flatten().map(|item| item.as_str().unwrap()).collect()
}

fn all_nodes(record: &Record) -> Vec<Node<'_>> {
    let (mut nodes, mut pending) = (Vec::new(), vec![record.root()]);
    while let Some(node) = pending.pop() {
        nodes.push(node);
        pending.extend(node.children());
    }
    nodes
}

fn line_to(record: &Record, node: Node) -> String {
    let path: Vec<_> = std::iter::successors(Some(node), |node| node.parent()).map(Node::mv).collect();
    uci_line(*record.start(), path.into_iter().rev().skip(1))
}

fn check_game(name: &str, record: &Record, expected: &Value) {
    assert_eq!(main_line(record), expected["moves"], "{name}");
    assert_eq!(record.end().position().fen(), expected["fen"], "{name}");
    for (tag, value) in expected["tags"].as_object().unwrap() {
        let result = record.result().map(|result| result.to_string());
        let found = if tag == "Result" { result.as_deref() } else { record.tag(tag) };
        assert_eq!(found, value.as_str(), "{name}: {tag}");
    }
    let nodes = all_nodes(record);
    for comment in strings(&expected["comments"]) {
        let holds = |node: &Node| node.comment().contains(comment) || node.comment_before().contains(comment);
        assert!(nodes.iter().any(holds), "{name}: {comment}");
    }
    for variation in strings(&expected["variations"]) {
        assert!(nodes.iter().any(|&node| line_to(record, node) == variation), "{name}: {variation}");
    }
}

fn check_file(name: &str, case: &Value) {
    let bytes = fs::read(test_file(&format!("cases/pgn/{name}.pgn"))).unwrap();
    let (mut games, mut errors) = (Vec::new(), Vec::new());
    for game in Reader::new(bytes.as_slice()) {
        match game {
            Ok(record) => games.push(record),
            Err(error) => errors.push(error.to_string()),
        }
    }
    assert_main_lines_agree(&bytes);
    let warnings: Vec<_> = games.iter().flat_map(Record::warnings).map(ToString::to_string).collect();
    for word in strings(&case["warning_contains"]) {
        assert!(warnings.iter().any(|warning| warning.contains(word)), "{name}: {warnings:?}");
    }
    let is_refused =
        case.get("error").is_some() || (case.get("or_error_contains").is_some() && games.is_empty());
    assert_eq!(errors.len(), usize::from(is_refused), "{name}: {errors:?}");
    if is_refused {
        for word in strings(&case["error_contains"]).into_iter().chain(strings(&case["or_error_contains"])) {
            assert!(errors[0].contains(word), "{name}: {errors:?}");
        }
    }
    let expected = case[if is_refused { "surviving_games" } else { "games" }].as_array().cloned();
    let expected = expected.unwrap_or_default();
    assert_eq!(games.len(), expected.len(), "{name}");
    for (record, expected) in games.iter().zip(&expected) {
        check_game(name, record, expected);
        check_game(name, &Record::parse(record.to_pgn()).unwrap(), expected);
        #[cfg(feature = "ron")]
        assert_eq!(&Record::parse(record.to_ron().unwrap()).unwrap(), record, "{name}");
    }
}

#[test]
fn every_file_gives_its_games_or_its_error() {
    let cases: Value =
        serde_json::from_slice(&fs::read(test_file("cases/pgn/expected.json")).unwrap()).unwrap();
    let cases = cases.as_object().unwrap();
    assert_eq!(cases.len() + 1, fs::read_dir(test_file("cases/pgn")).unwrap().count());
    for (name, case) in cases {
        check_file(name, case);
    }
}
