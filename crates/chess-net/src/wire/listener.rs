//! The host's socket. Each caller has a thread and a deadline, so that none holds up another.

use std::{
    io,
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use super::{
    Broken, Key, Message, Outbox, Signal,
    handshake::{Handshake, Wish},
    link,
};
use crate::{Code, Fault};

/// This many wrong codes end an invitation.
const TRIES: u8 = 3;
/// With more callers than this in their handshakes, the one that has been silent longest is dropped.
const MOST_CALLERS: usize = 32;
/// A socket that is waited on cannot be closed from another thread, so it is polled.
const POLL: Duration = Duration::from_millis(25);

#[derive(Clone, Copy)]
enum Gate {
    Inviting { code: Code, tries_left: u8 },
    Paired(Key),
    Shut,
}

struct Caller {
    stream: Arc<TcpStream>,
    has_spoken: bool,
}

struct State {
    socket: Option<TcpListener>,
    gate: Gate,
    callers: Vec<Caller>,
}

#[derive(Clone)]
struct Shared {
    state: Arc<Mutex<State>>,
    outbox: Outbox,
}

/// Dropping it frees the port at once.
pub(crate) struct Listener {
    shared: Shared,
    pub address: SocketAddr,
}

impl Listener {
    /// With a key, only the guest who has it is let in.
    pub fn bind(address: SocketAddr, code: Code, key: Option<Key>, outbox: Outbox) -> io::Result<Listener> {
        let socket = TcpListener::bind(address)?;
        socket.set_nonblocking(true)?;
        let address = socket.local_addr()?;
        let gate = key.map_or(Gate::Inviting { code, tries_left: TRIES }, Gate::Paired);
        let state = State { socket: Some(socket), gate, callers: Vec::new() };
        let shared = Shared { state: Arc::new(Mutex::new(state)), outbox };
        let own = shared.clone();
        thread::spawn(move || own.accept_all());
        Ok(Listener { shared, address })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let mut state = self.shared.lock();
        state.socket = None;
        state.gate = Gate::Shut;
        for caller in &state.callers {
            caller.stream.shutdown(Shutdown::Both).ok();
        }
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn accept_all(&self) {
        loop {
            let Some(accepted) = self.lock().socket.as_ref().map(TcpListener::accept) else { return };
            match accepted {
                Ok((stream, _)) => self.take_call(Arc::new(stream)),
                Err(_) => thread::sleep(POLL),
            }
        }
    }

    fn take_call(&self, stream: Arc<TcpStream>) {
        let mut state = self.lock();
        if state.callers.len() >= MOST_CALLERS {
            let index = state.callers.iter().position(|caller| !caller.has_spoken).unwrap_or(0);
            state.callers.remove(index).stream.shutdown(Shutdown::Both).ok();
        }
        state.callers.push(Caller { stream: stream.clone(), has_spoken: false });
        let own = self.clone();
        // With no thread to be had, the caller waits until it is dropped.
        thread::Builder::new().spawn(move || own.serve(&stream)).ok();
    }

    fn serve(&self, stream: &Arc<TcpStream>) {
        let admitted = Handshake::new(stream).and_then(|handshake| {
            let admitted = self.admit(&handshake, stream);
            if let Err(Some(fault)) = admitted {
                handshake.refuse(fault);
            }
            admitted
        });
        self.lock().callers.retain(|caller| !Arc::ptr_eq(&caller.stream, stream));
        match admitted {
            Ok((link, mut reader, key, hello)) => drop(reader.relay((link, key), Some(hello), &self.outbox)),
            Err(Some(Fault::TooManyCodes)) => self.outbox.send(Signal::Failed(Fault::TooManyCodes)),
            Err(Some(fault @ (Fault::WrongCode | Fault::Version(_)))) => {
                self.outbox.send(Signal::TurnedAway(fault));
            }
            Err(_) => {}
        }
    }

    fn admit(
        &self,
        handshake: &Handshake,
        stream: &Arc<TcpStream>,
    ) -> Result<(link::Link, link::Reader, Key, Message), Broken> {
        let wish = handshake.read_wish()?;
        let mut state = self.lock();
        state.callers.iter_mut().for_each(|caller| caller.has_spoken |= Arc::ptr_eq(&caller.stream, stream));
        let gate = state.gate;
        drop(state);
        let (key, noise) = match (wish, gate) {
            (Wish::Pair(half), Gate::Inviting { code, .. }) => {
                let key = handshake.agree_to_pair(code, &half)?;
                (key, self.count_try(handshake.read_proof(&key)?)?)
            }
            (Wish::Resume, Gate::Paired(key)) => {
                handshake.agree_to_resume()?;
                (key, handshake.read_proof(&key)?.ok_or(Fault::UnknownGame)?)
            }
            (Wish::Pair(_), Gate::Paired(_)) => return Err(Some(Fault::Busy)),
            (Wish::Resume, Gate::Inviting { .. }) => return Err(Some(Fault::UnknownGame)),
            (_, Gate::Shut) => return Err(None),
        };
        let (link, mut reader) = link::open(stream, handshake.admit(noise)?)?;
        // A proof can be replayed by whoever has seen it, and a first message cannot.
        let hello = reader.read(handshake.deadline).map_err(|_| None)?;
        match &mut self.lock().gate {
            gate @ Gate::Inviting { .. } => *gate = Gate::Paired(key),
            Gate::Paired(known) if *known == key => {}
            _ => return Err(None),
        }
        Ok((link, reader, key, hello))
    }

    /// Under the lock, so that guesses made together cannot outnumber the tries.
    fn count_try<T>(&self, proof: Option<T>) -> Result<T, Broken> {
        let mut state = self.lock();
        match (&mut state.gate, proof) {
            (Gate::Inviting { .. }, Some(proof)) => Ok(proof),
            (Gate::Inviting { tries_left: left @ 2.., .. }, None) => {
                *left -= 1;
                Err(Some(Fault::WrongCode))
            }
            (gate @ Gate::Inviting { .. }, None) => {
                *gate = Gate::Shut;
                Err(Some(Fault::TooManyCodes))
            }
            (Gate::Paired(_), _) => Err(Some(Fault::Busy)),
            (Gate::Shut, _) => Err(None),
        }
    }
}
