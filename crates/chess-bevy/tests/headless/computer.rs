//! Playing the computer.

use std::{
    thread,
    time::{Duration, Instant},
};

use chess_bevy::{
    base::Screen,
    game::{Seek, computer::Task, session::GameCommand},
};
use chess_core::{Color, Termination};

use crate::harness::{START, TestApp, computer_as};

const BLACK_FIRST: &str = "4k3/4p3/8/8/8/8/4P3/4K3 b - - 0 7";

/// The person has played 1. e4, and the computer is thinking.
fn thinking() -> TestApp {
    let mut app = TestApp::playing(START, computer_as(Color::Black));
    app.click("e2 e4");
    app
}

#[test]
fn the_real_engine_replies() {
    let mut app = TestApp::playing(START, computer_as(Color::Black));
    app.use_real_computer();
    app.click("e2 e4");
    let began = Instant::now();
    while app.session().is_computers_turn() && began.elapsed() < Duration::from_secs(120) {
        thread::sleep(Duration::from_millis(10));
        app.frame();
    }
    assert_eq!(app.session().line().moves.len(), 2);
}

#[test]
fn the_person_cannot_move_for_the_computer() {
    let mut app = thinking();
    app.click("e7 e5");
    app.type_moves("e5");
    assert!(app.notice().starts_with("It is the computer’s move."));
    app.computer_plays("c5");
    assert_eq!((app.moves(), app.notice()), ("e4 c5".into(), "".into()));
}

#[test]
fn undo_while_the_computer_thinks_stops_it_and_drops_its_move() {
    let mut app = thinking();
    let stale = app.request();
    app.send(GameCommand::Undo);
    assert!(stale.stop.is_requested());
    assert_eq!(app.moves(), "");

    // The very same position arises again, and the old answer still does not count.
    app.click("e2 e4");
    app.answer(&stale, "e5");
    assert_eq!(app.moves(), "e4");
    app.computer_plays("c5");
    assert_eq!(app.moves(), "e4 c5");
}

#[test]
fn a_move_that_arrives_in_the_frame_of_an_undo_is_dropped() {
    let mut app = thinking();
    let request = app.request();
    app.bevy.world_mut().write_message(GameCommand::Undo);
    app.answer(&request, "e5");
    assert_eq!(app.moves(), "");
}

#[test]
fn restarting_opening_and_resigning_drop_the_move_too() {
    type Interruption = fn(&mut TestApp);
    let interruptions: [(Interruption, &str); 3] = [
        (|app| app.confirm(GameCommand::Restart), ""),
        (|app| app.paste("1. d4 *"), "d4"),
        (|app| app.confirm(GameCommand::Resign), "e4"),
    ];
    for (interrupt, moves) in interruptions {
        let mut app = thinking();
        let stale = app.request();
        interrupt(&mut app);
        app.answer(&stale, "e5");
        assert!(stale.stop.is_requested());
        assert_eq!(app.moves(), moves);
    }
}

#[test]
fn the_computer_waits_while_the_game_is_not_on_screen() {
    let mut app = thinking();
    let cut_short = app.request();
    app.show(Screen::Menu);
    app.show(Screen::Game);
    app.answer(&cut_short, "a6");
    app.computer_plays("e5");
    assert_eq!(app.moves(), "e4 e5");
}

#[test]
fn undo_returns_to_the_persons_turn_also_after_mate() {
    let mut app = TestApp::playing(START, computer_as(Color::Black));
    for (own, reply) in [("f3", "e5"), ("g4", "Qh4")] {
        app.type_moves(own);
        app.computer_plays(reply);
    }
    assert_eq!(app.session().line().outcome.unwrap().winner(), Some(Color::Black));
    app.send(GameCommand::Undo);
    assert_eq!((app.moves(), app.session().obstacle()), ("f3 e5".into(), None));
}

#[test]
fn undo_works_from_a_fen_with_black_first() {
    let mut app = TestApp::playing(BLACK_FIRST, computer_as(Color::White));
    app.type_moves("e5");
    app.computer_plays("e4");
    app.send(GameCommand::Undo);
    assert_eq!(app.session().shown().fen(), BLACK_FIRST);

    let mut app = TestApp::playing(BLACK_FIRST, computer_as(Color::Black));
    app.computer_plays("e5");
    app.type_moves("e4");
    app.computer_plays("Ke7");
    app.send(GameCommand::Undo);
    app.send(GameCommand::Undo);
    assert_eq!((app.moves(), app.notice()), ("e5".into(), "There is no move to take back.".into()));
}

#[test]
fn a_reply_leaves_an_earlier_position_on_the_board() {
    let mut app = thinking();
    app.send(GameCommand::Seek(Seek::Start));
    app.computer_plays("e5");
    assert_eq!((app.moves(), app.session().viewed()), ("e4 e5".into(), 0));
}

#[test]
fn the_computer_answers_a_draw_offer_and_plays_on_if_it_declines() {
    let mut app = thinking();
    for accepts in [false, true] {
        assert_eq!(app.request().task, Task::Move);
        app.send(GameCommand::OfferDraw);
        let offer = app.request();
        assert_eq!((offer.task, offer.side), (Task::Draw, Color::Black));
        app.channel
            .replies
            .send((offer.ticket, GameCommand::AnswerDraw { revision: offer.revision, accepts }))
            .unwrap();
        app.frame();
        assert_eq!(app.notice().starts_with("The computer declines"), !accepts);
    }
    assert_eq!(app.session().line().outcome.unwrap().termination(), Termination::Agreement);
}
