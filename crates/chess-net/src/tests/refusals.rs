//! Each thing for which a caller is turned away, or a link is ended.

use std::{
    io::Write,
    net::{TcpListener, TcpStream},
};

use super::{
    proxy::{Fate, Proxy},
    *,
};
use crate::{
    Fault, News,
    contest::Event,
    wire::{Message, frame},
};

fn ours(fault: Fault) -> Status {
    Status::Ended { fault, is_theirs: false }
}

/// After 1. e4 e5, one side sends these bytes over the encrypted link. Both must then know the
/// fault, and have the game.
fn misbehave(role: Role, texts: Vec<Vec<u8>>, fault: Fault) {
    let mut pair = Pair::new();
    pair.play("H:e2e4 G:e7e5");
    texts.into_iter().for_each(|text| pair.peer(role).link.as_ref().unwrap().send_bytes(text));
    assert_eq!(ending(pair.peer(!role)), ours(fault));
    assert_eq!(ending(pair.peer(role)), Status::Ended { fault, is_theirs: true });
    assert_eq!([&pair.host, &pair.guest].map(moves_of), ["e4 e5"; 2]);
}

fn json(message: Message) -> Vec<Vec<u8>> {
    vec![serde_json::to_vec(&message).unwrap()]
}

#[test]
fn a_guest_that_breaks_the_rules_is_cut_off() {
    let act = |seen, text: &str| json(Message::Act { seen, action: text.to_owned().into() });
    misbehave(Role::Guest, act(2, "g8f6"), Fault::OutOfTurn);
    misbehave(Role::Guest, act(1, "e7e4"), Fault::IllegalMove);
    misbehave(Role::Guest, act(9, "resign"), Fault::Garbled);
    for text in ["flag", "claim", "rematch", "decline"] {
        misbehave(Role::Guest, act(2, text), Fault::NotAllowed);
    }
    misbehave(Role::Guest, json(Message::Event(Event(Role::Host, Action::Resign, [0; 2]))), Fault::Garbled);
}

#[test]
fn a_host_that_breaks_the_rules_is_cut_off() {
    let event =
        |role, text: &str, millis| json(Message::Event(Event(role, text.to_owned().into(), [millis; 2])));
    misbehave(Role::Host, event(Role::Host, "e1e3", 1_000), Fault::IllegalMove);
    misbehave(Role::Host, event(Role::Guest, "g8f6", 1_000), Fault::OutOfTurn);
    misbehave(Role::Host, event(Role::Guest, "resign", 1_000), Fault::NotAllowed);
    misbehave(Role::Host, event(Role::Host, "flag", 1_000), Fault::NotAllowed);
    misbehave(Role::Host, event(Role::Host, "g1f3", 999_000), Fault::NotAllowed);
}

#[test]
fn oversized_and_garbled_messages_and_a_flood_end_the_link() {
    for role in [Role::Host, Role::Guest] {
        misbehave(role, vec![vec![b' '; frame::LONGEST]], Fault::Oversized);
        misbehave(role, vec![b"{\"Act\":".to_vec()], Fault::Garbled);
        misbehave(role, vec![json(Message::Ping).remove(0); 20_000], Fault::Flood);
    }
}

#[test]
fn a_message_that_was_changed_on_the_way_is_garbled() {
    let mut host = host();
    let proxy = Proxy::to(host.address(), |index| if index == 5 { Fate::Corrupt } else { Fate::Pass });
    let mut guest = Peer::join(&proxy.address, code(), "", wake());
    wait([&mut host, &mut guest], |peers| peers.iter().any(|peer| peer.status() == ours(Fault::Garbled)));
}

#[test]
fn three_wrong_codes_end_the_invitation_and_two_do_not() {
    let guess = |host: &Peer| ending(&mut Peer::join(host.address(), "654321".parse().unwrap(), "", wake()));
    let (mut first, mut second) = (host(), host());
    for host in [&first, &first, &second, &second] {
        assert_eq!(guess(host), ours(Fault::WrongCode));
    }
    assert_eq!([guess(&first), ending(&mut first)], [ours(Fault::TooManyCodes); 2]);
    assert_eq!(second.poll(Duration::ZERO).first(), Some(&News::TurnedAway(Fault::WrongCode)));
    Pair::at(second.address().to_owned(), second).play("H:e2e4");
}

#[test]
fn a_third_party_cannot_join_a_game_even_with_the_code_or_another_games_key() {
    let (mut pair, other) = (Pair::new(), Pair::new());
    assert_eq!(ending(&mut Peer::join(pair.host.address(), code(), "", wake())), ours(Fault::Busy));
    let mut saved = other.guest.saved().unwrap();
    saved.address = pair.host.address().to_owned();
    assert_eq!(ending(&mut Peer::resume(saved, wake()).unwrap()), ours(Fault::UnknownGame));
    pair.play("H:e2e4 G:e7e5");
}

#[test]
fn silent_and_babbling_callers_hold_up_nobody_and_use_up_no_tries() {
    let host = host();
    let call = |index: usize| {
        let mut stream = TcpStream::connect(host.address()).unwrap();
        stream.write_all([&b""[..], b"\0", b"GET / HTTP/1.1\r\n\r\n", b"\0\x07Tura\0\x01\0"][index % 4]).ok();
        stream
    };
    let _crowd: Vec<_> = (0..100).map(call).collect();
    Pair::at(host.address().to_owned(), host).play("H:e2e4");
}

#[test]
fn another_version_and_another_program_are_named_on_both_sides() {
    let newer = b"\0\x07Tura\0\x02\0";
    for (answer, fault) in [(&newer[..], Fault::Version(2)), (b"HTTP/1.1 400", Fault::NotTura)] {
        let listener = TcpListener::bind(loopback()).unwrap();
        let mut guest = Peer::join(&listener.local_addr().unwrap().to_string(), code(), "", wake());
        let (mut stream, _) = listener.accept().unwrap();
        stream.write_all(answer).unwrap();
        assert_eq!(ending(&mut guest), ours(fault));
    }
    let mut host = host();
    let mut stream = TcpStream::connect(host.address()).unwrap();
    stream.write_all(newer).unwrap();
    assert!(
        frame::read(&stream, Instant::now() + Duration::from_secs(60)).unwrap().starts_with(b"Tura\0\x01")
    );
    while host.poll(Duration::ZERO) != [News::TurnedAway(Fault::Version(2))] {
        assert_eq!(host.status(), Status::Waiting);
    }
}
