use crate::{Finished, finish, run, spawn};

const THREE_GAMES: &str = "1. e4 {Open} e5 (1... c5) 1-0\n\n1. d4 d5\n2. Ke3 0-1\n\n1. Nf3 *\n";

fn convert(input: &str, options: &str) -> Finished {
    let args: Vec<_> = ["convert", "-"].into_iter().chain(options.split(' ')).collect();
    finish(spawn(&args), input)
}

#[test]
fn a_file_becomes_standard_pgn() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../chess-core/tests/cases/pgn/cp1251-score-sheet.pgn");
    assert_eq!(
        run(&["convert", path, "--to", "pgn"]).success(),
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n\
         [Result \"*\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O *\n\n"
    );
}

#[test]
fn good_games_are_written_and_bad_ones_reported() {
    let cause = "game 2, line 4, at 2. Ke3: illegal move";
    let pgn = convert(THREE_GAMES, "--to pgn").refusal(cause);
    assert!(pgn.contains("1. e4 { Open } 1... e5 (1... c5) 1-0\n") && pgn.contains("1. Nf3 *\n"), "{pgn}");
    assert_eq!(pgn.matches("[Event").count(), 2);

    let list = convert(THREE_GAMES, "--to ron").refusal(cause);
    assert!(list.starts_with('['));
    assert_eq!(convert(&list, "--to pgn").success(), pgn);
}

#[test]
fn one_game_is_one_save() {
    let save = convert("1. Nf3 *", "--to ron").success();
    assert!(save.starts_with("(\n    version: 1,"), "{save}");
    assert_eq!(convert(THREE_GAMES, "--to ron --game 3").success(), save);
}

#[test]
fn a_game_that_is_bad_or_not_there_cannot_be_picked() {
    assert_eq!(convert(THREE_GAMES, "--to pgn --game 2").refusal("Ke3"), "");
    assert_eq!(convert(THREE_GAMES, "--to pgn --game 4").refusal("no game 4: the input holds 3"), "");
}

#[test]
fn a_score_sheet_follows_the_notation_and_the_language() {
    for (options, sheet) in [
        ("--to text", "1. Nf3 a5\n2. Rg1\n*\n"),
        ("--to text --notation figurine", "1. ♘f3 a5\n2. ♖g1\n*\n"),
        ("--to text --lang uk", "1. Кf3 a5\n2. Тg1\n*\n"),
        ("--to text --notation long --lang ru", "1. Кg1–f3 a7–a5\n2. Лh1–g1\n*\n"),
    ] {
        assert_eq!(convert("1. Nf3 a5 2. Rg1", options).success(), sheet);
    }
}

#[test]
fn other_formats_say_that_they_ignore_the_language() {
    let finished = convert("1. Nf3", "--to pgn --lang ru");
    assert!(
        finished.code == 0 && finished.stdout.contains("1. Nf3") && finished.stderr.contains("--to text")
    );
}

#[test]
fn input_with_no_game_is_refused() {
    for input in ["", " \n", "<html>Not found</html>"] {
        assert_eq!(convert(input, "--to ron").refusal("no game was found"), "");
    }
    assert_eq!(run(&["convert", "missing.pgn", "--to", "pgn"]).refusal("cannot open missing.pgn"), "");
}

#[test]
fn a_long_input_shows_progress_apart_from_the_games() {
    let finished = convert(&format!("1. e4 {{{}}} *\n", "x".repeat(10_000)).repeat(500), "--to text");
    assert_eq!((finished.code, finished.stdout), (0, vec!["1. e4\n*\n"; 500].join("\n")));
    assert!(finished.stderr.starts_with("tura-cli: read 4 MB"), "{}", finished.stderr);
}

#[test]
fn a_repair_is_reported_and_is_no_failure() {
    for options in ["--to pgn", "--to pgn --game 2"] {
        let finished = convert("1. d4 *\n1. e4 e5 2. Nf3 (2. Nf4) Nc6 *", options);
        assert_eq!((finished.code, finished.stderr.lines().count()), (0, 1));
        assert!(
            finished.stderr.starts_with("tura-cli: warning: game 2, line 2, at Nf4"),
            "{}",
            finished.stderr
        );
        assert!(finished.stdout.contains("2. Nf3 { 2. Nf4 } 2... Nc6"));
    }
}

#[test]
fn an_encoding_can_be_named() {
    assert!(convert("[White \"é\"] 1. e4", "--to pgn --encoding latin-1").success().contains("Ã©"));
    let finished = run(&["convert", "-", "--to", "pgn", "--encoding", "morse"]);
    assert!(finished.code == 2 && finished.stderr.contains("morse is not a known encoding"));
}

#[test]
fn a_doubtful_encoding_is_named_with_the_option_that_settles_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let convert = |bytes: &[u8], options: &[&str]| {
        std::fs::write(&file, bytes).unwrap();
        run(&[&["convert", file.path().to_str().unwrap(), "--to", "pgn"], options].concat())
    };
    let advice = "taken to be windows-1252; --encoding names another";
    let name = b"[White \"Erd\xf5s\"] 1. e4";
    assert!(convert(b"[White \"Pe\xa4a\"] 1. e4", &[]).stderr.contains(advice));
    assert!(convert(name, &["--encoding", "utf-8"]).stderr.contains("taken to be UTF-8; --encoding"));
    assert!(convert(name, &["--encoding", "cp1250"]).success().contains("Erdős"));

    let knight = b"1. e4 e5 2. \x8af3";
    convert(knight, &[]).refusal(advice);
    convert(knight, &["--game", "1"]).refusal(advice);
    assert!(convert(knight, &["--encoding", "cp866"]).success().contains("2. Nf3"));
}

#[test]
fn escape_codes_in_a_name_are_shown_as_text() {
    run(&["convert", "a\u{1b}[2Jb\n.pgn", "--to", "pgn"]).refusal(r"cannot open a\u{1b}[2Jb\n.pgn");
}
