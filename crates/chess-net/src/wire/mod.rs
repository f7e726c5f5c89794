//! Sockets and their threads. They tell the peer what happens through [`Signal`]s.

mod dialer;
pub(crate) mod frame;
mod handshake;
mod link;
mod listener;

use std::sync::mpsc::Sender;

pub(crate) use dialer::Dialer;
pub(crate) use link::{Link, LinkId};
pub(crate) use listener::Listener;
use serde::{Deserialize, Serialize};

use crate::{Action, Fault, Terms, Wake, contest::Event};

/// What the code was exchanged for. It lets the same two players connect again.
pub(crate) type Key = [u8; 32];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Message {
    /// The guest's first.
    Hello {
        name: String,
    },
    /// The host answers with the terms, the whole log in parts, and then the clocks.
    Terms(Terms),
    Log(Vec<Event>),
    Ready {
        clocks: [u32; 2],
    },
    /// What the guest does, having seen this many events.
    Act {
        seen: usize,
        action: Action,
    },
    Event(Event),
    /// The guest's action crossed an event, and no longer applies.
    Overtaken,
    Ping,
    Leave,
    Abort(Fault),
}

pub(crate) enum Signal {
    Opened(Link, Key),
    Message(LinkId, Message),
    Closed(LinkId, Option<Fault>),
    /// The host has turned someone away, and goes on waiting.
    TurnedAway(Fault),
    Failed(Fault),
}

#[derive(Clone)]
pub(crate) struct Outbox {
    pub signals: Sender<Signal>,
    pub wake: Wake,
}

impl Outbox {
    fn send(&self, signal: Signal) {
        self.signals.send(signal).ok();
        (self.wake)();
    }
}

/// `None` is a broken connection, which may be tried again.
type Broken = Option<Fault>;
