//! The real window under Xvfb, used as a person would use it.

#![cfg(target_os = "linux")]

use std::{fs, net::TcpListener, process::Command, thread, time::Duration};

use chess_core::{Color, Termination};
use tura_tests::window::{Desktop, moves_of};

// Home on a first launch, and the board with the game to continue on a later one.
const I_HAVE_NEVER_PLAYED: (u32, u32) = (400, 205);
const I_PLAY_REGULARLY: (u32, u32) = (400, 427);
const TWO_PLAYERS: (u32, u32) = (242, 545);
const TWO_PLAYERS_OPTIONS: (u32, u32) = (422, 545);
const LEARN: (u32, u32) = (242, 637);
const MY_GAMES: (u32, u32) = (1060, 730);
const CONTINUE: (u32, u32) = (1006, 321);

// Learn.
const BEGIN_THE_COURSE: (u32, u32) = (600, 118);
const ROOK_ROUTES: [&str; 4] = ["d2 d7", "a1 a6 a6 f6 f6 f3", "b2 b7 b7 g7", "a1 a4 a4 c4 c4 c8 h1 h6 h6 f6"];
const NEXT_EXERCISE: (u32, u32) = (1180, 755);

// My games.
const FIRST_GAME: (u32, u32) = (400, 184);

// The New game screen.
const ONE_MINUTE: (u32, u32) = (560, 185);
const LESS_TIME: (u32, u32) = (540, 349);
const WHITES_NAME: (u32, u32) = (300, 217);
const START_THE_GAME: (u32, u32) = (640, 566);

#[test]
fn from_the_menu_to_a_mate_with_the_mouse() {
    let mut desktop = Desktop::start();
    desktop.launch(&[]);
    desktop.click(TWO_PLAYERS);
    desktop.click_squares("e2 e4 e7 e5");
    desktop.drag("f1", "c4");
    desktop.drag("b8", "c6");
    desktop.click_squares("d1 h5 g8 f6 h5 f7");
    let outcome = desktop.wait_for_moves("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#").outcome().unwrap();
    assert_eq!((outcome.winner(), outcome.termination()), (Some(Color::White), Termination::Checkmate));
}

#[test]
fn a_game_against_the_computer_continues_after_a_kill() {
    let mut desktop = Desktop::start();
    let wait_for_plies = |desktop: &mut Desktop, plies: usize| {
        let check = |record: &chess_core::Record| record.main_line().count() == plies;
        moves_of(&desktop.wait_for_game("data/autosave.ron", "the computer's reply", check))
    };
    desktop.launch(&[]);
    // With no coach, who would stop 2. Nf3 after some replies.
    desktop.click(I_PLAY_REGULARLY);
    desktop.click_squares("e2 e4");
    let before = wait_for_plies(&mut desktop, 2);

    desktop.kill();
    desktop.launch(&[]);
    desktop.click(CONTINUE);
    desktop.click_squares("g1 f3");
    let after = wait_for_plies(&mut desktop, 4);
    assert!(after.starts_with(&format!("{before} Nf3")), "{before} became {after}");
    assert_eq!(fs::read_dir(desktop.path("data/games")).unwrap().count(), 1);
}

#[test]
fn a_timed_game_is_set_up_and_lost_on_time_while_minimised() {
    let mut desktop = Desktop::start();
    desktop.launch(&[]);
    for point in [TWO_PLAYERS_OPTIONS, ONE_MINUTE, LESS_TIME, LESS_TIME, LESS_TIME, WHITES_NAME] {
        desktop.click(point);
    }
    desktop.press("A d a");
    desktop.click(START_THE_GAME);
    desktop.click_squares("e2 e4");
    let record = desktop.wait_for_moves("e4");
    assert_eq!((record.tag("White"), record.tag("TimeControl")), (Some("Ada"), Some("15+0")));

    desktop.minimise();
    let record = desktop.wait_for_game("data/autosave.ron", "a result", |record| record.result().is_some());
    let outcome = record.outcome().unwrap();
    assert_eq!((outcome.winner(), outcome.termination()), (Some(Color::White), Termination::Timeout));
    assert_eq!(record.extension("tura", "clocks"), Some("15000 0"));
}

