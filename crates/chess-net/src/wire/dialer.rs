//! The guest's thread, which connects, and connects again whenever the link is cut.

use std::{
    net::{IpAddr, SocketAddr, TcpStream, ToSocketAddrs},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::{Duration, Instant},
};

use super::{Broken, Key, Outbox, Signal, handshake::Handshake, link};
use crate::{Code, Fault, PORT};

/// For a host that has never answered. One that has is waited for until the player gives up.
const FIRST_WAIT: Duration = Duration::from_secs(60);
const CONNECT_TIME: Duration = Duration::from_secs(4);
const FIRST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);
/// Each proof lets a false host test one guess at the code.
const MOST_PROOFS: u8 = 4;

/// Dropping it ends the thread.
pub(crate) struct Dialer {
    _alive: Sender<()>,
}

struct Caller {
    address: String,
    /// `None` once the host has been heard over a link.
    code: Option<Code>,
    key: Option<Key>,
    proofs: u8,
    outbox: Outbox,
}

impl Dialer {
    /// With a key it resumes a game, and the code is not used.
    pub fn start(address: String, code: Code, key: Option<Key>, outbox: Outbox) -> Dialer {
        let (alive, dropped) = channel();
        let mut caller = Caller { address, code: key.is_none().then_some(code), key, proofs: 0, outbox };
        thread::spawn(move || {
            if let Some(fault) = caller.keep_calling(&dropped) {
                caller.outbox.send(Signal::Failed(fault));
            }
        });
        Dialer { _alive: alive }
    }
}

impl Caller {
    fn keep_calling(&mut self, dropped: &Receiver<()>) -> Option<Fault> {
        let (began, mut pause) = (Instant::now(), FIRST_PAUSE);
        loop {
            let resumed = self.key.map_or(Err(Some(Fault::UnknownGame)), |_| self.call(None));
            // A pairing that was cut short leaves a key which the host may not have kept.
            let ended = match (resumed, self.code) {
                (Err(Some(Fault::UnknownGame)), Some(code)) => self.call(Some(code)),
                (ended, _) => ended,
            };
            pause = match ended {
                Ok(()) => FIRST_PAUSE,
                Err(Some(fault)) => return Some(fault),
                Err(None) if self.code.is_some() && began.elapsed() > FIRST_WAIT => {
                    return Some(Fault::Unreachable);
                }
                Err(None) => LONGEST_PAUSE.min(2 * pause),
            };
            if dropped.recv_timeout(pause) != Err(RecvTimeoutError::Timeout) {
                return None;
            }
        }
    }

    /// Pairs if given the code, or else resumes. Returns when the link has been cut.
    fn call(&mut self, code: Option<Code>) -> Result<(), Broken> {
        let addresses = resolve(&self.address).ok_or(self.code.map(|_| Fault::Unreachable))?;
        let stream =
            addresses.iter().find_map(|it| TcpStream::connect_timeout(it, CONNECT_TIME).ok()).ok_or(None)?;
        let handshake = Handshake::new(&stream)?;
        match code {
            Some(_) if self.proofs >= MOST_PROOFS => return Err(Some(Fault::Unreachable)),
            Some(code) => {
                self.key = Some(handshake.ask_to_pair(code)?);
                self.proofs += 1;
            }
            None => handshake.ask_to_resume()?,
        }
        let key = self.key.ok_or(Fault::UnknownGame)?;
        let (link, mut reader) = link::open(&stream, handshake.prove(&key)?)?;
        let fault = reader.relay((link, key), None, &self.outbox);
        if reader.count > 0 {
            self.code = None;
        }
        fault.map_or(Ok(()), |fault| Err(Some(fault)))
    }
}

/// A name or an address, with or without a port.
fn resolve(address: &str) -> Option<Vec<SocketAddr>> {
    match address.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => Some(vec![(ip, PORT).into()]),
        Err(_) if address.contains(':') => address.to_socket_addrs().ok().map(Iterator::collect),
        Err(_) => (address, PORT).to_socket_addrs().ok().map(Iterator::collect),
    }
}
