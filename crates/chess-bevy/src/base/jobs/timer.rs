//! Wakes the sleeping event loop at set times.

use std::{
    collections::HashMap,
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::{Duration, Instant},
};

use crate::base::Waker;

type Alarm = (&'static str, Instant);

/// Dropping it ends its thread.
pub(super) struct Timer(Sender<Alarm>);

impl Timer {
    pub fn new(waker: Waker) -> Timer {
        let (alarms, inbox) = channel();
        thread::spawn(move || ring(&inbox, &waker));
        Timer(alarms)
    }

    pub fn set(&self, name: &'static str, time: Instant) {
        self.0.send((name, time)).ok();
    }
}

fn ring(inbox: &Receiver<Alarm>, waker: &Waker) {
    let mut alarms: HashMap<&str, Instant> = HashMap::new();
    loop {
        let next = alarms.values().min().map(|time| time.saturating_duration_since(Instant::now()));
        match inbox.recv_timeout(next.unwrap_or(Duration::MAX)) {
            Ok((name, time)) => {
                alarms.insert(name, time);
            }
            Err(RecvTimeoutError::Timeout) => {
                alarms.retain(|_, time| *time > Instant::now());
                waker.wake();
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