#[test]
fn a_timed_game_is_resumed_from_my_games() {
    let mut desktop = Desktop::start();
    fs::create_dir_all(desktop.path("data/games")).unwrap();
    let save = r#"(version: 1, start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        moves: ["1. d4 d5"], result: "*", extensions: {"tura": {"id": "old", "computer": "black",
        "level": "4", "time-control": "3600+0", "clocks": "1800000 900000"}})"#;
    fs::write(desktop.path("data/games/old.ron"), save).unwrap();
    desktop.launch(&["--play", "both"]);
    desktop.wait_for_moves("");
    desktop.kill();

    desktop.launch(&[]);
    desktop.click(MY_GAMES);
    desktop.wait_for("the list", |desktop| desktop.path("data/index.ron").exists().then_some(()));
    // The rows follow the list by a few frames. A click too many falls on an empty square.
    desktop.wait_for("the game", |desktop| {
        desktop.click(FIRST_GAME);
        std::thread::sleep(std::time::Duration::from_millis(600));
        fs::read_to_string(desktop.path("data/autosave.ron")).ok().filter(|text| text.contains("d4 d5"))
    });
    desktop.wait_for_moves("d4 d5");
    desktop.press("p");
    desktop.click_squares("g1 f3");
    let record = desktop.wait_for_game("data/games/old.ron", "a reply", |it| it.main_line().count() == 4);
    assert_eq!(record.extension("tura", "level"), Some("4"));
    let clocks = record.extension("tura", "clocks").unwrap().split(' ');
    let minutes: Vec<_> = clocks.map(|left| left.parse::<u32>().unwrap().div_ceil(300_000) * 5).collect();
    assert_eq!(minutes, [30, 15]);
}

#[test]
fn the_keyboard_plays_undoes_copies_restarts_pastes_saves_and_quits() {
    let mut desktop = Desktop::start();
    desktop.launch(&["--play", "both"]);
    // The f of Nf3 is text here, and must not flip the board for the clicks that follow.
    desktop.press("Return e 4 Return e 5 Return N f 3 Return Escape");
    desktop.click_squares("b8 c6");
    desktop.wait_for_moves("e4 e5 Nf3 Nc6");
    desktop.press("u");
    desktop.wait_for_moves("e4 e5 Nf3");
    desktop.press("ctrl+c r Tab Return");
    desktop.wait_for_moves("");
    desktop.press("ctrl+v");
    desktop.wait_for_moves("e4 e5 Nf3");

    desktop.kill();
    fs::copy(desktop.path("data/autosave.ron"), desktop.path("game.ron")).unwrap();
    desktop.launch(&["game.ron"]);
    desktop.press("Return d 6 Return ctrl+s");
    desktop.wait_for_game("game.ron", "the new move", |record| moves_of(record) == "e4 e5 Nf3 d6");
    desktop.press("d 4 Return ctrl+q");
    assert!(desktop.wait_for_exit().success());
    desktop.wait_for_moves("e4 e5 Nf3 d6 d4");
}

#[test]
fn the_first_lesson_is_finished_and_remembered() {
    let mut desktop = Desktop::start();
    desktop.launch(&["--lang", "uk"]);
    desktop.click(I_HAVE_NEVER_PLAYED);
    for (number, route) in (1..).zip(ROOK_ROUTES) {
        collect_stars(&mut desktop, number, route);
        desktop.press("Return");
    }
}

/// Solves an exercise of the first lesson by its shortest route, and waits for the stars to be saved.
fn collect_stars(desktop: &mut Desktop, number: usize, route: &str) {
    desktop.click_squares(route);
    let saved = format!("\"rook-{number}\": 3");
    desktop.wait_for(&saved, |desktop| {
        fs::read_to_string(desktop.path("data/progress.ron")).ok().filter(|text| text.contains(&saved))
    });
}

#[test]
fn a_double_click_on_next_skips_no_exercise() {
    let mut desktop = Desktop::start();
    desktop.launch(&[]);
    desktop.click(LEARN);
    desktop.click(BEGIN_THE_COURSE);
    for (number, route) in (1..=2).zip(ROOK_ROUTES) {
        collect_stars(&mut desktop, number, route);
        desktop.double_click(NEXT_EXERCISE);
    }
}

