//! One side of a game over the network. No call here waits for the network.

mod guest;
mod host;
mod saved;

use std::{
    collections::VecDeque,
    io,
    net::SocketAddr,
    sync::{
        Mutex,
        mpsc::{Receiver, channel},
    },
    time::Duration,
};

use chess_core::Color;
pub use saved::Saved;

use crate::{
    Action, Code, Contest, Fault, Role, Terms, Wake,
    contest::Event,
    discovery::Announcement,
    plain_name,
    wire::{Dialer, Key, Link, Listener, Message, Outbox, Signal},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// For the other side to connect, or to connect again. The clocks stand.
    Waiting,
    Connected,
    /// The other side has left the game. It may yet come back.
    Left,
    /// We have ended the link, or the other side has and gave this reason.
    Ended {
        fault: Fault,
        is_theirs: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Someone was not let in, and the invitation stands.
    TurnedAway(Fault),
    /// Our offer was declined.
    Declined,
}

enum Socket {
    Host { _listener: Listener, announcement: Option<Announcement> },
    Guest { _dialer: Dialer },
}

/// Dropping it leaves the game.
pub struct Peer {
    role: Role,
    name: String,
    address: String,
    code: Code,
    key: Option<Key>,
    status: Status,
    /// The host's, until a guest comes.
    invitation: Option<Terms>,
    /// As the host has logged it.
    contest: Option<Contest>,
    /// The same with the guest's own waiting actions, which it sees at once.
    view: Option<Contest>,
    waiting: VecDeque<Action>,
    /// The log's length when the first waiting action was sent, if it has been.
    sent_at: Option<usize>,
    /// What a guest has been sent so far on connecting.
    arriving: Option<(Terms, Vec<Event>)>,
    /// A guest that was restarted may have forgotten what it did last.
    is_restored: bool,
    revision: u64,
    news: Vec<News>,
    pub(crate) link: Option<Link>,
    socket: Option<Socket>,
    signals: Mutex<Receiver<Signal>>,
}

impl Peer {
    /// Waits for a guest. Unless the address is a loopback one, the game is announced nearby.
    pub fn host(address: SocketAddr, code: Code, terms: Terms, wake: Wake) -> io::Result<Peer> {
        let (mut peer, outbox) = Peer::new(Role::Host, &terms.names[0], code, wake);
        let address = peer.listen(address, outbox)?;
        if let Some(Socket::Host { announcement, .. }) = &mut peer.socket {
            *announcement = Announcement::start(address, &peer.name);
        }
        peer.invitation = Some(terms);
        Ok(peer)
    }

    pub fn join(address: &str, code: Code, name: &str, wake: Wake) -> Peer {
        let (mut peer, outbox) = Peer::new(Role::Guest, name, code, wake);
        peer.dial(address, outbox);
        peer
    }

    /// Goes on with a saved game, once the other side does so too.
    pub fn resume(saved: Saved, wake: Wake) -> io::Result<Peer> {
        let Saved { role, address, code, key, contest } = saved;
        let (mut peer, outbox) = Peer::new(role, &contest.terms().names[role as usize], code, wake);
        peer.key = Some(key);
        peer.contest = Some(contest);
        peer.is_restored = true;
        match role {
            Role::Host => drop(peer.listen(address.parse().map_err(io::Error::other)?, outbox)?),
            Role::Guest => peer.dial(&address, outbox),
        }
        peer.refresh();
        Ok(peer)
    }

    fn new(role: Role, name: &str, code: Code, wake: Wake) -> (Peer, Outbox) {
        let (signals, inbox) = channel();
        let peer = Peer {
            role,
            name: plain_name(name),
            address: String::new(),
            code,
            key: None,
            status: Status::Waiting,
            invitation: None,
            contest: None,
            view: None,
            waiting: VecDeque::new(),
            sent_at: None,
            arriving: None,
            is_restored: false,
            revision: 0,
            news: Vec::new(),
            link: None,
            socket: None,
            signals: Mutex::new(inbox),
        };
        (peer, Outbox { signals, wake })
    }

    fn listen(&mut self, address: SocketAddr, outbox: Outbox) -> io::Result<SocketAddr> {
        let listener = Listener::bind(address, self.code, self.key, outbox)?;
        let address = listener.address;
        self.address = address.to_string();
        self.socket = Some(Socket::Host { _listener: listener, announcement: None });
        Ok(address)
    }

    fn dial(&mut self, address: &str, outbox: Outbox) {
        self.address = address.trim().to_owned();
        self.socket =
            Some(Socket::Guest { _dialer: Dialer::start(self.address.clone(), self.code, self.key, outbox) });
    }

    pub fn role(&self) -> Role {
        self.role
    }

    /// Where the host listens, or where the guest calls.
    pub fn address(&self) -> &str {
        &self.address
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// `None` until the two have first met.
    pub fn contest(&self) -> Option<&Contest> {
        self.view.as_ref()
    }

    /// Grows whenever the contest or the status changes, except by the passing of time.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// White's and Black's time, and the side whose time is passing.
    pub fn clocks(&self) -> ([Duration; 2], Option<Color>) {
        let running =
            self.contest.as_ref().and_then(Contest::running).filter(|_| self.status == Status::Connected);
        (self.contest.as_ref().map(Contest::clocks).unwrap_or_default(), running)
    }

    pub fn saved(&self) -> Option<Saved> {
        let (key, contest) = (self.key?, self.contest.clone()?);
        Some(Saved { role: self.role, address: self.address.clone(), code: self.code, key, contest })
    }

    /// Returns whether the rules allow it now, and the other side is there.
    pub fn act(&mut self, action: Action) -> bool {
        let is_allowed = self.allows(action.clone());
        if is_allowed {
            match self.role {
                Role::Host => drop(self.announce(Role::Host, action)),
                Role::Guest => self.request(action),
            }
            self.refresh();
        }
        is_allowed
    }

    pub fn allows(&self, action: Action) -> bool {
        self.status == Status::Connected
            && self.view.clone().is_some_and(|mut view| view.record(self.role, action).is_ok())
    }

    /// Lets time pass, and then takes in what has arrived.
    pub fn poll(&mut self, elapsed: Duration) -> Vec<News> {
        let is_connected = self.status == Status::Connected;
        if self.contest.as_mut().is_some_and(|it| is_connected && it.pass_time(elapsed))
            && self.role == Role::Host
        {
            self.announce(Role::Host, Action::Flag).ok();
            self.refresh();
        }
        let signals: Vec<_> =
            self.signals.get_mut().map(|inbox| inbox.try_iter().collect()).unwrap_or_default();
        let has_signals = !signals.is_empty();
        for signal in signals {
            if let Err(fault) = self.take(signal) {
                self.send(&Message::Abort(fault));
                self.end(fault, false);
            }
        }
        if has_signals {
            self.refresh();
        }
        std::mem::take(&mut self.news)
    }

    fn take(&mut self, signal: Signal) -> Result<(), Fault> {
        let is_current = |id| self.link.as_ref().is_some_and(|link| link.id == id);
        match signal {
            _ if self.socket.is_none() => {}
            Signal::Opened(link, key) => {
                self.link = Some(link);
                self.key = Some(key);
                self.status = Status::Waiting;
                self.arriving = None;
                if self.role == Role::Guest {
                    self.send(&Message::Hello { name: self.name.clone() });
                }
            }
            Signal::Message(id, _) | Signal::Closed(id, _) if !is_current(id) => {}
            Signal::Message(_, Message::Abort(fault)) => self.end(fault, true),
            Signal::Message(_, Message::Leave) => {
                self.link = None;
                self.status = Status::Left;
            }
            Signal::Message(_, message) if self.role == Role::Host => self.hear_guest(message)?,
            Signal::Message(_, message) => self.hear_host(message)?,
            Signal::Closed(_, None) => {
                self.link = None;
                self.status = Status::Waiting;
            }
            Signal::Closed(_, Some(fault)) | Signal::Failed(fault) => return Err(fault),
            Signal::TurnedAway(fault) if self.contest.is_none() => self.news.push(News::TurnedAway(fault)),
            Signal::TurnedAway(_) => {}
        }
        Ok(())
    }

    fn send(&self, message: &Message) {
        if let Some(link) = &self.link {
            link.send(message);
        }
    }

    fn end(&mut self, fault: Fault, is_theirs: bool) {
        self.link = None;
        self.socket = None;
        self.status = Status::Ended { fault, is_theirs };
        self.waiting.clear();
    }

    fn note(&mut self, Event(role, action, _): &Event) {
        if *role != self.role && *action == Action::Decline {
            self.news.push(News::Declined);
        }
    }

    fn refresh(&mut self) {
        self.view.clone_from(&self.contest);
        if let Some(view) = &mut self.view {
            // A rematch begins only when the host says so.
            let round = view.round();
            for action in &self.waiting {
                view.record(self.role, action.clone()).ok();
            }
            if view.round() != round {
                self.view.clone_from(&self.contest);
            }
        }
        self.revision += 1;
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.send(&Message::Leave);
    }
}
