//! `diagram` and `worksheet`.

use std::fs;

use crate::{finish, run, spawn};

#[test]
fn a_diagrams_format_is_its_extension() {
    let folder = tempfile::tempdir().unwrap();
    for (name, beginning) in [("a.svg", &b"<svg"[..]), ("a.PNG", &b"\x89PNG"[..])] {
        let path = folder.path().join(name);
        run(&["diagram", "--flip", "--arrows", "e2e4,Rd5", "--out", path.to_str().unwrap()]).success();
        assert!(fs::read(path).unwrap().starts_with(beginning));
    }
    let path = folder.path().join("games.pgn");
    assert_eq!(run(&["diagram", "--out", path.to_str().unwrap()]).code, 2);
    let path = folder.path().join("b.svg");
    run(&["diagram", "--fen", "8/8 w", "--out", path.to_str().unwrap()]).refusal("bad FEN");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_worksheet_is_made_of_the_good_games_and_of_no_more_than_its_limit() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.pdf");
    let make = |games: &str| {
        finish(spawn(&["worksheet", "-", "--lang", "uk", "--out", path.to_str().unwrap()]), games)
    };
    make("").refusal("no game");
    make(&"1. e4 *\n\n".repeat(601)).refusal("at most 600");
    assert!(!path.exists());
    make("1. e4 *\n\n1. e5 *\n").refusal("1 of 2 games");
    assert!(fs::read(&path).unwrap().starts_with(b"%PDF"));
    make("1. e4 *").success();
}
