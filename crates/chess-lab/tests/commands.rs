//! The lab's commands, on players that need no other program.

use std::{fs, path::Path, process::Command};

use chess_core::Reader;

/// Runs the lab in `folder`, and returns its exit code and all that it printed.
fn lab(folder: &Path, args: &str) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_chess-lab"))
        .args(args.split(' '))
        .current_dir(folder)
        .output()
        .unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_match_plays_each_opening_with_both_colours() {
    let folder = tempfile::tempdir().unwrap();
    let (code, text) = lab(folder.path(), "match level:9,name=Strong greedy --games 6 --pgn games.pgn");
    assert!(code == Some(0) && text.contains("6 games: +6 =0 -0"), "{text}");

    let games: Vec<_> =
        Reader::new(fs::File::open(folder.path().join("games.pgn")).unwrap()).map(Result::unwrap).collect();
    assert_eq!(games.len(), 6);
    assert!(games[0].main_line().next().unwrap().command("eval").is_some());
    for pair in games.chunks(2) {
        assert_eq!(pair[0].start(), pair[1].start());
        assert_eq!((pair[0].tag("White"), pair[1].tag("Black")), (Some("Strong"), Some("Strong")));
    }
}

#[test]
fn a_sequential_test_stops_a_lopsided_match_early() {
    let (_, text) = lab(Path::new("."), "match greedy level:7 --games 5000 --sprt 0,30");
    assert!(text.contains("SPRT [0, 30] failed") && !text.contains("100 games"), "{text}");
}

#[cfg(unix)]
#[test]
fn a_faulty_program_forfeits_and_is_started_again() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    for (on_go, fault) in
        [("exit 1", "2 × faulty crashed"), ("echo bestmove a1h8", "2 × faulty played the illegal move a1h8")]
    {
        let script = format!(
            "#!/bin/sh\nwhile read -r c _; do case $c in uci) echo uciok;; isready) echo readyok;; go) {on_go};; esac; done\n"
        );
        let path = folder.path().join("script");
        fs::write(&path, script).unwrap();
        // A copy made by another process cannot be held open by a test that forks meanwhile.
        assert!(Command::new("cp").arg(&path).arg(folder.path().join("faulty")).status().unwrap().success());
        fs::set_permissions(folder.path().join("faulty"), fs::Permissions::from_mode(0o755)).unwrap();
        let (_, text) = lab(folder.path(), "match ./faulty greedy --games 2 --tc 60");
        assert!(text.contains("+0 =0 -2") && text.contains(fault), "{text}");
    }
}

#[test]
fn an_empty_clock_loses_on_time() {
    let (_, text) = lab(Path::new("."), "match level:3,name=A level:3,name=B --games 2 --tc 0");
    assert!(text.contains("1 × A ran out of time") && text.contains("1 × B ran out of time"), "{text}");
}

#[test]
fn bad_calls_name_their_cause() {
    for (args, code, cause) in [
        ("match level:12 greedy", 1, "has no limit"),
        ("match ./missing,depth=1 greedy", 1, "cannot start ./missing"),
        ("match level:13 greedy", 2, "a level is 1 to 12"),
        ("match greedy greedy --tc fast", 2, "5+0.05"),
        ("match greedy greedy --openings missing.epd", 1, "missing.epd"),
    ] {
        let outcome = lab(Path::new("."), args);
        assert!(outcome.0 == Some(code) && outcome.1.contains(cause), "{args}: {outcome:?}");
    }
}

#[test]
fn a_suite_counts_hits_and_names_misses() {
    let folder = tempfile::tempdir().unwrap();
    let suite = "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id \"right\";\n6k1/5ppp/8/8/8/8/8/R3K3 w - - am Ra8#; id \"wrong\";\n";
    fs::write(folder.path().join("suite.epd"), suite).unwrap();
    assert_eq!(
        lab(folder.path(), "suite level:12,depth=3 suite.epd"),
        (Some(0), "Missed: wrong\nSolved 1 of 2\n".to_owned())
    );
}

#[test]
fn the_mates_check_fails_a_player_that_cannot_mate() {
    let (code, text) = lab(Path::new("."), "mates greedy level:12,depth=3 --starts 1");
    assert!(code == Some(1) && text.contains("Bishop and knight: 0 of 1 mated"), "{text}");
}