#[test]
fn a_move_typed_with_no_box_restarts_nothing_and_a_deletion_is_undone() {
    let mut desktop = Desktop::start();
    desktop.launch(&["--play", "both"]);
    desktop.click_squares("e2 e4");
    desktop.press("R e 8 Return");
    desktop.click_squares("e7 e5");
    desktop.wait_for_moves("e4 e5");
    desktop.press("a");
    desktop.wait_for_game("data/autosave.ron", "the analysis, counted as a hint", |record| {
        record.extension("tura", "hints").is_some()
    });
    desktop.press("Delete");
    desktop.wait_for_moves("e4");
    desktop.press("ctrl+z");
    desktop.wait_for_moves("e4 e5");
    desktop.press("ctrl+shift+z");
    desktop.wait_for_moves("e4");
}

#[test]
fn with_no_vulkan_driver_it_plays_on_opengl() {
    let mut desktop = Desktop::start();
    desktop.remove_vulkan();
    desktop.launch(&[]);
    desktop.click(TWO_PLAYERS);
    desktop.click_squares("e2 e4");
    desktop.wait_for_moves("e4");
}

#[test]
fn an_idle_window_goes_to_sleep() {
    let mut desktop = Desktop::start();
    desktop.launch(&["--play", "both"]);
    desktop.press("Return e 4 Return");
    desktop.wait_for_moves("e4");
    desktop.wait_for("two seconds at no more than 2% of a core", |desktop| {
        let ticks = || -> u64 {
            let stat = fs::read_to_string(format!("/proc/{}/stat", desktop.process_id())).unwrap();
            // User and system time, in hundredths of a second.
            stat.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
        };
        let before = ticks();
        thread::sleep(Duration::from_secs(2));
        (ticks() - before <= 4).then_some(())
    });
}

#[test]
fn a_launch_that_fails_says_why() {
    let desktop = Desktop::start();
    let check = |command: &mut Command, status: i32, cause: &str| {
        let output = command.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{message}");
        assert!(message.contains(cause) && !message.contains("panicked"), "{message}");
    };
    fs::write(desktop.path("bad.pgn"), "1. e4 e5\n2. Ke3").unwrap();
    check(desktop.tura().arg("bad.pgn"), 1, "line 2, at “Ke3”: The move is illegal.");
    check(desktop.tura().arg("missing.ron"), 1, "no such file");
    check(desktop.tura().args(["--fen", "8/8/8 w"]), 1, "3 ranks");
    check(desktop.tura().args(["--level", "13"]), 2, "from 1 to 12");
    check(desktop.tura().args(["--play", "green"]), 2, "white, black, both");
    check(desktop.tura().args(["--join", "127.0.0.1:1", "--code", "12"]), 2, "six digits");
    check(desktop.tura().args(["--code", "123456"]), 2, "--host");
    check(desktop.tura().args(["--host", "127.0.0.1:1", "--play", "both"]), 2, "not both");
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    check(desktop.tura().args(["--host", &taken.local_addr().unwrap().to_string()]), 1, "uses that port");
    check(desktop.tura().args(["--lang", "xx"]), 2, "en, uk, ru");
    check(desktop.tura().args(["missing.ron", "--lang", "ru"]), 1, "Не удалось открыть");
    check(desktop.tura().arg("missing.ron").env("LANGUAGE", "uk_UA"), 1, "Не вдалося відкрити");
    check(desktop.tura().env_remove("DISPLAY"), 1, "no display");
    check(desktop.tura().env("WGPU_BACKEND", "metal"), 1, "No usable graphics driver");
    assert!(!desktop.path("data").exists());
}

#[test]
fn two_windows_play_each_other_and_go_on_after_both_are_killed() {
    let (mut host, mut guest) = (Desktop::start(), Desktop::start());
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut moves = Vec::new();
    for pair in [["f3", "e5"], ["g4", "Qh4#"]] {
        host.launch(&["--host", &address, "--code", "135790", "--play", "black"]);
        guest.launch(&["--join", &address, "--code", "135790"]);
        for (desktop, text) in [&mut guest, &mut host].into_iter().zip(pair) {
            desktop.wait_for_moves(&moves.join(" "));
            moves.push(text);
            // A move is refused until the two have connected.
            desktop.wait_for(text, |desktop| {
                let keys: Vec<_> = text.trim_end_matches('#').chars().map(String::from).collect();
                desktop.press(&format!("Return {} Return Escape", keys.join(" ")));
                thread::sleep(Duration::from_secs(1));
                let save = fs::read_to_string(desktop.path("data/autosave.ron")).ok()?;
                save.contains(&format!(" {text}")).then_some(())
            });
        }
        guest.wait_for_moves(&moves.join(" "));
        host.kill();
        guest.kill();
    }
}
