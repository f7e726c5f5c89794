//! Timed games. Time is the test's to give: only [`TestApp::wait`] lets any pass.

use std::{fs, time::Duration};

use chess_bevy::{
    base::{
        Screen,
        text::{Strings, chess},
    },
    board::Cue,
    game::{Quit, Seek, files::FileCommand, session::GameCommand},
};
use chess_core::{Color, Record};
use chess_store::{
    game_setup::{Opponent, TimeControl},
    games::Format,
};

use crate::harness::{START, TestApp, computer_as};

/// Two players with a minute each and two seconds a move, after 1. e4 e5: White's clock runs.
fn ticking() -> TestApp {
    let mut app = TestApp::timed(START, Opponent::Friend, TimeControl::new(60, 2));
    app.type_moves("e4");
    app.wait(10.0);
    app.type_moves("e5");
    app
}

fn exported(app: &mut TestApp) -> String {
    app.file(FileCommand::Write(app.path("out.pgn"), Format::Pgn));
    fs::read_to_string(app.path("out.pgn")).unwrap()
}

#[test]
fn a_game_has_no_clock_unless_one_is_chosen() {
    let mut app = TestApp::after("e4");
    app.wait(100_000.0);
    app.send(GameCommand::Pause);
    assert_eq!(app.notice(), "This game has no clock to stop.");
    assert!(app.session().clock().is_none() && app.session().obstacle().is_none());
}

#[test]
fn the_clock_starts_after_the_first_move_and_adds_the_increment() {
    let mut app = TestApp::timed(START, Opponent::Friend, TimeControl::new(60, 2));
    app.wait(500.0);
    app.type_moves("e4");
    app.wait(10.0);
    assert_eq!(app.clocks(), "1:00 0:50");
    app.type_moves("e5");
    app.send(GameCommand::Seek(Seek::Start));
    app.wait(4.25);
    assert_eq!(app.clocks(), "0:56 0:52");
    assert_eq!(app.session().clock().unwrap().until_next_digit(), Some(Duration::from_millis(750)));
    let pgn = exported(&mut app);
    assert!(pgn.contains("[TimeControl \"60+2\"]") && pgn.contains("e5 { [%clk 0:00:52.0] }"), "{pgn}");
}

#[test]
fn the_banner_the_save_and_the_pgn_agree_on_a_fallen_flag() {
    for (fen, first, result, banner) in [
        (START, "e4", "1-0", "White wins. Black ran out of time."),
        ("4k3/4q3/8/8/8/8/8/K7 w - - 0 1", "Kb1", "1/2-1/2", "the other could not give mate"),
        ("4k3/4p3/8/8/8/8/8/KN6 w - - 0 1", "Nc3", "1-0", "Black ran out of time."),
    ] {
        let mut app = TestApp::timed(fen, Opponent::Friend, TimeControl::new(60, 0));
        app.type_moves(first);
        app.wait(59.999);
        assert_eq!((app.clocks(), app.session().line().outcome), ("1:00 0:01".into(), None));
        // One long frame, as when the window has slept.
        app.wait(3600.0);
        let outcome = app.session().line().outcome.unwrap();
        assert!(app.get::<Strings>().whole(&chess::outcome(outcome, Opponent::Friend)).contains(banner));
        assert_eq!((app.clocks(), outcome.result().to_string()), ("1:00 0:00".into(), result.into()));
        assert_eq!(Record::parse(exported(&mut app)).unwrap().outcome(), Some(outcome));
        assert_eq!(app.launch_again().session().line().outcome, Some(outcome));
    }
}

#[test]
fn a_move_that_comes_after_the_flag_is_too_late() {
    let mut app = ticking();
    app.bevy.world_mut().write_message(GameCommand::Typed("Nf3".into()));
    app.wait(60.0);
    assert_eq!(app.moves(), "e4 e5");
    assert_eq!(app.session().line().outcome.unwrap().winner(), Some(Color::Black));
}