#[test]
fn tuning_repeats_exactly_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let [one, two] = [1, 2].map(|threads| {
        assert_eq!(
            lab(
                folder.path(),
                &format!("tune --games 2,2 --nodes 100 --output w.rs --concurrency {threads}")
            )
            .0,
            Some(0)
        );
        fs::read_to_string(folder.path().join("w.rs")).unwrap()
    });
    assert!(one == two && one.contains("// MATERIAL"));
}

/// Forty copies of a short game, so that two are for the test and two for validation.
fn rated_games(folder: &Path) {
    let moves = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O h3 h6 ".replace(' ', " {[%eval 0.2]} ");
    let game = format!("[WhiteElo \"1500\"]\n[BlackElo \"1500\"]\n\n{moves}*\n\n");
    fs::write(folder.join("rated.pgn"), game.repeat(40)).unwrap();
}

#[test]
fn the_trainer_learns_a_game_by_heart_and_keeps_some_games_out() {
    let folder = tempfile::tempdir().unwrap();
    rated_games(folder.path());
    let (code, text) = lab(folder.path(), "people train rated.pgn --epochs 40 --rate 0.02 --output w.bin");
    assert!(
        code == Some(0) && text.contains("8 to validate on") && text.contains("In integers: 100.00%"),
        "{text}"
    );
    assert!(fs::metadata(folder.path().join("w.bin")).unwrap().len() < 3_000_000);
    assert!(lab(folder.path(), "people foresight rated.pgn").1.ends_with("% of 8\n"));
    assert!(
        lab(folder.path(), "people train rated.pgn --games 2 --output w.bin").1.contains("no rated game")
    );
}

#[test]
fn the_generator_resumes_and_the_network_trains_on_its_games() {
    let folder = tempfile::tempdir().unwrap();
    rated_games(folder.path());
    let generate = |files| {
        let args = format!("neural generate rated.pgn --out own --files {files} --per-file 2 --nodes 50");
        lab(folder.path(), &args)
    };
    let second = folder.path().join("own/000001.games");
    assert_eq!(generate(2).0, Some(0));
    let first_time = fs::read(&second).unwrap();
    fs::remove_file(&second).unwrap();
    assert_eq!(generate(3).1, "2 of 3 files\n3 of 3 files\n");
    assert_eq!(fs::read(&second).unwrap(), first_time);

    let train = || lab(folder.path(), "neural train rated.pgn --own own --epochs 1 --output w.bin");
    let (code, text) = train();
    let positions: usize = text.split(' ').next().unwrap().parse().expect(&text);
    assert!(code == Some(0) && positions > 14, "{text}");
    assert!(fs::metadata(folder.path().join("w.bin")).unwrap().len() > 900_000);

    fs::write(&second, format!("{}\t*\te2e5:0\n", chess_core::Position::new().fen())).unwrap();
    let (code, text) = train();
    assert!(code == Some(1) && text.contains("000001.games, line 1"), "{text}");
}

#[test]
fn chances_are_fitted_to_the_results_that_followed_each_score() {
    let folder = tempfile::tempdir().unwrap();
    let games =
        |score: &str, result: &str, count| format!("1. e4 {{[%eval {score}]}} {result}\n\n").repeat(count);
    // Half are won at a pawn's lead, and one in ten at none.
    let level = games("0", "1-0", 1) + &games("0", "0-1", 1) + &games("0", "1/2-1/2", 8);
    let ahead = games("-1", "0-1", 40) + &games("-1", "1/2-1/2", 39) + &games("-1", "1-0", 1);
    fs::write(folder.path().join("games.pgn"), level + &ahead).unwrap();
    let (_, text) = lab(folder.path(), "neural chances games.pgn");
    assert_eq!(text, "90 scores: even odds 100, spread 46\n");
}

#[test]
fn the_review_is_measured_against_a_games_own_scores() {
    let folder = tempfile::tempdir().unwrap();
    let game = "1. f3 {[%eval -0.5]} e5 {[%eval -0.6]} 2. g4 {[%eval #-1]} Qh4# 0-1";
    fs::write(folder.path().join("games.pgn"), game).unwrap();
    let measure = || lab(folder.path(), "review agreement games.pgn --nodes 2000 --cache searches");
    let (code, text) = measure();
    assert!(code == Some(0) && text.contains("a mistake or a blunder: 1 of 1"), "{text}");
    assert!(text.contains("allowed-mate 1") && folder.path().join("searches").exists(), "{text}");
    assert_eq!(measure().1, text);
}
