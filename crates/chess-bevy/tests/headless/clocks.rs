//! Timed games. Time is the test's to give: only [`Table::wait`] lets any pass.

use std::{fs, time::Duration};

use chess_bevy::{
    Screen,
    session::{GameCommand, Seek},
    sound::Cue,
    storage::{FileCommand, Format},
    terms::{Opponent, TimeControl},
    text::{Strings, chess},
};
use chess_core::{Color, Record};

use crate::table::{START, Table, computer_as};

/// Two players with a minute each and two seconds a move, after 1. e4 e5: White's clock runs.
fn ticking() -> Table {
    let mut table = Table::timed(START, Opponent::Friend, TimeControl::new(60, 2));
    table.type_moves("e4");
    table.wait(10.0);
    table.type_moves("e5");
    table
}

fn exported(table: &mut Table) -> String {
    table.file(FileCommand::Write(table.path("out.pgn"), Format::Pgn));
    fs::read_to_string(table.path("out.pgn")).unwrap()
}

#[test]
fn a_game_has_no_clock_unless_one_is_chosen() {
    let mut table = Table::after("e4");
    table.wait(100_000.0);
    table.send(GameCommand::Pause);
    assert_eq!(table.notice(), "This game has no clock to stop.");
    assert!(table.session().clock().is_none() && table.session().obstacle().is_none());
}

#[test]
fn the_clock_starts_after_the_first_move_and_adds_the_increment() {
    let mut table = Table::timed(START, Opponent::Friend, TimeControl::new(60, 2));
    table.wait(500.0);
    table.type_moves("e4");
    table.wait(10.0);
    assert_eq!(table.clocks(), "1:00 0:50");
    table.type_moves("e5");
    table.send(GameCommand::Seek(Seek::Start));
    table.wait(4.25);
    assert_eq!(table.clocks(), "0:56 0:52");
    assert_eq!(table.session().clock().unwrap().until_next_digit(), Some(Duration::from_millis(750)));
    let pgn = exported(&mut table);
    assert!(pgn.contains("[TimeControl \"60+2\"]") && pgn.contains("e5 { [%clk 0:00:52.0] }"), "{pgn}");
}

#[test]
fn the_banner_the_save_and_the_pgn_agree_on_a_fallen_flag() {
    for (fen, first, result, banner) in [
        (START, "e4", "1-0", "White wins. Black ran out of time."),
        ("4k3/4q3/8/8/8/8/8/K7 w - - 0 1", "Kb1", "1/2-1/2", "the other could not give mate"),
        ("4k3/4p3/8/8/8/8/8/KN6 w - - 0 1", "Nc3", "1-0", "Black ran out of time."),
    ] {
        let mut table = Table::timed(fen, Opponent::Friend, TimeControl::new(60, 0));
        table.type_moves(first);
        table.wait(59.999);
        assert_eq!((table.clocks(), table.session().line().outcome), ("1:00 0:01".into(), None));
        // One long frame, as when the window has slept.
        table.wait(3600.0);
        let outcome = table.session().line().outcome.unwrap();
        assert!(table.get::<Strings>().whole(&chess::outcome(outcome, Opponent::Friend)).contains(banner));
        assert_eq!((table.clocks(), outcome.result().to_string()), ("1:00 0:00".into(), result.into()));
        assert_eq!(Record::parse(exported(&mut table)).unwrap().outcome(), Some(outcome));
        assert_eq!(table.launch_again().session().line().outcome, Some(outcome));
    }
}

#[test]
fn a_move_that_comes_after_the_flag_is_too_late() {
    let mut table = ticking();
    table.app.world_mut().write_message(GameCommand::Typed("Nf3".into()));
    table.wait(60.0);
    assert_eq!(table.moves(), "e4 e5");
    assert_eq!(table.session().line().outcome.unwrap().winner(), Some(Color::Black));
}