#[test]
fn every_ending_stops_the_clock() {
    type Ending = fn(&mut TestApp);
    let endings: [Ending; 4] = [
        |app| app.type_moves("Bc4 Nc6 Qh5 Nf6 Qxf7"),
        |app| app.type_moves("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"),
        |app| app.confirm(GameCommand::Resign),
        |app| {
            app.send(GameCommand::OfferDraw);
            app.send(GameCommand::AnswerDraw { revision: app.session().revision(), accepts: true });
        },
    ];
    for end in endings {
        let mut app = ticking();
        end(&mut app);
        let ended = (app.clocks(), app.session().line().outcome.unwrap());
        app.wait(1000.0);
        assert_eq!((app.clocks(), app.session().line().outcome.unwrap()), ended);
    }
}

#[test]
fn undo_restores_the_clock_also_after_a_flag_and_a_relaunch() {
    let mut app = ticking();
    app.wait(7.0);
    app.type_moves("Nf3");
    app.wait(99.0);
    let mut app = app.launch_again();
    app.show(Screen::Game);
    for clocks in ["0:55 0:52", "1:00 0:52", "1:00 1:00", "1:00 1:00"] {
        app.send(GameCommand::Undo);
        assert_eq!((app.clocks(), app.session().line().outcome), (clocks.into(), None));
    }
    app.wait(99.0);
    assert_eq!((app.moves(), app.clocks()), ("".into(), "1:00 1:00".into()));
    assert!(!exported(&mut app).contains("forfeit"));
}

#[test]
fn a_pause_stops_the_clock_the_player_and_the_computer() {
    let mut app = TestApp::timed(START, computer_as(Color::Black), TimeControl::new(60, 0));
    app.type_moves("e4");
    let cut_short = app.request();
    app.bevy.world_mut().write_message(GameCommand::Pause);
    app.answer(&cut_short, "a6");
    app.wait(999.0);
    assert_eq!((app.moves(), app.clocks()), ("e4".into(), "1:00 1:00".into()));
    app.send(GameCommand::Pause);
    app.wait(5.0);
    app.computer_plays("e5");
    app.send(GameCommand::Pause);
    app.click("g1 f3");
    assert_eq!(app.moves(), "e4 e5");
    app.type_moves("Nf3");
    assert!(app.notice().starts_with("The game is paused."));
    app.send(GameCommand::Pause);
    app.type_moves("Nf3");
    let clock = app.request().clock.unwrap();
    assert_eq!((clock.left(Color::Black), clock.running), (Duration::from_secs(55), Some(Color::Black)));
}

#[test]
fn the_time_of_an_unfinished_turn_is_kept_on_leaving_or_quitting() {
    type Leaving = fn(&mut TestApp);
    let ways: [Leaving; 3] =
        [|app| app.show(Screen::Menu), |app| app.send(GameCommand::Pause), |app| app.send(Quit::IfSafe)];
    for leave in ways {
        let mut app = ticking();
        app.wait(20.0);
        leave(&mut app);
        let mut again = app.launch_again();
        again.wait(999.0);
        again.show(Screen::Game);
        again.wait(1.0);
        assert_eq!(again.clocks(), "0:39 0:52");
    }
}

#[test]
fn an_opened_game_waits_and_a_restarted_one_has_full_clocks() {
    let mut app = ticking();
    app.wait(20.0);
    app.file(FileCommand::Write(app.path("game.ron"), Format::Save));
    app.open(&app.path("game.ron"));
    app.wait(999.0);
    assert_eq!((app.clocks(), app.session().is_paused()), ("0:40 0:52".into(), true));
    app.confirm(GameCommand::Restart);
    assert_eq!((app.clocks(), app.session().is_paused()), ("1:00 1:00".into(), false));
}

#[test]
fn low_time_sounds_once_and_then_the_end() {
    let mut app = ticking();
    app.cues.clear();
    for seconds in [49.0, 2.0, 2.0, 60.0, 60.0] {
        app.wait(seconds);
    }
    assert_eq!(app.cues, [Cue::LowTime, Cue::GameEnd]);
}
