//! Other engines, and each way in which one can fail.
#![cfg(unix)]

use std::time::Duration;

use chess_ai::Stop;
use chess_coach::uci::{self, Client, Error, Go, Info};
use chess_core::{Game, Move, Position};

/// Asks for Black's reply to 1. e4. Only an engine that never answers is given little patience.
fn ask(fault: &str, go: Go, infos: &mut Vec<Info>) -> Result<Move, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(fault);
    std::os::unix::fs::symlink(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/faulty-engine"),
        &path,
    )
    .unwrap();
    let never_answers = ["silent", "hangs", "floods"].contains(&fault);
    let patience = if never_answers { Duration::from_secs(1) } else { 10 * uci::PATIENCE };
    let mut game = Game::new();
    game.play_text("e4").unwrap();
    Client::start(&path, patience, &Stop::new())?.search(&game, &go, &Stop::new(), |info| infos.push(info))
}

fn timed() -> Go {
    Go { move_time: Some(Duration::from_millis(1)), ..Go::default() }
}

#[test]
fn a_move_and_the_legal_part_of_a_line_are_read() {
    let mut infos = Vec::new();
    assert_eq!(ask("sound", timed(), &mut infos).unwrap().to().to_string(), "e5");
    let [Info { rank: 0, depth: 3, opinion, .. }] = &infos[..] else { panic!("{infos:?}") };
    assert_eq!((opinion.score, opinion.line.len()), (31, 2));
}

#[test]
fn each_fault_has_its_error() {
    for (fault, go, expected) in [
        ("silent", timed(), "hung"),
        ("hangs", timed(), "hung"),
        ("hangs", Go::default(), "hung"),
        ("floods", timed(), "hung"),
        ("crashes", timed(), "crashed"),
        ("cheats", timed(), "played the illegal move e1e8"),
    ] {
        assert_eq!(ask(fault, go, &mut Vec::new()).unwrap_err().to_string(), expected, "{fault}");
    }
    let missing = Client::start("/no/such/engine".as_ref(), uci::PATIENCE, &Stop::new());
    assert!(matches!(missing, Err(Error::Start(_))));
}

#[test]
fn a_line_with_an_illegal_move_is_not_whole() {
    assert!(uci::read_whole_line(&Position::new(), "e2e4 e7e5").is_some());
    assert!(uci::read_whole_line(&Position::new(), "e2e4 e2e4").is_none());
}