#[test]
fn every_ending_stops_the_clock() {
    type Ending = fn(&mut Table);
    let endings: [Ending; 4] = [
        |table| table.type_moves("Bc4 Nc6 Qh5 Nf6 Qxf7"),
        |table| table.type_moves("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"),
        |table| table.send(GameCommand::Resign),
        |table| {
            table.send(GameCommand::OfferDraw);
            table.send(GameCommand::AnswerDraw { revision: table.session().revision(), accepts: true });
        },
    ];
    for end in endings {
        let mut table = ticking();
        end(&mut table);
        let ended = (table.clocks(), table.session().line().outcome.unwrap());
        table.wait(1000.0);
        assert_eq!((table.clocks(), table.session().line().outcome.unwrap()), ended);
    }
}

#[test]
fn undo_restores_the_clock_also_after_a_flag_and_a_relaunch() {
    let mut table = ticking();
    table.wait(7.0);
    table.type_moves("Nf3");
    table.wait(99.0);
    let mut table = table.launch_again();
    table.show(Screen::Game);
    for clocks in ["0:55 0:52", "1:00 0:52", "1:00 1:00", "1:00 1:00"] {
        table.send(GameCommand::Undo);
        assert_eq!((table.clocks(), table.session().line().outcome), (clocks.into(), None));
    }
    table.wait(99.0);
    assert_eq!((table.moves(), table.clocks()), ("".into(), "1:00 1:00".into()));
    assert!(!exported(&mut table).contains("forfeit"));
}

#[test]
fn a_pause_stops_the_clock_the_player_and_the_computer() {
    let mut table = Table::timed(START, computer_as(Color::Black), TimeControl::new(60, 0));
    table.type_moves("e4");
    let cut_short = table.request();
    table.app.world_mut().write_message(GameCommand::Pause);
    table.answer(&cut_short, "a6");
    table.wait(999.0);
    assert_eq!((table.moves(), table.clocks()), ("e4".into(), "1:00 1:00".into()));
    table.send(GameCommand::Pause);
    table.wait(5.0);
    table.computer_plays("e5");
    table.send(GameCommand::Pause);
    table.click("g1 f3");
    assert_eq!(table.moves(), "e4 e5");
    table.type_moves("Nf3");
    assert!(table.notice().starts_with("The game is paused."));
    table.send(GameCommand::Pause);
    table.type_moves("Nf3");
    let clock = table.request().clock.unwrap();
    assert_eq!((clock.left(Color::Black), clock.running), (Duration::from_secs(55), Some(Color::Black)));
}

#[test]
fn the_time_of_an_unfinished_turn_is_kept_on_leaving_or_quitting() {
    type Leaving = fn(&mut Table);
    let ways: [Leaving; 3] = [
        |table| table.show(Screen::Menu),
        |table| table.send(GameCommand::Pause),
        |table| table.send(GameCommand::Quit),
    ];
    for leave in ways {
        let mut table = ticking();
        table.wait(20.0);
        leave(&mut table);
        let mut again = table.launch_again();
        again.wait(999.0);
        again.show(Screen::Game);
        again.wait(1.0);
        assert_eq!(again.clocks(), "0:39 0:52");
    }
}

#[test]
fn an_opened_game_waits_and_a_restarted_one_has_full_clocks() {
    let mut table = ticking();
    table.wait(20.0);
    table.file(FileCommand::Write(table.path("game.ron"), Format::Save));
    table.open(&table.path("game.ron"));
    table.wait(999.0);
    assert_eq!((table.clocks(), table.session().is_paused()), ("0:40 0:52".into(), true));
    table.send(GameCommand::Restart);
    assert_eq!((table.clocks(), table.session().is_paused()), ("1:00 1:00".into(), false));
}

#[test]
fn low_time_sounds_once_and_then_the_end() {
    let mut table = ticking();
    table.cues.clear();
    for seconds in [49.0, 2.0, 2.0, 60.0, 60.0] {
        table.wait(seconds);
    }
    assert_eq!(table.cues, [Cue::LowTime, Cue::GameEnd]);
}
