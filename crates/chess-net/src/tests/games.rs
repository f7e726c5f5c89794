//! The rules of offers and clocks, and actions that cross on the way.

use chess_core::Termination;

use super::*;
use crate::{News, Offer, plain_name};

fn termination(pair: &Pair) -> Option<Termination> {
    pair.contest().game().outcome().map(|outcome| outcome.termination())
}

#[test]
fn the_clocks_run_from_the_first_move_and_the_host_alone_calls_the_flag() {
    let mut pair = Pair::new();
    pair.play("H:e2e4 G:e7e5");
    assert_eq!(pair.guest.clocks(), ([60, 61].map(Duration::from_secs), Some(Color::White)));
    pair.guest.poll(Duration::from_secs(100));
    assert!(termination(&pair).is_none() && !pair.guest.act(Action::Flag) && !pair.host.act(Action::Flag));
    pair.host.poll(Duration::from_secs(60));
    pair.agree();
    assert_eq!(termination(&pair), Some(Termination::Timeout));
}

#[test]
fn the_clocks_stand_while_the_other_side_is_away() {
    let Pair { mut host, guest } = {
        let mut pair = Pair::new();
        pair.play("H:e2e4");
        pair
    };
    drop(guest);
    wait([&mut host], |[host]| host.status() == Status::Left);
    host.poll(Duration::from_secs(100));
    assert_eq!(host.clocks(), ([Duration::from_secs(60); 2], None));
    assert!(!host.act(Action::Resign));
}

#[test]
fn offers_need_consent_lapse_and_cannot_be_repeated() {
    let mut pair = Pair::new();
    assert!(
        !pair.guest.act(Action::Offer(Offer::Takeback)) && !pair.guest.act(Action::Offer(Offer::Rematch))
    );
    pair.play("H:draw H:e2e4");
    assert_eq!(pair.contest().offer(), Some((Role::Host, Offer::Draw)));
    pair.play("G:e7e5 H:takeback");
    assert!(pair.guest.act(Action::Decline));
    while pair.host.poll(Duration::ZERO) != [News::Declined] {
        assert_eq!(pair.host.status(), Status::Connected);
    }
    assert!(!pair.host.act(Action::Offer(Offer::Takeback)));
    pair.agree();
    pair.play("H:g1f3 G:b8c6 H:takeback G:takeback");
    assert_eq!((moves_of(&pair.guest), pair.contest().takebacks()), ("e4 e5".into(), 1));
    pair.play("G:draw H:draw");
    assert_eq!(termination(&pair), Some(Termination::Agreement));
    pair.play("H:rematch G:rematch G:g1f3 H:g8f6 G:f3g1 H:f6g8 G:g1f3 H:g8f6 G:f3g1 H:f6g8 G:claim");
    assert_eq!(termination(&pair), Some(Termination::ThreefoldRepetition));
}

#[test]
fn actions_that_cross_end_no_link() {
    for (by_host, by_guest, moves, is_over) in [
        ("resign", "e7e5", "e4", true),
        ("draw", "e7e5", "e4 e5", false),
        ("draw", "draw", "e4", true),
        ("takeback", "e7e5", "e4 e5", false),
    ] {
        let mut pair = Pair::new();
        pair.play("H:e2e4");
        assert!(pair.host.act(by_host.to_owned().into()) && pair.guest.act(by_guest.to_owned().into()));
        pair.agree();
        assert_eq!((moves_of(&pair.guest), termination(&pair).is_some()), (moves.into(), is_over));
    }
}

#[test]
fn a_name_is_one_short_line_of_plain_text() {
    assert_eq!(plain_name(" Bo\n\u{202e}Peep\0 "), "Bo Peep");
    let mut host = host();
    let mut guest = Peer::join(host.address(), code(), "", wake());
    wait([&mut guest], |[guest]| guest.link.is_some());
    wait([&mut host], |[host]| host.contest().is_some());
    assert_eq!(host.contest().unwrap().terms().names, ["Ада", ""]);
    let written =
        serde_json::to_string(host.contest().unwrap().terms()).unwrap().replace("Ада", &"я".repeat(5_000));
    assert_eq!(serde_json::from_str::<Terms>(&written).unwrap().names[0], "я".repeat(40));
}

#[test]
fn a_code_is_six_digits() {
    assert_eq!(" 012 345".parse::<Code>().unwrap().to_string(), "012345");
    assert!(["12345", "1234567", "+12345", "12345x"].iter().all(|text| text.parse::<Code>().is_err()));
    assert_ne!([Code::random(); 2], [Code::random(), Code::random()]);
}

#[test]
fn a_host_on_loopback_announces_nothing() {
    for address in ["127.0.0.1:1", "[::1]:1", "[::ffff:127.0.0.1]:1"] {
        assert!(crate::discovery::Announcement::start(address.parse().unwrap(), "").is_none());
    }
}
