//! Playing the computer.

use std::{
    thread,
    time::{Duration, Instant},
};

use chess_bevy::{
    Screen, Waker,
    computer::{Computer, Question},
    session::{GameCommand, Seek},
};
use chess_core::{Color, Termination};

use crate::table::{START, Table, computer_as};

const BLACK_FIRST: &str = "4k3/4p3/8/8/8/8/4P3/4K3 b - - 0 7";

/// The person has played 1. e4, and the computer is thinking.
fn thinking() -> Table {
    let mut table = Table::playing(START, computer_as(Color::Black));
    table.click("e2 e4");
    table
}

#[test]
fn the_real_engine_replies() {
    let mut table = Table::playing(START, computer_as(Color::Black));
    table.app.insert_resource(Computer::engine(Waker::default()));
    table.click("e2 e4");
    let began = Instant::now();
    while table.session().is_computers_turn() && began.elapsed() < Duration::from_secs(120) {
        thread::sleep(Duration::from_millis(10));
        table.frame();
    }
    assert_eq!(table.session().line().moves.len(), 2);
}

#[test]
fn the_person_cannot_move_for_the_computer() {
    let mut table = thinking();
    table.click("e7 e5");
    table.type_moves("e5");
    assert!(table.notice().starts_with("It is the computer’s move."));
    table.computer_plays("c5");
    assert_eq!((table.moves(), table.notice()), ("e4 c5".into(), "".into()));
}

#[test]
fn undo_while_the_computer_thinks_stops_it_and_drops_its_move() {
    let mut table = thinking();
    let stale = table.request();
    table.send(GameCommand::Undo);
    assert!(stale.stop.is_requested());
    assert_eq!(table.moves(), "");

    // The very same position arises again, and the old answer still does not count.
    table.click("e2 e4");
    table.answer(&stale, "e5");
    assert_eq!(table.moves(), "e4");
    table.computer_plays("c5");
    assert_eq!(table.moves(), "e4 c5");
}

#[test]
fn a_move_that_arrives_in_the_frame_of_an_undo_is_dropped() {
    let mut table = thinking();
    let request = table.request();
    table.app.world_mut().write_message(GameCommand::Undo);
    table.answer(&request, "e5");
    assert_eq!(table.moves(), "");
}

#[test]
fn restarting_opening_and_resigning_drop_the_move_too() {
    type Interruption = fn(&mut Table);
    let interruptions: [(Interruption, &str); 3] = [
        (|table| table.send(GameCommand::Restart), ""),
        (|table| table.paste("1. d4 *"), "d4"),
        (|table| table.send(GameCommand::Resign), "e4"),
    ];
    for (interrupt, moves) in interruptions {
        let mut table = thinking();
        let stale = table.request();
        interrupt(&mut table);
        table.answer(&stale, "e5");
        assert!(stale.stop.is_requested());
        assert_eq!(table.moves(), moves);
    }
}

#[test]
fn the_computer_waits_while_the_game_is_not_on_screen() {
    let mut table = thinking();
    let cut_short = table.request();
    table.app.insert_resource(Screen::Menu);
    table.frame();
    table.app.insert_resource(Screen::Game);
    table.frame();
    table.answer(&cut_short, "a6");
    table.computer_plays("e5");
    assert_eq!(table.moves(), "e4 e5");
}

#[test]
fn undo_returns_to_the_persons_turn_also_after_mate() {
    let mut table = Table::playing(START, computer_as(Color::Black));
    for (own, reply) in [("f3", "e5"), ("g4", "Qh4")] {
        table.type_moves(own);
        table.computer_plays(reply);
    }
    assert_eq!(table.session().line().outcome.unwrap().winner(), Some(Color::Black));
    table.send(GameCommand::Undo);
    assert_eq!((table.moves(), table.session().obstacle()), ("f3 e5".into(), None));
}

#[test]
fn undo_works_from_a_fen_with_black_first() {
    let mut table = Table::playing(BLACK_FIRST, computer_as(Color::White));
    table.type_moves("e5");
    table.computer_plays("e4");
    table.send(GameCommand::Undo);
    assert_eq!(table.session().shown().fen(), BLACK_FIRST);

    let mut table = Table::playing(BLACK_FIRST, computer_as(Color::Black));
    table.computer_plays("e5");
    table.type_moves("e4");
    table.computer_plays("Ke7");
    table.send(GameCommand::Undo);
    table.send(GameCommand::Undo);
    assert_eq!((table.moves(), table.notice()), ("e5".into(), "There is no move to take back.".into()));
}

#[test]
fn a_reply_leaves_an_earlier_position_on_the_board() {
    let mut table = thinking();
    table.send(GameCommand::Seek(Seek::Start));
    table.computer_plays("e5");
    assert_eq!((table.moves(), table.session().viewed()), ("e4 e5".into(), 0));
}

#[test]
fn the_computer_answers_a_draw_offer_and_plays_on_if_it_declines() {
    let mut table = thinking();
    for accepts in [false, true] {
        assert_eq!(table.request().question, Question::Move);
        table.send(GameCommand::OfferDraw);
        let offer = table.request();
        assert_eq!((offer.question, offer.side), (Question::Draw, Color::Black));
        table
            .mind
            .replies
            .send((offer.ticket, GameCommand::AnswerDraw { revision: offer.revision, accepts }))
            .unwrap();
        table.frame();
        assert_eq!(table.notice().starts_with("The computer declines"), !accepts);
    }
    assert_eq!(table.session().line().outcome.unwrap().termination(), Termination::Agreement);
}
