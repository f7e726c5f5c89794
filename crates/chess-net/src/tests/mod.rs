//! Two peers on loopback. No test sends a packet anywhere else.

mod cuts;
mod games;
mod proxy;
mod refusals;

use std::{
    net::SocketAddr,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use chess_core::{Color, Position};

use crate::{Action, Code, Contest, Peer, Role, Status, Terms, Wake};

fn code() -> Code {
    "123456".parse().unwrap()
}

fn wake() -> Wake {
    Arc::new(|| {})
}

fn loopback() -> SocketAddr {
    ([127, 0, 0, 1], 0).into()
}

fn host() -> Peer {
    let terms = Terms {
        start: Position::new(),
        host_side: Color::White,
        clock: Some((60, 2)),
        names: ["Ада".into(), String::new()],
    };
    Peer::host(loopback(), code(), terms, wake()).unwrap()
}

/// Polls the peers, with no time passing on their clocks, until they are as wanted.
#[track_caller]
fn wait<const N: usize>(mut peers: [&mut Peer; N], is_done: impl Fn(&[&mut Peer; N]) -> bool) {
    let began = Instant::now();
    while !is_done(&peers) {
        assert!(began.elapsed() < Duration::from_secs(120), "{:?}", peers.map(|peer| peer.status()));
        thread::sleep(Duration::from_millis(1));
        peers.iter_mut().for_each(|peer| drop(peer.poll(Duration::ZERO)));
    }
}

#[track_caller]
fn ending(peer: &mut Peer) -> Status {
    wait([peer], |[peer]| matches!(peer.status(), Status::Ended { .. }));
    peer.status()
}

struct Pair {
    host: Peer,
    guest: Peer,
}

impl Pair {
    fn new() -> Pair {
        let host = host();
        Pair::at(host.address().to_owned(), host)
    }

    fn at(address: String, host: Peer) -> Pair {
        let mut pair = Pair { guest: Peer::join(&address, code(), "Bo", wake()), host };
        pair.agree();
        pair
    }

    fn peer(&mut self, role: Role) -> &mut Peer {
        if role == Role::Host { &mut self.host } else { &mut self.guest }
    }

    /// Waits until both are connected and have the same log and clocks.
    #[track_caller]
    fn agree(&mut self) {
        wait([&mut self.host, &mut self.guest], |peers| {
            let [host, guest] =
                peers.each_ref().map(|peer| peer.contest().map(|it| (it.log(), peer.clocks())));
            peers.iter().all(|peer| peer.status() == Status::Connected) && host.is_some() && host == guest
        });
    }

    /// Steps such as `H:e2e4` and `G:resign`. A second passes on the host's clock before each.
    #[track_caller]
    fn play(&mut self, steps: &str) {
        for step in steps.split_whitespace() {
            let (role, action) = (
                if step.starts_with('H') { Role::Host } else { Role::Guest },
                Action::from(step[2..].to_owned()),
            );
            self.host.poll(Duration::from_secs(1));
            wait([&mut self.host, &mut self.guest], |peers| {
                peers[role as usize].status() == Status::Connected
            });
            let logged = |host: &Peer| host.contest().map(|contest| contest.log().len());
            let before = logged(&self.host);
            assert!(self.peer(role).act(action), "{step}");
            wait([&mut self.host, &mut self.guest], |[host, _]| logged(host) > before);
            self.agree();
        }
    }

    fn contest(&self) -> &Contest {
        self.guest.contest().unwrap()
    }
}

fn moves_of(peer: &Peer) -> String {
    let game = peer.contest().unwrap().game();
    game.positions()
        .iter()
        .zip(game.moves())
        .map(|(position, &mv)| position.san(mv))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn each_message_of_version_1_is_read_and_written_as_it_was() {
    for line in include_str!("messages-version-1.jsonl").lines() {
        let message: crate::wire::Message = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_string(&message).unwrap(), line);
    }
}
