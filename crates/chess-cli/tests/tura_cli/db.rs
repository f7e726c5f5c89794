use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    thread,
};

use tempfile::TempDir;

use crate::{Finished, finish, run, spawn};

const GAMES: &str = "[White \"Tal, M\"] [WhiteElo \"2700\"] 1. Nf3 d5 2. d4 {So} c5 (2... e6) 1-0
[White \"Bo\"] [Black \"Tal, M\"] 1. d4 d5 2. Nf3 c5 1/2-1/2
[White \"Bo\"] 1. d4 d5 2. Nf3 0-1";
const REACHED: &str = "rnbqkbnr/ppp1pppp/8/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq d3 0 2";

struct Db {
    folder: TempDir,
    path: String,
}

impl Db {
    fn new() -> Db {
        let folder = tempfile::tempdir().unwrap();
        Db { path: folder.path().join("games.turadb").display().to_string(), folder }
    }

    fn run(&self, command: &str, args: &[&str]) -> Finished {
        run(&[&["db", command, &self.path], args].concat())
    }

    fn import(&self, pgn: &str) -> Finished {
        finish(spawn(&["db", "import", &self.path, "-"]), pgn)
    }

    fn file(&self, name: &str, text: &str) -> String {
        let path = self.folder.path().join(name);
        fs::write(&path, text).unwrap();
        path.display().to_string()
    }

    /// It holds the first few of [`bulky_game`], each whole. Gives how many.
    fn whole_games(&self) -> usize {
        let pgn = self.run("export", &[]).success();
        let games: Vec<_> = chess_core::Reader::new(pgn.as_bytes()).map(Result::unwrap).collect();
        for (number, game) in games.iter().enumerate() {
            assert!(game.end().comment() == bulky_comment(number) && game.result().is_some());
        }
        games.len()
    }
}

/// It does not compress much, and a hundred of them fill a transaction.
fn bulky_comment(number: usize) -> String {
    let mut random = fastrand::Rng::with_seed(number as u64);
    (0..20_000).map(|_| random.alphabetic()).collect()
}

fn bulky_game(number: usize) -> String {
    format!("[Round \"{number}\"]\n\n1. e4 {{{}}} 1-0\n\n", bulky_comment(number))
}

#[test]
fn the_tree_counts_each_order_of_moves() {
    let db = Db::new();
    assert_eq!(db.import(GAMES).success(), "3 games added\n");
    assert_eq!(db.import(GAMES).success(), "0 games added, 3 already there\n");
    let json = r#"{"games":3,"moves":[{"move":"c7c5","games":2,"white":1,"draws":1,"black":0}]}"#;
    assert_eq!(db.run("tree", &["--fen", REACHED, "--json"]).success().trim_end(), json);
    let table = "1 game\nMove       Games  White  Draws  Black  Rating\nNf3            1   100%     0%     0%    2700\n";
    assert_eq!(db.run("tree", &["--player", "tal, m", "--color", "white"]).success(), table);
    let unknown = db.run("tree", &["--player", "Tal", "--json"]);
    assert_eq!((unknown.code, unknown.stdout.as_str()), (0, "{\"games\":0,\"moves\":[]}\n"));
    assert!(unknown.stderr.contains("no player named Tal; it has Tal, M"));
}

#[test]
fn export_gives_the_games_that_convert_would() {
    let db = Db::new();
    db.import(GAMES).success();
    let converted = |pgn| finish(spawn(&["convert", "-", "--to", "pgn"]), pgn).success();
    assert_eq!(db.run("export", &[]).success(), converted(GAMES));
    let second = converted(GAMES.lines().nth(1).unwrap());
    assert_eq!(
        db.run("export", &["--fen", REACHED, "--player", "Tal, M", "--color", "black"]).success(),
        second
    );
    assert_eq!(db.run("export", &["--fen", "4k3/8/8/8/8/8/8/4K3 w"]).success(), "");
}

#[test]
fn a_repair_is_a_warning_and_a_bad_game_or_file_costs_no_other() {
    let db = Db::new();
    let repaired = db.import("1. e4 ) e5 *");
    assert!(
        repaired.code == 0 && repaired.stderr.contains("warning: -: game 1, line 1"),
        "{}",
        repaired.stderr
    );
    let bad = db.file("bad.pgn", "1. d4 *\n\n1. e5 *");
    assert_eq!(db.run("import", &[&bad]).refusal("bad.pgn: game 2, line 3"), "1 game added, 1 failed\n");
    assert_eq!(
        db.run("import", &["none.pgn", &db.file("good.pgn", "1. c4 *")]).refusal("none.pgn"),
        "1 game added\n"
    );
    db.import("").refusal("no game");
}

#[test]
fn a_file_that_is_no_collection_is_left_alone() {
    let db = Db::new();
    db.run("tree", &[]).refusal("no such collection");
    db.run("import", &["none.pgn"]).refusal("cannot open none.pgn");
    db.run("export", &[]).refusal("no such collection");
    fs::write(&db.path, GAMES).unwrap();
    db.import(GAMES).refusal("not a collection");
    assert_eq!(fs::read_to_string(&db.path).unwrap(), GAMES);
}

#[test]
fn a_failed_import_leaves_no_new_collection_unless_it_added_a_game() {
    let db = Db::new();
    for input in ["", "\0\0\0\0", "1. e5 *"] {
        assert_eq!(db.import(input).code, 1, "{input:?}");
        assert_eq!(fs::read_dir(db.folder.path()).unwrap().count(), 0, "{input:?}");
    }
    db.import("1. d4 *\n\n1. e5 *").refusal("1 of 2 games");
    assert!(db.run("tree", &[]).success().starts_with("1 game"));
}

#[test]
fn a_failed_import_leaves_a_file_that_was_there() {
    let db = Db::new();
    fs::write(&db.path, "").unwrap();
    db.import("").refusal("no game");
    assert_eq!(db.run("tree", &[]).success(), "0 games\n");
}

#[test]
fn a_kill_leaves_whole_games() {
    let db = Db::new();
    let mut child = spawn(&["db", "import", &db.path, "-"]);
    // It cannot take this much in without having stored its first games.
    let pgn: String = (0..450).map(bulky_game).collect();
    child.stdin.as_mut().unwrap().write_all(pgn.as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!((1..450).contains(&db.whole_games()));
    assert_eq!((db.import(&pgn).code, db.whole_games()), (0, 450));
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_that_fails_leaves_whole_games() {
    let db = Db::new();
    let pgn = db.file("bulky.pgn", &(0..250).map(bulky_game).collect::<String>());
    let limited = "trap '' XFSZ; ulimit -f 2000; exec \"$@\"";
    let command = ["-c", limited, "-", env!("CARGO_BIN_EXE_tura-cli"), "db", "import", &db.path, &pgn];
    let output = std::process::Command::new("bash").args(command).output().unwrap();
    assert!(
        output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("cannot add to")
    );
    let kept = db.whole_games();
    assert!(kept > 0 && output.stdout == format!("{kept} games added\n").as_bytes());
}

/// A stand-in on loopback that gives these answers in turn.
fn serve(answers: Vec<(u16, String)>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for ((status, body), mut stream) in answers.into_iter().zip(listener.incoming().flatten()) {
            BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
            write!(
                stream,
                "HTTP/1.1 {status} So\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
                body.len()
            )
            .ok();
        }
    });
    address
}

#[test]
fn games_are_fetched_from_either_site() {
    let db = Db::new();
    let stream = "[White \"Ada\"]\n\n1. e4 1-0\n\n[Variant \"Atomic\"]\n\n1. d4 1-0\n";
    let archives = r#"{"archives":["/pub/player/ada/games/2024/01"]}"#;
    let month = r#"{"games":[{"pgn":"1. c4 *","rules":"chess"}]}"#;
    let server = serve(
        [(200, stream), (200, archives), (200, month), (404, "")].map(|(a, b)| (a, b.to_owned())).into(),
    );
    let fetch = |site, name| db.run("fetch", &[site, name, "--server", &server]);
    assert_eq!(fetch("--lichess", "Ada").success(), "1 game added, 1 of other variants left out\n");
    assert_eq!(fetch("--chesscom", "Ada").success(), "1 game added\n");
    fetch("--lichess", "../Ada").refusal("a user name has only");
    fetch("--lichess", "Nobody").refusal("Nobody from Lichess: the site has no such player");
    assert!(db.run("tree", &[]).success().starts_with("2 games"));
}

#[test]
fn a_failed_fetch_leaves_no_empty_collection() {
    let (db, server) = (Db::new(), serve(vec![(404, String::new())]));
    db.run("fetch", &["--lichess", "Nobody", "--server", &server]).refusal("no such player");
    assert_eq!(fs::read_dir(db.folder.path()).unwrap().count(), 0);
}
